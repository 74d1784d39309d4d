# Built as a game might build it: header-only, and against the compiled core, which needs only pcg-cpp.
# .ci/checks/platforms builds the same file for other platforms.
function(warren_golden name library)
  add_executable(${name} main.cpp)
  warren_program(${name})
  target_link_libraries(${name} PRIVATE ${library})
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -O0 -fno-exceptions -fno-rtti)
  endif()
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -DPROGRAM=$<TARGET_FILE:${name}>
    -P "${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake")
endfunction()

warren_golden(golden warren::warren)
warren_golden(golden_compiled warren::compiled_core)
