chessboard_test(readers LABEL examples
  SOURCES forms.cpp saved.cpp code.cpp streams.cpp round_trip.cpp
  LIBRARIES chessboard_io chessboard::properties hwy::hwy rapidcheck)
set_tests_properties(readers PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
