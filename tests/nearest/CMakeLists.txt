chessboard_test(nearest_test LABEL examples SOURCES nearest_test.cpp cases.cpp reference.cpp
  LIBRARIES chessboard_internals)
