# The library built once, so that the files which use it compile quickly. It is three parts, which
# build side by side. Warren's own programs link only those that they need. An installed package has
# this file too, and builds the parts with the game's own compiler and flags.
include_guard(GLOBAL)

# What any large file of Warren's needs on Windows, in a game's build as in its own: more sections than
# a plain object holds, and for fmt, UTF-8.
function(warren_needed_flags target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /bigobj /utf-8)
  elseif(MINGW)
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    # With nothing inlined, the sections' names pass the 10 MB that its assembler can address.
    if(NOT CMAKE_CXX_FLAGS MATCHES "-O[1-3sg]")
      target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Release,RelWithDebInfo,MinSizeRel>>:-Og>)
    endif()
  endif()
endfunction()

function(warren_part target source)
  add_library(${target} STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${source}.cpp")
  target_compile_definitions(${target} PUBLIC WARREN_COMPILED)
  target_link_libraries(${target} PUBLIC ${ARGN})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  warren_needed_flags(${target})
  if(COMMAND warren_program)
    warren_program(${target})
  endif()
endfunction()

function(warren_add_compiled_core)
  warren_part(warren_core core warren::warren)
  warren_part(warren_own_engines own_engines warren_core)
  add_library(warren::compiled_core ALIAS warren_own_engines)
endfunction()

# After the core, warren::config and warren::stb.
function(warren_add_compiled)
  warren_part(warren_compiled compiled warren_core warren::config $<TARGET_NAME_IF_EXISTS:warren::import>)
  target_compile_definitions(warren_compiled PRIVATE WARREN_WITH_PNG)
  target_link_libraries(warren_compiled PRIVATE warren::stb)

  add_library(warren_whole INTERFACE)
  add_library(warren::compiled ALIAS warren_whole)
  target_link_libraries(warren_whole INTERFACE warren_compiled warren_own_engines)
endfunction()
