add_subdirectory(sim)

file(GLOB view CONFIGURE_DEPENDS view/*.cpp)
add_library(quest_view STATIC ${view})
warren_program(quest_view)
warren_unity(quest_view)
target_link_libraries(quest_view PUBLIC quest_sim warren::io)

# SDL2 is too large to download unasked, so that happens only if this example was asked for by name.
find_package(SDL2 CONFIG QUIET)
if(NOT SDL2_FOUND AND NOT "quest" IN_LIST WARREN_EXAMPLES)
  message(STATUS "Warren: SDL2 is not installed, so warren-quest is left out")
  return()
endif()

add_executable(warren-quest main.cpp controls.cpp window.cpp)
warren_program(warren-quest)
warren_unity(warren-quest)
target_compile_definitions(warren-quest PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(warren-quest PRIVATE quest_view warren::io)
warren_link(warren-quest PRIVATE cli11 sdl2)
# Nothing in these three files is hot, and CLI11 is slow to optimise.
if(NOT MSVC)
  target_compile_options(warren-quest PRIVATE -O0)
endif()
