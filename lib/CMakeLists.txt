find_package(hwy CONFIG REQUIRED)
find_package(Threads REQUIRED)
add_compile_options(${chessboard_lib_options})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(chessboard STATIC ${sources})
add_library(chessboard::chessboard ALIAS chessboard)
target_compile_features(chessboard PUBLIC cxx_std_20)
target_include_directories(chessboard
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE src)
target_link_libraries(chessboard PRIVATE hwy::hwy Threads::Threads)
if(CHESSBOARD_FUZZ_ENGINE STREQUAL "-fsanitize=fuzzer")
  # Tracing comparisons helps to guess text. On boards it only costs time.
  target_compile_options(chessboard PRIVATE -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
endif()
set_target_properties(chessboard PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(PROJECT_IS_TOP_LEVEL)
  # For the tests, fuzzers and proofs that reach below the public API.
  add_library(chessboard_internals INTERFACE)
  target_include_directories(chessboard_internals INTERFACE src)
  target_link_libraries(chessboard_internals INTERFACE chessboard hwy::hwy)
endif()
