# Writes OUT/starter_files.inc, with a {kind, name, text} for each file of examples/starters/.
# For a build without CMake's targets: cmake -DOUT=FOLDER -P embed_starters.cmake
cmake_minimum_required(VERSION 3.21)

set(starters "${CMAKE_CURRENT_LIST_DIR}/../starters")
# By extension, so that a picture or a scene that was made there stays out.
set(patterns "${starters}/*/*.json" "${starters}/*/*.md" "${starters}/*/*.txt")
if(NOT CMAKE_SCRIPT_MODE_FILE)
  list(PREPEND patterns CONFIGURE_DEPENDS)
endif()
file(GLOB paths RELATIVE "${starters}" ${patterns})

set(entries "")
foreach(path IN LISTS paths)
  cmake_path(GET path PARENT_PATH kind)
  cmake_path(GET path FILENAME name)
  file(READ "${starters}/${path}" text)
  string(APPEND entries "{\"${kind}\", \"${name}\", R\"starter(${text})starter\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${starters}/${path}")
endforeach()
file(CONFIGURE OUTPUT "${OUT}/starter_files.inc" CONTENT "@entries@" @ONLY)
