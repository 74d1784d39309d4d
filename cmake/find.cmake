# Finds installed dependencies. The build and the installed package share this file.
include_guard(GLOBAL)

# Defines warren::<name> from a target that the parent project already has, from the dependency's
# own CMake package, or from a folder that holds its header. Leaves it undefined when there is none.
# Setting WARREN_<NAME>_INCLUDE_DIR overrides the search.
function(warren_find_headers name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;TARGET" "PACKAGE;PATHS;DEFINE")
  string(TOUPPER "WARREN_${name}_INCLUDE_DIR" folder)
  if(TARGET warren::${name})
    return()
  endif()

  if(arg_PACKAGE AND NOT ${folder})
    if(NOT TARGET ${arg_TARGET})
      find_package(${arg_PACKAGE} CONFIG QUIET)
    endif()
    if(TARGET ${arg_TARGET})
      add_library(warren::${name} INTERFACE IMPORTED)
      target_link_libraries(warren::${name} INTERFACE ${arg_TARGET})
      return()
    endif()
  endif()

  find_path(${folder} ${arg_HEADER} PATHS ${arg_PATHS} PATH_SUFFIXES ${name})
  if(${folder})
    warren_import_headers(${name} "${${folder}}" ${arg_DEFINE})
  endif()
endfunction()

# The same for pugixml, zlib, zstd or tinygltf, which are compiled. WARREN_<NAME>_LIBRARY overrides the search.
# Their own targets come first, since only those know a debug library from a release one.
# The property WARREN_STATIC names the library's static form, if that is installed beside it.
function(warren_find_library name)
  if(TARGET warren::${name})
    return()
  endif()
  string(TOUPPER "WARREN_${name}" prefix)
  set(pugixml PACKAGE pugixml CONFIG TARGETS pugixml::pugixml STATIC pugixml::static)
  set(zlib PACKAGE ZLIB TARGETS ZLIB::ZLIB)
  set(zstd PACKAGE zstd CONFIG TARGETS zstd::libzstd zstd::libzstd_shared zstd::libzstd_static
    STATIC zstd::libzstd_static)
  # Its own target may be the header alone.
  set(tinygltf HEADER tiny_gltf.h)
  cmake_parse_arguments(arg "" "STATIC;HEADER" "PACKAGE;TARGETS" ${${name}})

  set(library "")
  if(arg_PACKAGE AND NOT ${prefix}_LIBRARY)
    warren_first_target(library ${arg_TARGETS})
    if(NOT library)
      find_package(${arg_PACKAGE} QUIET)
      warren_first_target(library ${arg_TARGETS})
    endif()
  endif()

  if(library)
    add_library(warren::${name} INTERFACE IMPORTED)
    warren_first_target(static ${arg_STATIC})
    get_target_property(file ${library} IMPORTED_LOCATION_RELEASE)
  else()
    string(REPLACE zlib z short ${name})
    find_path(${prefix}_INCLUDE_DIR NAMES ${arg_HEADER} ${name}.h ${name}.hpp)
    find_library(${prefix}_LIBRARY NAMES ${name} ${short})
    if(NOT ${prefix}_INCLUDE_DIR OR NOT ${prefix}_LIBRARY)
      return()
    endif()
    warren_import_headers(${name} "${${prefix}_INCLUDE_DIR}")
    set(library "${${prefix}_LIBRARY}")
    set(static "")
    set(file "${library}")
  endif()
  if(NOT static AND file MATCHES "^(.*)\\.(so[.0-9]*|dylib|dll\\.a)$")
    if(EXISTS "${CMAKE_MATCH_1}.a")
      set(static "${CMAKE_MATCH_1}.a")
    endif()
  endif()
  target_link_libraries(warren::${name} INTERFACE "${library}")
  set_property(TARGET warren::${name} PROPERTY WARREN_STATIC ${static})
endfunction()

# Sets `out` to the first of the other arguments that is a target, or to "".
function(warren_first_target out)
  set(${out} "" PARENT_SCOPE)
  foreach(each IN LISTS ARGN)
    if(TARGET ${each})
      set(${out} ${each} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Defines warren::<name> as a folder of system headers. Further arguments are macros to define.
function(warren_import_headers name folder)
  add_library(warren::${name} INTERFACE IMPORTED)
  target_include_directories(warren::${name} INTERFACE "${folder}")
  target_compile_definitions(warren::${name} INTERFACE ${ARGN})
endfunction()

# Sets `out` to the arguments of warren_find_headers for one dependency.
function(warren_describe name out)
  set(pcg HEADER pcg_random.hpp)
  # Header-only, because a compiled fmt is tied to one standard library.
  set(fmt HEADER fmt/format.h PACKAGE fmt TARGET fmt::fmt-header-only DEFINE FMT_HEADER_ONLY=1)
  set(json HEADER nlohmann/json.hpp PACKAGE nlohmann_json TARGET nlohmann_json::nlohmann_json)
  set(cli11 HEADER CLI/CLI.hpp PACKAGE CLI11 TARGET CLI11::CLI11)
  set(stb HEADER stb_image_write.h)
  set(doctest HEADER doctest/doctest.h PACKAGE doctest TARGET doctest::doctest)
  set(${out} ${${name}} PARENT_SCOPE)
endfunction()
