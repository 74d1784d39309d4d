# Each folder of .cpp files becomes one doctest program, test_<folder>.
# A folder with a CMakeLists.txt of its own is added as it is.

add_library(test_main OBJECT main.cpp)
warren_program(test_main)
warren_link(test_main PUBLIC doctest)
# The second macro makes an assertion one function call, which is quicker to compile.
target_compile_definitions(test_main PUBLIC
  DOCTEST_CONFIG_USE_STD_HEADERS DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# warren_test(<name> <source>...) defines the program test_<name> and the test <name>.
# WARREN_SOURCE_DIR is the checkout, for tests that read its files.
function(warren_test name)
  add_executable(test_${name} ${ARGN})
  warren_program(test_${name})
  warren_unity(test_${name})
  target_include_directories(test_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_compile_definitions(test_${name} PRIVATE WARREN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(test_${name} PRIVATE -UNDEBUG)
  target_link_libraries(test_${name} PRIVATE test_main warren::io Threads::Threads)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

find_package(Threads REQUIRED)

warren_folders_with(CMakeLists.txt self_built)
warren_folders_with(*.cpp folders)
list(REMOVE_ITEM folders support ${self_built})

foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  warren_test(${folder} ${sources})
endforeach()
foreach(folder IN LISTS self_built)
  add_subdirectory(${folder})
endforeach()
