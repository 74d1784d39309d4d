# How Warren's own tests, examples and benchmarks are built. None of this reaches a game's targets.

option(WARREN_WERROR "Make warnings in Warren's own programs errors" OFF)
set(WARREN_BIN_DIR "${PROJECT_BINARY_DIR}/bin" CACHE PATH "Where programs land")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20 CACHE STRING "")
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(WARREN_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wundef -Wconversion -Wsign-conversion)

# Gives a target the strict warnings and the common output folder.
function(warren_program target)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${WARREN_BIN_DIR}")
  warren_needed_flags(${target})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 $<$<BOOL:${WARREN_WERROR}>:/WX>)
    # Or getenv, isatty and fileno are warned of as deprecated.
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
  else()
    target_compile_options(${target} PRIVATE ${WARREN_WARNINGS} $<$<BOOL:${WARREN_WERROR}>:-Werror>)
  endif()
endfunction()

# Compiles all of a target's sources as one file, so that the headers are parsed once.
# Names at file scope, even in an unnamed namespace, must then differ between its sources.
function(warren_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Sets `out` to the names of the current folder's sub-folders that hold a file matching `pattern`.
function(warren_folders_with pattern out)
  file(GLOB found CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*/${pattern}")
  list(TRANSFORM found REPLACE "/.*" "")
  list(REMOVE_DUPLICATES found)
  set(${out} ${found} PARENT_SCOPE)
endfunction()
