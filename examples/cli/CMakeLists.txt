# The recipes by name and their options, for any front end. It knows nothing of CLI11.
add_library(warren_recipes STATIC options.cpp recipes.cpp)
warren_program(warren_recipes)
target_include_directories(warren_recipes PUBLIC .)
target_link_libraries(warren_recipes PUBLIC warren::io)

add_executable(warren main.cpp commands.cpp)
warren_program(warren)
target_link_libraries(warren PRIVATE warren_recipes)
warren_link(warren PRIVATE cli11)
