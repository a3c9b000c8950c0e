# A project of its own. Copy this folder to start from.
cmake_minimum_required(VERSION 3.25)
project(own_solver LANGUAGES CXX)

find_package(chessboard CONFIG REQUIRED)
find_package(GTest CONFIG REQUIRED)

add_executable(own_solver_test own_solver_test.cpp)
target_link_libraries(own_solver_test PRIVATE chessboard::properties GTest::gtest_main)
