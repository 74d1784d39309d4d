add_subdirectory(sim)

# SDL2 is too large to download unasked, so that happens only if this example was asked for by name.
find_package(SDL2 CONFIG QUIET)
if(NOT SDL2_FOUND AND NOT "quest" IN_LIST WARREN_EXAMPLES)
  message(STATUS "Warren: SDL2 is not installed, so warren-quest is left out")
  return()
endif()

file(GLOB view CONFIGURE_DEPENDS view/*.cpp)
add_executable(warren-quest main.cpp controls.cpp window.cpp ${view})
warren_program(warren-quest)
warren_unity(warren-quest)
target_compile_definitions(warren-quest PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(warren-quest PRIVATE quest_sim)
warren_link(warren-quest PRIVATE cli11 sdl2)
