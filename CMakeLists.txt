cmake_minimum_required(VERSION 3.21...3.25)

file(STRINGS include/warren/core/version.hpp version REGEX "^#define WARREN_VERSION_[A-Z]+ [0-9]+")
list(TRANSFORM version REPLACE "[^0-9]" "")
list(JOIN version "." version)

project(warren VERSION ${version} LANGUAGES CXX
  DESCRIPTION "A header-only dungeon generator that cannot trap the player")

option(WARREN_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(WARREN_BUILD_EXAMPLES "Build the command line and the other examples" ${PROJECT_IS_TOP_LEVEL})
option(WARREN_BUILD_BENCH "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(WARREN_WITH_IO "Define warren::io and warren::config, which need fmt and nlohmann/json" ${PROJECT_IS_TOP_LEVEL})
option(WARREN_INSTALL "Define the install rules" ${PROJECT_IS_TOP_LEVEL})
option(WARREN_WITH_IMPORT "Define warren::import, which needs pugixml, zlib and Zstandard" OFF)
option(WARREN_WITH_C "Define warren::c and warren::c_shared, with all that they need" OFF)
option(WARREN_WITH_COMPILED "Define warren::compiled, which also needs stb_image_write" OFF)

include(cmake/dependencies.cmake)

# The plain name `warren` belongs to the command line.
add_library(warren_warren INTERFACE)
add_library(warren::warren ALIAS warren_warren)
target_compile_features(warren_warren INTERFACE cxx_std_20)
target_include_directories(warren_warren INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
warren_link(warren_warren INTERFACE pcg)

if(WARREN_BUILD_TESTS OR WARREN_BUILD_EXAMPLES OR WARREN_BUILD_BENCH)
  set(own_programs ON)
else()
  set(own_programs OFF)
endif()

if(WARREN_WITH_C)
  set(WARREN_WITH_IMPORT ON)
  set(WARREN_WITH_COMPILED ON)
endif()

if(WARREN_WITH_IO OR WARREN_WITH_IMPORT OR WARREN_WITH_COMPILED OR own_programs)
  add_library(warren_io INTERFACE)
  add_library(warren::io ALIAS warren_io)
  target_link_libraries(warren_io INTERFACE warren_warren)
  warren_link(warren_io INTERFACE fmt json)

  # Threads are for sweeps.
  if(NOT EMSCRIPTEN)
    find_package(Threads QUIET)
  endif()
  add_library(warren_config INTERFACE)
  add_library(warren::config ALIAS warren_config)
  target_link_libraries(warren_config INTERFACE warren_io $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
endif()

if(WARREN_WITH_IMPORT OR WARREN_BUILD_TESTS OR WARREN_BUILD_EXAMPLES OR WARREN_BUILD_BENCH)
  enable_language(C)
  add_library(warren_import INTERFACE)
  add_library(warren::import ALIAS warren_import)
  target_compile_definitions(warren_import INTERFACE WARREN_WITH_IMPORT)
  target_link_libraries(warren_import INTERFACE warren_io)
  warren_link(warren_import INTERFACE pugixml zlib zstd)
endif()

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

if(own_programs)
  include(cmake/programs.cmake)
endif()
include(cmake/compiled.cmake)
if(WARREN_WITH_C OR WARREN_BUILD_TESTS)
  include(cmake/c.cmake)
endif()
if(WARREN_INSTALL)
  include(cmake/install.cmake)
endif()
if(WARREN_BUILD_TESTS)
  enable_testing()
endif()
# Examples come first, so that tests can ask which of them exist.
if(WARREN_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(WARREN_BUILD_TESTS)
  add_subdirectory(tests)
endif()
if(WARREN_BUILD_BENCH)
  add_subdirectory(bench)
endif()
