# Installs the same files as `make install`, under each platform's names.
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/tryback")
install(TARGETS ${libraries} EXPORT tryback-config
  ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}"
  LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}"
  RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}"
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT tryback-config NAMESPACE tryback:: DESTINATION "${package_folder}")
install(FILES include/tryback.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION "${CMAKE_INSTALL_DOCDIR}")

file(RELATIVE_PATH LIB_TO_INCLUDE "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(packaging/tryback.pc.in tryback.pc @ONLY)
configure_file(packaging/tryback-config-version.cmake.in tryback-config-version.cmake @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/tryback.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES "${PROJECT_BINARY_DIR}/tryback-config-version.cmake" DESTINATION "${package_folder}")
