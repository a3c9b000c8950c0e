find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(chessboard_cli ${sources})
set_target_properties(chessboard_cli PROPERTIES OUTPUT_NAME chessboard)
target_include_directories(chessboard_cli PRIVATE .)
target_link_libraries(chessboard_cli PRIVATE chessboard_certificate CLI11::CLI11 fmt::fmt)
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS CHESSBOARD_VERSION="${PROJECT_VERSION}")
add_subdirectory(audit)
