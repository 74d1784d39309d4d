# The simulation, for the game, its tests and its benchmark. It knows nothing of SDL.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(quest_sim STATIC ${sources})
warren_program(quest_sim)
warren_unity(quest_sim)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH quest)
target_include_directories(quest_sim PUBLIC "${quest}")
target_compile_definitions(quest_sim PRIVATE QUEST_DATA_FOLDER="${quest}/data")
target_link_libraries(quest_sim PUBLIC warren::warren)
# Where the library is built anyway, that is the quicker form.
if(WARREN_BUILD_TESTS OR WARREN_WITH_C)
  target_link_libraries(quest_sim PUBLIC warren_compiled)
endif()
warren_link(quest_sim PRIVATE json)
# A debug build is for tests, and would spend longer optimising this than running it.
if(NOT MSVC)
  target_compile_options(quest_sim PRIVATE $<$<CONFIG:Debug>:-O0>)
endif()
