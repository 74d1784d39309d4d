if(NOT TARGET warren)
  return()
endif()

# The system's own, for which python3-jsonschema is installed.
find_program(WARREN_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(name art cli config doubts drawn_levels editors formats furnishing inspect mapping paths reading saved schemas sweep)
  add_test(NAME cli_${name} COMMAND "${WARREN_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py")
  set_tests_properties(cli_${name} PROPERTIES ENVIRONMENT "WARREN=$<TARGET_FILE:warren>")
endforeach()
