find_path(SECCOMP_INCLUDE_DIR seccomp.h)
find_library(SECCOMP_LIBRARY seccomp)
if(NOT SECCOMP_INCLUDE_DIR OR NOT SECCOMP_LIBRARY)
  chessboard_leave_out("audit" libseccomp)
endif()
set_property(GLOBAL PROPERTY CHESSBOARD_HAS_AUDIT ON)
target_include_directories(chessboard_command SYSTEM PRIVATE ${SECCOMP_INCLUDE_DIR})
target_link_libraries(chessboard_command PRIVATE ${SECCOMP_LIBRARY} nlohmann_json::nlohmann_json)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
target_sources(chessboard_command PRIVATE ${sources})

# The drivers become string constants, so that the installed command needs no file beside it.
file(GLOB drivers CONFIGURE_DEPENDS LIST_DIRECTORIES false drivers/*)
chessboard_embed(drivers.inc ${drivers})
target_include_directories(chessboard_command PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
