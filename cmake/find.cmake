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

# The same for pugixml, zlib or zstd, which are compiled. WARREN_<NAME>_LIBRARY overrides the search.
function(warren_find_library name)
  string(TOUPPER "WARREN_${name}" prefix)
  string(REPLACE zlib z short ${name})
  find_path(${prefix}_INCLUDE_DIR NAMES ${name}.h ${name}.hpp)
  find_library(${prefix}_LIBRARY NAMES ${name} ${short})
  if(${prefix}_INCLUDE_DIR AND ${prefix}_LIBRARY AND NOT TARGET warren::${name})
    warren_import_headers(${name} "${${prefix}_INCLUDE_DIR}")
    target_link_libraries(warren::${name} INTERFACE "${${prefix}_LIBRARY}")
  endif()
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
