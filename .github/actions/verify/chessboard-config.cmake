# With this, a project's `find_package(chessboard)` gets the checkout that the action is in.
if(NOT TARGET chessboard::chessboard)
  add_subdirectory(${CMAKE_CURRENT_LIST_DIR}/../../.. ${CMAKE_BINARY_DIR}/_deps/chessboard-build)
endif()
