cmake_minimum_required(VERSION 3.25)
project(flips LANGUAGES CXX)

if(CHESSBOARD_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(chessboard GIT_REPOSITORY ${CHESSBOARD_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(chessboard)
else()
  find_package(chessboard CONFIG REQUIRED)
endif()

chessboard_add_checks(laws SOURCES laws.cpp PROVE_UP_TO 6)
chessboard_add_checks(oracle SOURCES oracle.cpp PROVE_UP_TO 0)
