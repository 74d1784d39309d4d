add_executable(warren main.cpp commands.cpp destination.cpp files.cpp flags.cpp furnishing.cpp inputs.cpp inspect.cpp judging.cpp
  scenes.cpp side_view.cpp starters.cpp templates.cpp)
warren_program(warren)
warren_unity(warren)
target_link_libraries(warren PRIVATE warren_compiled $<TARGET_NAME_IF_EXISTS:warren_gltf>)
warren_link(warren PRIVATE cli11 stb)

set(OUT "${CMAKE_CURRENT_BINARY_DIR}")
include(embed_starters.cmake)
target_include_directories(warren PRIVATE "${OUT}")

if(WARREN_INSTALL)
  install(TARGETS warren OPTIONAL)  # The headers can be installed with nothing built.
endif()

if(MSVC)
  target_sources(warren PRIVATE utf8.manifest)
elseif(WIN32)
  enable_language(RC)
  target_sources(warren PRIVATE utf8.rc)
endif()
