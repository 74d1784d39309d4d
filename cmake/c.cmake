# warren::c is the C interface as a static library, and warren::c_shared as libwarren.so or warren.dll.
add_library(warren_c_objects OBJECT EXCLUDE_FROM_ALL cmake/c.cpp)
set_target_properties(warren_c_objects PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_definitions(warren_c_objects PRIVATE WARREN_C_EXPORT)
target_link_libraries(warren_c_objects PRIVATE warren_compiled)
warren_needed_flags(warren_c_objects)
if(COMMAND warren_program)
  warren_program(warren_c_objects)
endif()

add_library(warren_c STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:warren_c_objects>)
add_library(warren::c ALIAS warren_c)
target_link_libraries(warren_c PUBLIC warren::compiled)

if(EMSCRIPTEN)
  # With no script of Emscripten's: examples/engines/node/ loads it.
  add_executable(warren_wasm $<TARGET_OBJECTS:warren_c_objects>)
  target_link_libraries(warren_wasm PRIVATE warren_compiled)
  set_target_properties(warren_wasm PROPERTIES OUTPUT_NAME warren SUFFIX .wasm)
  target_link_options(warren_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 -sEXPORTED_FUNCTIONS=_malloc,_free)
  return()
endif()

add_library(warren_c_shared SHARED $<TARGET_OBJECTS:warren_c_objects>)
add_library(warren::c_shared ALIAS warren_c_shared)
target_link_libraries(warren_c_shared PRIVATE warren_compiled)
target_include_directories(warren_c_shared INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
# The command line is warren too, so their by-products must not meet.
set_target_properties(warren_c_shared PROPERTIES OUTPUT_NAME warren ARCHIVE_OUTPUT_NAME warren_c_shared
  PDB_NAME warren_c_shared LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
if(WIN32)
  # LuaJIT and Unity add only .dll to the name that they are given.
  set_target_properties(warren_c_shared PROPERTIES PREFIX "")
endif()

# A game ships this one file, so the readers and the C++ library go inside it. The static readers come
# first on the linker's line, which leaves the shared ones after them unused.
foreach(name pugixml zlib zstd)
  get_property(static TARGET warren::${name} PROPERTY WARREN_STATIC)
  if(static)
    target_link_libraries(warren_c_shared PRIVATE "${static}")
  elseif(WARREN_WITH_C AND NOT TARGET warren_${name})
    message(STATUS "Warren: if the installed ${name} is shared, ship it too or set WARREN_FETCH_READERS")
  endif()
endforeach()
if(MINGW)
  target_link_options(warren_c_shared PRIVATE -static)
elseif(APPLE)
  target_link_options(warren_c_shared PRIVATE LINKER:-dead_strip_dylibs)
elseif(UNIX)
  # Only warren_* is exported, so none of it can meet the engine's own zlib or C++ library.
  target_link_options(warren_c_shared PRIVATE LINKER:--as-needed
    "LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map")
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" WARREN_HAS_STATIC_RUNTIME)
  if(WARREN_HAS_STATIC_RUNTIME)
    target_link_options(warren_c_shared PRIVATE -static-libstdc++ -static-libgcc)
  elseif(WARREN_WITH_C)
    message(STATUS "Warren: no static C++ library is installed, so libwarren.so will need the shared one")
  endif()
endif()
