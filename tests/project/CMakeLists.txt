# These test the project as a whole, through the release build.
if(NOT CHESSBOARD_SANITIZE AND NOT CHESSBOARD_COVERAGE AND NOT CHESSBOARD_FUZZ_ENGINE)
  foreach(test checks docs installation jobs ledger method mutants properties report)
    chessboard_python_test(test_${test}.py release-only)
  endforeach()
  set_tests_properties(test_installation PROPERTIES COST 200)  # It must not start last.

  # The tests build these from outside. This gives the linter their compile commands.
  set(example ${PROJECT_SOURCE_DIR}/properties/example)
  add_library(outside_examples OBJECT EXCLUDE_FROM_ALL
    consumer/main.cpp ${example}/checks.cpp ${example}/own_solver_fuzz.cpp
    ${example}/own_solver_test.cpp ${example}/flips/laws.cpp ${example}/flips/oracle.cpp)
  target_link_libraries(outside_examples PRIVATE chessboard::rapidcheck)
  # Likewise the calls of the board in the browser, which are built as WebAssembly.
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cli/web/wasm/*.cpp)
  add_library(web_calls OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(web_calls PRIVATE chessboard_certificate chessboard_findings)
endif()
