get_property(has_audit GLOBAL PROPERTY CHESSBOARD_HAS_AUDIT)
if(has_audit)
  chessboard_python_test(test_audit_exec.py command)
  foreach(topic faults judge languages programs reports sandbox sight slow write_ups)
    chessboard_python_test(test_audit_${topic}.py release-only)
  endforeach()
endif()
chessboard_python_test(test_generate.py command)

set(cli ${PROJECT_SOURCE_DIR}/cli)
chessboard_test(test_set_test LABEL examples LIBRARIES chessboard_faulty fmt::fmt
  SOURCES test_set_test.cpp ${cli}/generate/features.cpp ${cli}/generate/test_set.cpp)
target_include_directories(test_set_test PRIVATE ${cli})
