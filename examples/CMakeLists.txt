# Each file in snippets/ becomes one program, snippet_<name>.
# A folder with a CMakeLists.txt of its own is added as it is.

set(WARREN_EXAMPLES "" CACHE STRING "The folders of examples/ to build; empty for all")
# The tests run the snippets either way, along with the docs' code.
option(WARREN_SNIPPETS "Build a program of each snippet" ON)

warren_folders_with(CMakeLists.txt folders)
if(WARREN_SNIPPETS)
  list(APPEND folders snippets)
endif()
if(WARREN_EXAMPLES)
  set(folders ${WARREN_EXAMPLES})
endif()

if("snippets" IN_LIST folders)
  list(REMOVE_ITEM folders snippets)
  file(GLOB snippets CONFIGURE_DEPENDS snippets/*.cpp)
  foreach(source IN LISTS snippets)
    cmake_path(GET source STEM name)
    add_executable(snippet_${name} "${source}")
    warren_program(snippet_${name})
    target_link_libraries(snippet_${name} PRIVATE warren::warren)
    # As many games are built. Between them, the snippets instantiate every generator this way.
    if(NOT MSVC)
      target_compile_options(snippet_${name} PRIVATE -fno-exceptions -fno-rtti)
    endif()
    if(WARREN_BUILD_TESTS)
      add_test(NAME snippet_${name} COMMAND "${CMAKE_COMMAND}" -DPROGRAM=$<TARGET_FILE:snippet_${name}>
        -P "${PROJECT_SOURCE_DIR}/tests/project/prints_a_map.cmake")
    endif()
  endforeach()
endif()

foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()
