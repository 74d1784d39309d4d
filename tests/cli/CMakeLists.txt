if(NOT TARGET warren)
  return()
endif()

warren_test(recipe_tables recipe_tables.cpp)
target_link_libraries(test_recipe_tables PRIVATE warren_recipes)
