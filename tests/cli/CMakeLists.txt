if(NOT TARGET warren)
  return()
endif()

if(TARGET test_library)
  target_sources(test_library PRIVATE recipe_tables.cpp sweep.cpp)
  target_link_libraries(test_library PRIVATE warren_recipes)
  warren_test_folder(recipe_tables cli)
endif()

add_executable(reference reference.cpp)
warren_program(reference)
target_link_libraries(reference PRIVATE warren_recipes)
add_test(NAME reference COMMAND reference "${PROJECT_SOURCE_DIR}/docs")
add_custom_target(update_reference COMMAND reference "${PROJECT_SOURCE_DIR}/docs" --write)

# The system's own, for which python3-jsonschema is installed.
find_program(WARREN_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(name cli config formats saved schemas sweep)
  add_test(NAME ${name} COMMAND "${WARREN_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "WARREN=$<TARGET_FILE:warren>")
endforeach()
