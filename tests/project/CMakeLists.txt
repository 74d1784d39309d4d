# Tests of the project's shape: its layers, its packaging, its docs.

add_test(NAME layering COMMAND "${CMAKE_COMMAND}" "-DINCLUDE=${PROJECT_SOURCE_DIR}/include"
  -P "${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake")

# The rest uses the flags of g++ and clang, and bash.
if(MSVC OR CMAKE_CROSSCOMPILING)
  return()
endif()

set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")

# docs: every ```cpp block and every snippet, and the blocks of each release's manual.
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md"
  "${PROJECT_SOURCE_DIR}/examples/snippets/*.cpp" "${PROJECT_SOURCE_DIR}/tests/saved/*/manual/*.md")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/include"
  "${PROJECT_SOURCE_DIR}/include/*.hpp")
list(FILTER headers EXCLUDE REGEX "/detail/|/implementation.hpp")
if(NOT TARGET warren_gltf)
  list(REMOVE_ITEM headers warren/io/glb.hpp warren/io/kit_check.hpp)
endif()
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
list(JOIN headers "" headers)
file(CONFIGURE OUTPUT "${generated}/every_header.hpp" CONTENT "${headers}")

add_custom_command(OUTPUT "${generated}/blocks.cpp"
  COMMAND "${CMAKE_COMMAND}" "-DPAGES=${pages}" "-DOUTPUT=${generated}/blocks.cpp"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/extract_blocks.cmake"
  DEPENDS ${pages} extract_blocks.cmake VERBATIM)
warren_test(docs "${generated}/blocks.cpp" docs_test.cpp)
target_link_libraries(test_docs PRIVATE $<TARGET_NAME_IF_EXISTS:warren_gltf>)
target_include_directories(test_docs PRIVATE "${generated}")
target_compile_definitions(test_docs PRIVATE WARREN_SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}")
# A block may name a value just to show what it is.
target_compile_options(test_docs PRIVATE -O0 -Wno-unused -Wno-unused-parameter)

# consume_<route>: a game outside the checkout takes Warren in by each route.
set(environment "CMAKE=${CMAKE_COMMAND}" "CMAKE_GENERATOR=${CMAKE_GENERATOR}"
  "CXX=${CMAKE_CXX_COMPILER}" "VERSION=${PROJECT_VERSION}"
  "WARREN=$<$<TARGET_EXISTS:warren>:${WARREN_BIN_DIR}/warren>")
foreach(name pcg fmt json)
  list(APPEND environment "${name}=$<TARGET_PROPERTY:warren::${name},INTERFACE_INCLUDE_DIRECTORIES>")
endforeach()
foreach(route package package_io package_config package_compiled fetch_content subdirectory copy pkg_config
    nothing_installed tampered_download)
  add_test(NAME consume_${route} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/consume.sh" ${route})
  set_tests_properties(consume_${route} PROPERTIES LABELS packaging ENVIRONMENT "${environment}")
endforeach()
