# Stands in for vcpkg's port of pugixml, zlib or zstd. It lays out the system's static library as they
# do theirs: once for each configuration, with a CMake target that knows which is which.
set(VCPKG_POLICY_EMPTY_PACKAGE enabled)
string(REPLACE zlib z short ${PORT})
file(GLOB library "/usr/lib/*-linux-gnu/lib${short}.a")
file(COPY ${library} DESTINATION "${CURRENT_PACKAGES_DIR}/lib")
file(COPY ${library} DESTINATION "${CURRENT_PACKAGES_DIR}/debug/lib")
set(release "${CURRENT_INSTALLED_DIR}/lib/lib${short}.a")
set(debug "${CURRENT_INSTALLED_DIR}/debug/lib/lib${short}.a")

if(PORT STREQUAL zlib)
  file(WRITE "${CURRENT_PACKAGES_DIR}/share/zlib/vcpkg-cmake-wrapper.cmake" "
    set(ZLIB_LIBRARY_RELEASE ${release})
    set(ZLIB_LIBRARY_DEBUG ${debug})
    _find_package(\${ARGS})")
else()
  set(pugixml pugixml::pugixml)
  set(zstd zstd::libzstd_static)
  file(WRITE "${CURRENT_PACKAGES_DIR}/share/${PORT}/${PORT}-config.cmake" "
    add_library(${${PORT}} STATIC IMPORTED)
    set_target_properties(${${PORT}} PROPERTIES IMPORTED_CONFIGURATIONS \"DEBUG;RELEASE\"
      IMPORTED_LOCATION_DEBUG ${debug} IMPORTED_LOCATION_RELEASE ${release})")
endif()
