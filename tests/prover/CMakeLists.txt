if(NOT TARGET chessboard-prove)
  return()
endif()
chessboard_python_test(test_prover.py prover)
chessboard_python_test(test_wrong_operation.py "prover;release-only")

if(TARGET prove_library)
  chessboard_python_test(test_planted_faults.py "prover;release-only")
  chessboard_python_test(test_every_set.py "prover;release-only")
endif()

get_property(has_audit GLOBAL PROPERTY CHESSBOARD_HAS_AUDIT)
if(has_audit)
  chessboard_python_test(test_audit_prove.py "prover;release-only")
  chessboard_python_test(test_audit_refutes.py "prover;release-only")
  set_tests_properties(test_audit_refutes PROPERTIES COST 300)  # The longest must start first.
  chessboard_python_test(test_small_sides.py prover)
endif()
