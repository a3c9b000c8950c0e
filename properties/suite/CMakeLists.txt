add_library(suite_main STATIC main.cpp)
target_link_libraries(suite_main PUBLIC chessboard::rapidcheck chessboard_self_tests)
target_compile_options(suite_main PRIVATE -O1)

# This tests the library...
add_executable(properties_test invariants_test.cpp)
target_link_libraries(properties_test PRIVATE suite_main)
set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/properties_test)
configure_file(invariant_tests.cmake . @ONLY)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/invariant_tests.cmake)

# ...and these test the properties.
chessboard_test(properties_self_test LABEL self-check LIBRARIES suite_main ARGUMENTS --repeatable
  SOURCES board_state_test.cpp generators_test.cpp kit_test.cpp manual_test.cpp references_test.cpp)
set_source_files_properties(manual_test.cpp PROPERTIES
  COMPILE_DEFINITIONS SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Each stops at its first failure, and the rarest fault needs more cases than the default.
chessboard_test(faulty_test LABEL self-check LIBRARIES suite_main ARGUMENTS --repeatable
  SOURCES faulty_test.cpp)
set_tests_properties(faulty_test PROPERTIES ENVIRONMENT RC_PARAMS=max_success=20000)
