foreach(topic answers batch check explain graphs stopping svg system usage)
  chessboard_python_test(test_command_${topic}.py command)
endforeach()

chessboard_test(certificate_test LABEL examples
  SOURCES certificate_test.cpp LIBRARIES chessboard_certificate)
