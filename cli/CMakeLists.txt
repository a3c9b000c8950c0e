chessboard_part("the readers and the command" NEEDS fmt nlohmann_json)
add_subdirectory(io)

chessboard_part("the command" NEEDS CLI11)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^(io/|audit/|web/|main.cpp)")
add_library(chessboard_command STATIC ${sources})
target_include_directories(chessboard_command PUBLIC .)
target_link_libraries(chessboard_command PRIVATE chessboard_certificate chessboard::properties
  CLI11::CLI11 fmt::fmt)
# The readers and the library do the heavy work. More would only make the build slower.
target_compile_options(chessboard_command PRIVATE -O1)
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS CHESSBOARD_VERSION="${PROJECT_VERSION}")
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_subdirectory(audit)
endif()
get_property(has_audit GLOBAL PROPERTY CHESSBOARD_HAS_AUDIT)
if(NOT has_audit)
  target_compile_definitions(chessboard_command PRIVATE CHESSBOARD_WITHOUT_AUDIT)
endif()
set_target_properties(chessboard_command PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 20)

add_executable(chessboard_cli main.cpp)
set_target_properties(chessboard_cli PROPERTIES OUTPUT_NAME chessboard)
target_link_libraries(chessboard_cli PRIVATE chessboard_command)

# The man page and the completions, under the names that they are installed with.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET chessboard_cli POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory described
    COMMAND chessboard_cli --describe man > described/chessboard.1
    COMMAND chessboard_cli --describe bash > described/chessboard
    COMMAND chessboard_cli --describe zsh > described/_chessboard)
endif()
