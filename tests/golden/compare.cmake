# Fails unless PROGRAM prints fingerprints.txt, and names the rows that differ.
execute_process(COMMAND "${PROGRAM}" OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\r\n]+" printed "${printed}")
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/fingerprints.txt" frozen)
if(NOT printed STREQUAL frozen)
  list(REMOVE_ITEM printed ${frozen})
  list(JOIN printed "\n" printed)
  message(FATAL_ERROR "The table differs from fingerprints.txt. Changed or new rows:\n${printed}")
endif()
