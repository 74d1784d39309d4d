# Installs the headers, a CMake package and pkg-config files. All of it can be moved afterwards.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/warren")
set(bundled_dir "${CMAKE_INSTALL_INCLUDEDIR}/warren-dependencies")

install(DIRECTORY include/warren TYPE INCLUDE)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/warren")

# A dependency that had to be fetched goes along, since the installed copy could not find it either.
foreach(name pcg fmt json)
  get_property(fetched_${name} GLOBAL PROPERTY WARREN_FETCHED_${name})
  if(fetched_${name})
    install(DIRECTORY "${fetched_${name}}/" DESTINATION "${bundled_dir}")
    set(bundled_flag " -I\${includedir}/warren-dependencies")
  endif()
endforeach()

# One export file each, so that warren::io is not even defined unless it is asked for.
set(parts warren io config import gltf)
if(WARREN_WITH_C)
  list(APPEND parts c_shared)
endif()
foreach(part IN LISTS parts)
  if(TARGET warren_${part})
    set_target_properties(warren_${part} PROPERTIES EXPORT_NAME ${part})
    install(TARGETS warren_${part} EXPORT ${part}-target
      INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    install(EXPORT ${part}-target NAMESPACE warren:: DESTINATION "${package_dir}")
  endif()
endforeach()

configure_package_config_file(cmake/warren-config.cmake.in warren-config.cmake
  INSTALL_DESTINATION "${package_dir}" PATH_VARS bundled_dir)
write_basic_package_version_file(warren-config-version.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/find.cmake cmake/compiled.cmake cmake/core.cpp cmake/own_engines.cpp cmake/compiled.cpp
  "${PROJECT_BINARY_DIR}/warren-config.cmake" "${PROJECT_BINARY_DIR}/warren-config-version.cmake"
  DESTINATION "${package_dir}")

file(RELATIVE_PATH pc_to_include
  "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/warren.pc.in warren.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/warren.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")
if(TARGET warren_io)
  configure_file(cmake/warren-io.pc.in warren-io.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/warren-io.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")
endif()
