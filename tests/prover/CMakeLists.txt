if(NOT TARGET chessboard_engine)
  return()
endif()
chessboard_test(engine_test SOURCES engine_test.cpp LIBRARIES chessboard_engine LABEL prover)

if(TARGET prove_library)
  chessboard_python_test(test_planted_faults.py "prover;release-only")
  chessboard_python_test(test_every_set.py "prover;release-only")
endif()

get_property(has_audit GLOBAL PROPERTY CHESSBOARD_HAS_AUDIT)
if(TARGET chessboard-prove AND has_audit)
  chessboard_python_test(test_audit_prove.py "prover;release-only")
endif()
