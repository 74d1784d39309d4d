# Built as a game might build it, against the compiled core. .ci/checks/platforms builds the same file
# header-only, for each platform.
add_executable(golden main.cpp)
warren_program(golden)
target_link_libraries(golden PRIVATE warren::compiled_core)
if(NOT MSVC)
  target_compile_options(golden PRIVATE -O0 -fno-exceptions -fno-rtti)
endif()
add_test(NAME golden COMMAND "${CMAKE_COMMAND}" -DPROGRAM=$<TARGET_FILE:golden>
  -P "${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake")
