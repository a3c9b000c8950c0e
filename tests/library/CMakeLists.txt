chessboard_test(library_test LABEL examples
  SOURCES board_test.cpp solver_test.cpp checker_test.cpp graph_test.cpp
  LIBRARIES chessboard::properties)

# A program of its own, since it alone is run under ThreadSanitizer.
chessboard_test(nearest_test LABEL examples SOURCES nearest_test.cpp
  LIBRARIES chessboard_self_tests)

# It replaces operator new, which the sanitizers do too.
if(NOT CHESSBOARD_SANITIZE)
  chessboard_test(allocation_test LABEL examples
    SOURCES allocation_test.cpp LIBRARIES chessboard::properties)
endif()
