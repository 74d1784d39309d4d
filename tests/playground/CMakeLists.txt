# .ci/checks/playground builds and tests the page. This target is never built: it is here so that
# clang-tidy and editors learn how the playground's C++ is compiled.
if(TARGET warren_recipes)
  add_library(playground_bridge OBJECT EXCLUDE_FROM_ALL
    "${PROJECT_SOURCE_DIR}/examples/playground/bridge.cpp")
  warren_program(playground_bridge)
  target_link_libraries(playground_bridge PRIVATE warren_recipes)
endif()
