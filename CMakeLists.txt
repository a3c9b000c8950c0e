cmake_minimum_required(VERSION 3.25)
project(chessboard VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Verified solver for the puzzle of swapping lines until a board is a chessboard")

# A parent project gets the library alone, and keeps its own flags.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(lib)
  return()
endif()

option(BUILD_TESTING "Build the tests, fuzz targets, benchmarks and proofs" ON)
option(CHESSBOARD_COVERAGE "Measure the coverage of lib/ (clang)" OFF)
set(CHESSBOARD_SANITIZE "" CACHE STRING "What to pass to -fsanitize=")
set(CHESSBOARD_FUZZ_ENGINE "" CACHE STRING
  "How to link a fuzzing engine; without one the fuzz targets only replay files")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12[.]")
  add_compile_options(-Wno-restrict)  # g++ 12 raises it falsely on "text" + std::string.
endif()
if(CHESSBOARD_SANITIZE)
  add_compile_options(-fsanitize=${CHESSBOARD_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${CHESSBOARD_SANITIZE})
endif()
if(CHESSBOARD_COVERAGE)
  set(chessboard_lib_options -fprofile-instr-generate -fcoverage-mapping -fcoverage-mcdc)
  add_link_options(-fprofile-instr-generate)
endif()
if(CHESSBOARD_FUZZ_ENGINE STREQUAL "-fsanitize=fuzzer")
  # The code under test guides the fuzzers; guidance from its judges would only slow them.
  set(chessboard_lib_options -fsanitize=fuzzer-no-link)
endif()

if(BUILD_TESTING)
  enable_testing()
  find_package(GTest CONFIG REQUIRED)
  find_package(rapidcheck CONFIG REQUIRED)

  # One GoogleTest program, which is one ctest test. `./run verify` and `./run mutate` choose
  # programs by their label.
  function(chessboard_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "LABEL" "SOURCES;LIBRARIES")
    add_executable(${name} ${test_SOURCES})
    target_link_libraries(${name} PRIVATE ${test_LIBRARIES} GTest::gtest_main)
    target_compile_options(${name} PRIVATE -O1)  # More only makes the build slower.
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES LABELS "${test_LABEL}")
  endfunction()
endif()

add_subdirectory(lib)
add_subdirectory(properties)
add_subdirectory(cli)
if(BUILD_TESTING)
  add_subdirectory(proofs)
  add_subdirectory(tests)
endif()
if(BUILD_TESTING OR CHESSBOARD_FUZZ_ENGINE)
  add_subdirectory(fuzz)
endif()
include(install.cmake)
