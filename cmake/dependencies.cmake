# Third-party code: an installed copy if there is one, else a pinned upstream version.
# Nothing is looked for until a target asks for it.
include(FetchContent)
include("${CMAKE_CURRENT_LIST_DIR}/find.cmake")

# warren_link(<target> <PRIVATE|PUBLIC|INTERFACE> <name>...), where each name is one of
# pcg fmt json pugixml zlib zstd cli11 stb doctest benchmark tcod sdl2.
function(warren_link target scope)
  foreach(name IN LISTS ARGN)
    if(NOT TARGET warren::${name})
      if(name MATCHES "^(pugixml|zlib|zstd)$")
        warren_provide_reader(${name})
      elseif(COMMAND warren_provide_${name})
        cmake_language(CALL warren_provide_${name})
      else()
        warren_provide_headers(${name})
      endif()
    endif()
    target_link_libraries(${target} ${scope} warren::${name})
  endforeach()
endfunction()

# Downloads one revision of a GitHub repository and sets `source` to its folder.
# FETCHCONTENT_SOURCE_DIR_WARREN_<NAME> names a local copy to use instead.
function(warren_fetch name repository revision)
  message(STATUS "Warren: ${name} is not installed; using ${repository} ${revision}")
  FetchContent_Declare(warren_${name}
    URL "https://github.com/${repository}/archive/${revision}.tar.gz" ${ARGN})
  FetchContent_MakeAvailable(warren_${name})
  set(source "${warren_${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

function(warren_provide_headers name)
  warren_describe(${name} description)
  warren_find_headers(${name} ${description})
  if(TARGET warren::${name})
    return()
  endif()

  # Repository, revision, include folder. Apart from pcg-cpp, whose last release needs RTTI, these
  # are the versions in Debian 12, which the tests run against.
  set(pcg imneme/pcg-cpp 428802d1a5634f96bcd0705fab379ff0113bcf13 include)
  set(fmt fmtlib/fmt 9.1.0 include)
  set(json nlohmann/json v3.11.2 single_include)
  set(cli11 CLIUtils/CLI11 v2.1.2 include)
  set(stb nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55 .)
  set(doctest doctest/doctest v2.4.9 .)
  list(POP_FRONT ${name} repository revision folder)

  # Their own CMake files are left out, so no target of theirs can clash with one of the game's.
  warren_fetch(${name} ${repository} ${revision} SOURCE_SUBDIR headers-only)
  cmake_parse_arguments(arg "" "HEADER;TARGET" "PACKAGE;DEFINE" ${description})
  warren_import_headers(${name} "${source}/${folder}" ${arg_DEFINE})
  set_property(GLOBAL PROPERTY WARREN_FETCHED_${name} "${source}/${folder}")
endfunction()

# The importers' libraries. One that is not installed is built from just the files that read.
function(warren_provide_reader name)
  warren_find_library(${name})
  if(TARGET warren::${name})
    return()
  endif()
  # Repository, revision, include folder, sources.
  set(pugixml zeux/pugixml v1.13 src src/pugixml.cpp)
  set(zlib madler/zlib v1.3.1 . adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
  set(zstd facebook/zstd v1.5.4 lib lib/common/*.c lib/decompress/*.c)
  list(POP_FRONT ${name} repository revision folder)
  warren_fetch(${name} ${repository} ${revision} SOURCE_SUBDIR sources-only)
  list(TRANSFORM ${name} PREPEND "${source}/")
  file(GLOB sources ${${name}})
  add_library(warren_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  set_target_properties(warren_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON
    C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
  target_compile_definitions(warren_${name} PRIVATE ZSTD_DISABLE_ASM PUGIXML_NO_XPATH)
  warren_import_headers(${name} "${source}/${folder}")
  target_link_libraries(warren::${name} INTERFACE warren_${name})
endfunction()

# Defines warren::<name> as another name for a compiled library, with its headers as system headers.
function(warren_import_library name library)
  add_library(warren::${name} INTERFACE IMPORTED)
  target_link_libraries(warren::${name} INTERFACE ${library})
  target_include_directories(warren::${name} INTERFACE
    $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
endfunction()

function(warren_provide_benchmark)
  find_package(benchmark CONFIG QUIET)
  if(NOT TARGET benchmark::benchmark)
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(BENCHMARK_ENABLE_TESTING OFF)
    set(BENCHMARK_ENABLE_INSTALL OFF)
    set(BENCHMARK_ENABLE_WERROR OFF)
    warren_fetch(benchmark google/benchmark v1.7.1)
  endif()
  warren_import_library(benchmark benchmark::benchmark)
endfunction()

function(warren_provide_tcod)
  find_path(WARREN_TCOD_INCLUDE_DIR libtcod.h)
  find_library(WARREN_TCOD_LIBRARY tcod)
  if(WARREN_TCOD_INCLUDE_DIR AND WARREN_TCOD_LIBRARY)
    warren_import_headers(tcod "${WARREN_TCOD_INCLUDE_DIR}")
    target_link_libraries(warren::tcod INTERFACE "${WARREN_TCOD_LIBRARY}")
    return()
  endif()
  # Later than Debian's version, which cannot be built without SDL and zlib.
  # 2.1.0 does not compile with g++ 12, and those after it need more than CMake 3.21.
  foreach(part SDL3 ZLIB LODEPNG UTF8PROC)
    set(LIBTCOD_${part} disable CACHE STRING "")
  endforeach()
  set(LIBTCOD_STB vendored CACHE STRING "")
  set(LIBTCOD_INSTALL OFF CACHE BOOL "")
  warren_fetch(tcod libtcod/libtcod 2.0.0)
  # It would also ask its users for C99, which is an error in a project that has only C++.
  set_property(TARGET libtcod PROPERTY INTERFACE_COMPILE_FEATURES cxx_std_17)
  warren_import_library(tcod libtcod::libtcod)
endfunction()

function(warren_provide_sdl2)
  find_package(SDL2 CONFIG QUIET)
  if(TARGET SDL2::SDL2)
    warren_import_library(sdl2 SDL2::SDL2)
    return()
  endif()
  set(SDL_SHARED OFF CACHE BOOL "")
  set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
  # Later than Debian's version, which CMake 4 refuses.
  warren_fetch(sdl2 libsdl-org/SDL release-2.30.12)
  warren_import_library(sdl2 SDL2-static)
endfunction()
