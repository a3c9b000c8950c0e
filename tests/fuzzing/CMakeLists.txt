chessboard_test(fuzzing_test LABEL examples SOURCES decode_test.cpp findings_test.cpp
  LIBRARIES chessboard::properties nlohmann_json::nlohmann_json)
