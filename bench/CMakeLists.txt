# One Google Benchmark program, warren-bench, from every .cpp file in the sub-folders.

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
# The C interface compiles every recipe once more, so its rows are a build of their own.
if(WARREN_WITH_C)
  list(FILTER sources INCLUDE REGEX "/bench/c/")
else()
  list(FILTER sources EXCLUDE REGEX "/bench/c/")
endif()
add_executable(warren-bench main.cpp ${sources})
warren_program(warren-bench)
warren_unity(warren-bench)
warren_link(warren-bench PRIVATE benchmark tcod)
target_link_libraries(warren-bench PRIVATE warren::import $<TARGET_NAME_IF_EXISTS:warren_gltf> $<$<BOOL:${WARREN_WITH_C}>:warren::c>)
if(NOT TARGET quest_sim)
  add_subdirectory("${PROJECT_SOURCE_DIR}/examples/quest/sim" quest_sim)
endif()
target_link_libraries(warren-bench PRIVATE quest_sim)
# Both have a support/ folder: the harness is here, and the plain twins are in tests/.
target_include_directories(warren-bench PRIVATE . "${PROJECT_SOURCE_DIR}/tests")

# Figures are for plain -O2, whatever the build type.
set(WARREN_BENCH_OPTIMISATION -O2 CACHE STRING "-O0 builds sooner, for a run that measures nothing")
mark_as_advanced(WARREN_BENCH_OPTIMISATION)
target_compile_definitions(warren-bench PRIVATE NDEBUG)
if(NOT MSVC)
  target_compile_options(warren-bench PRIVATE ${WARREN_BENCH_OPTIMISATION})
endif()
