add_executable(warren main.cpp commands.cpp destination.cpp files.cpp flags.cpp furnishing.cpp inputs.cpp inspect.cpp judging.cpp
  scenes.cpp side_view.cpp)
warren_program(warren)
warren_unity(warren)
target_link_libraries(warren PRIVATE warren_compiled $<TARGET_NAME_IF_EXISTS:warren_gltf>)
warren_link(warren PRIVATE cli11 stb)

if(MSVC)
  target_sources(warren PRIVATE utf8.manifest)
elseif(WIN32)
  enable_language(RC)
  target_sources(warren PRIVATE utf8.rc)
endif()
