# What `cmake --install` and `cpack` ship: the command, the three libraries and their public headers.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/chessboard)
write_basic_package_version_file(chessboard-config-version.cmake COMPATIBILITY SameMajorVersion)

if(TARGET chessboard_cli)
  install(TARGETS chessboard_cli)
endif()
if(TARGET chessboard-prove)
  install(TARGETS chessboard-prove chessboard-prove-host OPTIONAL)
endif()
install(TARGETS chessboard chessboard_properties EXPORT chessboard-targets)
if(TARGET chessboard_rapidcheck)
  install(TARGETS chessboard_rapidcheck EXPORT chessboard-targets)
endif()
install(DIRECTORY lib/include/ properties/include/ DESTINATION include)
install(EXPORT chessboard-targets NAMESPACE chessboard:: DESTINATION ${package_folder})
install(FILES lib/chessboard-config.cmake ${PROJECT_BINARY_DIR}/chessboard-config-version.cmake
  DESTINATION ${package_folder})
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
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS bubblewrap)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc, g++, uthash-dev, python3, python3-sortedcontainers, \
default-jdk-headless, nodejs, node-lodash, node-typescript, mono-mcs, golang-go, rustc")
include(CPack)
