# The folders of .cpp files make one doctest program, test_library, and each is one CTest test.
# A folder with a CMakeLists.txt of its own is added as it is.

set(WARREN_TESTS "" CACHE STRING "The folders of tests/ to build; empty for all")

add_library(test_main OBJECT main.cpp)
warren_program(test_main)
warren_link(test_main PUBLIC doctest)
# The second macro makes an assertion one function call, which is quicker to compile.
target_compile_definitions(test_main PUBLIC
  DOCTEST_CONFIG_USE_STD_HEADERS DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# warren_test_program(<name> <source>...) defines the program test_<name>.
# WARREN_SOURCE_DIR is the checkout, for tests that read its files.
function(warren_test_program name)
  add_executable(test_${name} ${ARGN})
  warren_program(test_${name})
  warren_unity(test_${name})
  target_include_directories(test_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_compile_definitions(test_${name} PRIVATE WARREN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(test_${name} PRIVATE -UNDEBUG)
  target_link_libraries(test_${name} PRIVATE test_main warren::c Threads::Threads)
endfunction()

# The same, and a test of that name which runs it.
function(warren_test name)
  warren_test_program(${name} ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

# A test that runs the quick cases of test_library that lie in one folder, and fails if there are none.
function(warren_test_folder name folder)
  add_test(NAME ${name} COMMAND test_library "--source-file=*/tests/${folder}/*"
    --test-suite-exclude=slow)
  # COST starts them first, so that the longest does not end the run alone.
  set_tests_properties(${name} PROPERTIES COST 10 FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endfunction()

find_package(Threads REQUIRED)

warren_folders_with(CMakeLists.txt self_built)
warren_folders_with(*.cpp folders)
list(REMOVE_ITEM folders support ${self_built})

if(WARREN_TESTS)
  list(JOIN WARREN_TESTS "|" wanted)
  list(FILTER folders INCLUDE REGEX "^(${wanted})$")
  list(FILTER self_built INCLUDE REGEX "^(${wanted})$")
endif()

# Like folders are compiled as one file, since most of the time goes on the templates that they share.
set(files_folders c config import io)
set(recipe_folders carve layout recipes)
set(room_folders populate scene side templates)
if(folders)
  warren_test_program(library support/heap.cpp)
  set_target_properties(test_library PROPERTIES UNITY_BUILD_MODE GROUP)
  add_test(NAME slow_cases COMMAND test_library --test-suite=slow)
  set_tests_properties(slow_cases PROPERTIES LABELS slow COST 20)
  add_custom_target(update_reference COMMAND "${CMAKE_COMMAND}" -E env WARREN_WRITE=1
    $<TARGET_FILE:test_library> --source-file=*/reference.cpp VERBATIM)
  add_dependencies(update_reference test_library)
endif()
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(test_library PRIVATE ${sources})
  set(group rest)
  foreach(each files recipe room)
    if(folder IN_LIST ${each}_folders)
      set(group ${each})
    endif()
  endforeach()
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  warren_test_folder(${folder} ${folder})
endforeach()
foreach(folder IN LISTS self_built)
  add_subdirectory(${folder})
endforeach()
