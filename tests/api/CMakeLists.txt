# What the releases promised. The .cpp files are static assertions, so building is their test.
add_library(api OBJECT c.cpp fields.cpp functions.cpp types.cpp values.cpp)
warren_program(api)
warren_unity(api)
target_link_libraries(api PRIVATE warren::compiled)
if(NOT MSVC)
  # A struct need not keep a standard layout as it gains fields.
  target_compile_options(api PRIVATE -Wno-invalid-offsetof)
endif()

find_program(WARREN_PYTHON python3 HINTS /usr/bin REQUIRED)
set(run "${WARREN_PYTHON}" -B)
if(TARGET warren)
  add_test(NAME api_commands COMMAND ${run} "${CMAKE_CURRENT_SOURCE_DIR}/test_commands.py")
  set_tests_properties(api_commands PROPERTIES LABELS slow ENVIRONMENT "WARREN=$<TARGET_FILE:warren>")
endif()
