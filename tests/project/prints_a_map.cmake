# Fails unless PROGRAM exits with 0 and prints a map: several rows with floor between walls.
execute_process(COMMAND "${PROGRAM}" OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "#[^\n]*\\.[^\n]*#" rows "${output}")
list(LENGTH rows count)
if(count LESS 3)
  message(FATAL_ERROR "${PROGRAM} printed no map:\n${output}")
endif()
