# The recipes, their options, the formats and sweeps, for any front end. It knows nothing of CLI11.
find_package(Threads REQUIRED)
add_library(warren_recipes STATIC
  config.cpp content.cpp formats.cpp options.cpp recipes.cpp records.cpp sweep.cpp sweep_report.cpp)
warren_program(warren_recipes)
warren_unity(warren_recipes)
target_include_directories(warren_recipes PUBLIC .)
target_link_libraries(warren_recipes PUBLIC warren::io Threads::Threads)
warren_link(warren_recipes PRIVATE stb)

add_executable(warren main.cpp commands.cpp destination.cpp inputs.cpp sweep_command.cpp)
warren_program(warren)
warren_unity(warren)
target_link_libraries(warren PRIVATE warren_recipes)
warren_link(warren PRIVATE cli11)
