# cmake [-DPORTS=FOLDER] -P cmake/vcpkg/pack.cmake    writes an overlay port, by default in build/vcpkg
#
# vcpkg's binary cache knows a port by the files in its folder alone. So the port holds the sources,
# and has a new key whenever they differ.
cmake_minimum_required(VERSION 3.21)
get_filename_component(checkout "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
if(NOT PORTS)
  set(PORTS "${checkout}/build/vcpkg")
endif()
get_filename_component(port "${PORTS}/warren" ABSOLUTE)

foreach(name portfile.cmake usage vcpkg.json)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/warren/${name}" "${port}/${name}" COPYONLY)
endforeach()

# In one order and with one date, so that the same sources keep their key.
file(GLOB_RECURSE sources RELATIVE "${checkout}" "${checkout}/include/*" "${checkout}/cmake/*")
list(JOIN sources "\n" sources)
file(WRITE "${port}/sources.txt" "CMakeLists.txt\nLICENSE\n${sources}\n")
execute_process(WORKING_DIRECTORY "${checkout}" COMMAND_ERROR_IS_FATAL ANY
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${port}/sources.tar" --format=gnutar "--mtime=2000-01-01 UTC"
    "--files-from=${port}/sources.txt")
message(STATUS "Warren: give vcpkg --overlay-ports=${PORTS}")
