add_library(property_runner STATIC property.cpp)
target_link_libraries(property_runner PUBLIC chessboard::properties rapidcheck GTest::gtest)

add_library(vector_paths STATIC vector_paths.cpp)
target_link_libraries(vector_paths PUBLIC chessboard::properties PRIVATE chessboard_internals)

# These judge the library...
chessboard_test(properties_test LABEL properties
  SOURCES invariants_test.cpp board_state_test.cpp vector_test.cpp census_test.cpp
  LIBRARIES property_runner vector_paths)

# ...and these judge the properties.
chessboard_test(properties_self_test LABEL self-check
  SOURCES generators_test.cpp faulty_test.cpp
  LIBRARIES property_runner chessboard_faulty)
