# warren::compiled is warren::config built once, so that the files which use it compile quickly.
add_library(warren_compiled STATIC EXCLUDE_FROM_ALL cmake/compiled.cpp)
add_library(warren::compiled ALIAS warren_compiled)
target_compile_definitions(warren_compiled PUBLIC WARREN_COMPILED PRIVATE WARREN_WITH_PNG)
target_link_libraries(warren_compiled PUBLIC warren_config $<TARGET_NAME_IF_EXISTS:warren_import>)
warren_link(warren_compiled PRIVATE stb)
if(COMMAND warren_program)
  warren_program(warren_compiled)
endif()
