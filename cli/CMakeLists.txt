chessboard_part("the readers and the command" NEEDS fmt nlohmann_json)
add_subdirectory(io)

chessboard_part("the command" NEEDS CLI11)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^(io|audit)/")
add_executable(chessboard_cli ${sources})
set_target_properties(chessboard_cli PROPERTIES OUTPUT_NAME chessboard)
target_include_directories(chessboard_cli PRIVATE .)
target_link_libraries(chessboard_cli PRIVATE chessboard_certificate chessboard::properties
  CLI11::CLI11 fmt::fmt)
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS CHESSBOARD_VERSION="${PROJECT_VERSION}")
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_subdirectory(audit)
endif()
if(NOT chessboard_has_audit)
  target_compile_definitions(chessboard_cli PRIVATE CHESSBOARD_WITHOUT_AUDIT)
endif()
