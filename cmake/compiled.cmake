# The library built once, so that the files which use it compile quickly. It is three parts, which
# build side by side. Warren's own programs link only those that they need.
function(warren_part target source)
  add_library(${target} STATIC EXCLUDE_FROM_ALL cmake/${source}.cpp)
  target_compile_definitions(${target} PUBLIC WARREN_COMPILED)
  target_link_libraries(${target} PUBLIC ${ARGN})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  warren_needed_flags(${target})
  if(COMMAND warren_program)
    warren_program(${target})
  endif()
endfunction()

warren_part(warren_core core warren_warren)
warren_part(warren_own_engines own_engines warren_core)
add_library(warren::compiled_core ALIAS warren_own_engines)

if(WARREN_WITH_COMPILED OR WARREN_BUILD_TESTS OR WARREN_BUILD_EXAMPLES)
  warren_part(warren_compiled compiled warren_core warren_config $<TARGET_NAME_IF_EXISTS:warren_import>)
  target_compile_definitions(warren_compiled PRIVATE WARREN_WITH_PNG)
  warren_link(warren_compiled PRIVATE stb)

  add_library(warren_whole INTERFACE)
  add_library(warren::compiled ALIAS warren_whole)
  target_link_libraries(warren_whole INTERFACE warren_compiled warren_own_engines)
endif()
