if(NOT TARGET warren)
  return()
endif()

if(TARGET test_library)
  target_sources(test_library PRIVATE recipe_tables.cpp reference.cpp sweep.cpp)
  target_link_libraries(test_library PRIVATE warren_recipes)
  warren_test_folder(recipe_tables cli)
  add_custom_target(update_reference COMMAND "${CMAKE_COMMAND}" -E env WARREN_WRITE=1
    $<TARGET_FILE:test_library> --source-file=*/reference.cpp VERBATIM)
  add_dependencies(update_reference test_library)
endif()

# The system's own, for which python3-jsonschema is installed.
find_program(WARREN_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(name cli config formats saved schemas sweep)
  add_test(NAME ${name} COMMAND "${WARREN_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "WARREN=$<TARGET_FILE:warren>")
endforeach()
