# A parent project may have fetched either of these itself.
if(NOT TARGET GTest::gtest_main)
  chessboard_part("chessboard::rapidcheck" NEEDS GTest)
endif()
if(NOT TARGET rapidcheck)
  chessboard_part("chessboard::rapidcheck" NEEDS rapidcheck)
endif()

add_library(chessboard_rapidcheck STATIC generators.cpp property.cpp)
chessboard_unity(chessboard_rapidcheck)
add_library(chessboard::rapidcheck ALIAS chessboard_rapidcheck)
set_target_properties(chessboard_rapidcheck PROPERTIES
  EXPORT_NAME rapidcheck POSITION_INDEPENDENT_CODE ON)
target_include_directories(chessboard_rapidcheck PRIVATE ${PROJECT_SOURCE_DIR})
# GoogleTest's main comes last, so a program with a main of its own keeps that.
target_link_libraries(chessboard_rapidcheck
  PUBLIC chessboard::properties rapidcheck GTest::gtest GTest::gtest_main)
if(TARGET rapidcheck_gtest)
  target_link_libraries(chessboard_rapidcheck PUBLIC $<BUILD_INTERFACE:rapidcheck_gtest>)
endif()
if(PROJECT_IS_TOP_LEVEL)
  target_compile_options(chessboard_rapidcheck PRIVATE -O1)  # More only makes the build slower.
endif()
