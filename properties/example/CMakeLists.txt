# A project of its own. Copy this folder to start from.
cmake_minimum_required(VERSION 3.25)
project(own_solver LANGUAGES CXX)

# With -DCHESSBOARD_REPOSITORY=URL it fetches chessboard. Without, it finds an installed copy.
if(CHESSBOARD_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(chessboard GIT_REPOSITORY ${CHESSBOARD_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(chessboard)
else()
  find_package(chessboard CONFIG REQUIRED)
endif()

chessboard_add_checks(own SOURCES checks.cpp PROVE_UP_TO 8)

# The rest is for those who want the invariants among their own GoogleTest tests, or in their own
# fuzz target.
add_executable(own_solver_test own_solver_test.cpp)
target_link_libraries(own_solver_test PRIVATE chessboard::rapidcheck)

include(GoogleTest)
gtest_discover_tests(own_solver_test)

# libFuzzer comes with clang.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_executable(own_solver_fuzz own_solver_fuzz.cpp)
  target_compile_options(own_solver_fuzz PRIVATE -g -fsanitize=fuzzer,address,undefined
    -fno-sanitize-recover=all)
  target_link_options(own_solver_fuzz PRIVATE -fsanitize=fuzzer,address,undefined)
  target_link_libraries(own_solver_fuzz PRIVATE chessboard::properties)
endif()
