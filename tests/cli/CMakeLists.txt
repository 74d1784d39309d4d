if(NOT TARGET warren)
  return()
endif()

warren_test(recipe_tables recipe_tables.cpp)
target_link_libraries(test_recipe_tables PRIVATE warren_recipes)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME cli COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_cli.py")
set_tests_properties(cli PROPERTIES ENVIRONMENT "WARREN=$<TARGET_FILE:warren>")
add_test(NAME formats COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_formats.py")
set_tests_properties(formats PROPERTIES ENVIRONMENT "WARREN=$<TARGET_FILE:warren>")
