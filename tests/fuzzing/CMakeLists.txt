chessboard_test(fuzzing_test LABEL examples SOURCES decode_test.cpp findings_test.cpp
  LIBRARIES chessboard_findings chessboard_self_tests)

add_executable(misbehaving misbehaving.cpp)
target_link_libraries(misbehaving PRIVATE fuzz_support)
if(CHESSBOARD_FUZZ_ENGINE AND CHESSBOARD_SANITIZE)
  chessboard_python_test(test_misbehaving.py fuzzers)
endif()
