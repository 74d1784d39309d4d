# An overlay port, which installs the checkout that it lies in: vcpkg install warren --overlay-ports=cmake/vcpkg
get_filename_component(checkout "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(tree "${CURRENT_BUILDTREES_DIR}/${TARGET_TRIPLET}")
file(REMOVE_RECURSE "${tree}")

vcpkg_check_features(OUT_FEATURE_OPTIONS features FEATURES io WARREN_WITH_IO import WARREN_WITH_IMPORT)
# Nothing is compiled, so the machine's own CMake will do for any triplet.
vcpkg_execute_required_process(LOGNAME configure WORKING_DIRECTORY "${CURRENT_BUILDTREES_DIR}"
  COMMAND "${CMAKE_COMMAND}" -S "${checkout}" -B "${tree}" ${features} "-DCMAKE_PREFIX_PATH=${CURRENT_INSTALLED_DIR}"
    -DWARREN_BUILD_TESTS=OFF -DWARREN_BUILD_EXAMPLES=OFF -DWARREN_BUILD_BENCH=OFF)
vcpkg_execute_required_process(LOGNAME install WORKING_DIRECTORY "${CURRENT_BUILDTREES_DIR}"
  COMMAND "${CMAKE_COMMAND}" --install "${tree}" --prefix "${CURRENT_PACKAGES_DIR}")
file(INSTALL "${checkout}/LICENSE" DESTINATION "${CURRENT_PACKAGES_DIR}/share/warren" RENAME copyright)
file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/usage" DESTINATION "${CURRENT_PACKAGES_DIR}/share/warren")
