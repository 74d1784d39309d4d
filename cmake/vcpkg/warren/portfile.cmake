# Installs the sources that cmake/vcpkg/pack.cmake has put beside this file.
if(NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/sources.tar")
  message(FATAL_ERROR
    "In Warren's checkout, run `cmake -P cmake/vcpkg/pack.cmake`, and give vcpkg --overlay-ports=build/vcpkg")
endif()
set(checkout "${CURRENT_BUILDTREES_DIR}/${TARGET_TRIPLET}-sources")
set(tree "${CURRENT_BUILDTREES_DIR}/${TARGET_TRIPLET}")
file(REMOVE_RECURSE "${checkout}" "${tree}")
file(ARCHIVE_EXTRACT INPUT "${CMAKE_CURRENT_LIST_DIR}/sources.tar" DESTINATION "${checkout}")

vcpkg_check_features(OUT_FEATURE_OPTIONS features FEATURES io WARREN_WITH_IO import WARREN_WITH_IMPORT)
# Nothing is compiled, so the machine's own CMake will do for any triplet.
vcpkg_execute_required_process(LOGNAME configure WORKING_DIRECTORY "${CURRENT_BUILDTREES_DIR}"
  COMMAND "${CMAKE_COMMAND}" -S "${checkout}" -B "${tree}" ${features} "-DCMAKE_PREFIX_PATH=${CURRENT_INSTALLED_DIR}"
    -DWARREN_BUILD_TESTS=OFF -DWARREN_BUILD_EXAMPLES=OFF -DWARREN_BUILD_BENCH=OFF)
vcpkg_execute_required_process(LOGNAME install WORKING_DIRECTORY "${CURRENT_BUILDTREES_DIR}"
  COMMAND "${CMAKE_COMMAND}" --install "${tree}" --prefix "${CURRENT_PACKAGES_DIR}")
file(INSTALL "${checkout}/LICENSE" DESTINATION "${CURRENT_PACKAGES_DIR}/share/warren" RENAME copyright)
file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/usage" DESTINATION "${CURRENT_PACKAGES_DIR}/share/warren")
