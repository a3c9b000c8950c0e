add_library(property_runner STATIC property.cpp)
target_link_libraries(property_runner PUBLIC chessboard::properties rapidcheck GTest::gtest)
target_compile_options(property_runner PRIVATE -O1)

# These judge the library...
chessboard_test(properties_test LABEL properties
  SOURCES invariants_test.cpp board_state_test.cpp vector_test.cpp census_test.cpp
  LIBRARIES property_runner vector_paths)

# ...and these judge the properties.
chessboard_test(properties_self_test LABEL self-check
  SOURCES generators_test.cpp faulty_test.cpp manual_test.cpp
  LIBRARIES property_runner chessboard_faulty)
set_source_files_properties(manual_test.cpp PROPERTIES
  COMPILE_DEFINITIONS SOURCE_DIR="${PROJECT_SOURCE_DIR}")
