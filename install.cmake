# What `cmake --install` and `cpack` ship: the command, the prover, the libraries and their public headers.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/chessboard)
write_basic_package_version_file(chessboard-config-version.cmake COMPATIBILITY SameMajorVersion)

if(TARGET chessboard_cli)
  install(TARGETS chessboard_cli)
  set(described ${PROJECT_BINARY_DIR}/cli/described)
  install(FILES ${described}/chessboard.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 OPTIONAL)
  install(FILES ${described}/chessboard DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions OPTIONAL)
  # Debian's zsh looks in the first under /usr/local, and in the second under /usr.
  foreach(folder site-functions vendor-completions)
    install(FILES ${described}/_chessboard DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} OPTIONAL)
  endforeach()
endif()
if(TARGET chessboard-prove)
  install(TARGETS chessboard-prove chessboard-prove-host OPTIONAL)
endif()
install(TARGETS chessboard chessboard_properties EXPORT chessboard-targets)
foreach(library chessboard_rapidcheck chessboard_findings chessboard_checks)
  if(TARGET ${library})
    install(TARGETS ${library} EXPORT chessboard-targets)
  endif()
endforeach()
install(DIRECTORY lib/include/ properties/include/ DESTINATION include)
install(EXPORT chessboard-targets NAMESPACE chessboard:: DESTINATION ${package_folder})
configure_package_config_file(lib/chessboard-config.cmake.in chessboard-config.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_DATADIR
  NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
install(FILES ${PROJECT_BINARY_DIR}/chessboard-config.cmake ${PROJECT_BINARY_DIR}/chessboard-config-version.cmake
  properties/checks/add_checks.cmake properties/checks/trapping.cmake DESTINATION ${package_folder})
install(DIRECTORY properties/report DESTINATION ${CMAKE_INSTALL_DATADIR}/chessboard PATTERN __pycache__ EXCLUDE)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN *.sh EXCLUDE PATTERN site EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The chessboard developers")
set(CPACK_PACKAGE_DESCRIPTION "A command that solves boards, checks certificates and audits other \
solvers,\nand the C++ libraries behind it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libhwy-dev)  # Programs that link the static library need it.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, clang, libclang-rt-dev, llvm, python3, \
librapidcheck-dev, libgtest-dev, libgmock-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc, g++, uthash-dev, python3-sortedcontainers, \
default-jdk-headless, nodejs, node-lodash, node-typescript, mono-mcs, golang-go, rustc")
include(CPack)
