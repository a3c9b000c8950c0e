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
target_compile_options(chessboard PRIVATE ${chessboard_no_tracing})
if(CHESSBOARD_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # No number may wrap or lose bits unless it says so: by a cast, or by CHESSBOARD_WRAPS.
  target_compile_options(chessboard PRIVATE -fsanitize=unsigned-integer-overflow,implicit-conversion
    -fno-sanitize-recover=all -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/not_ours.txt)
endif()
if(CHESSBOARD_SANITIZE AND CHESSBOARD_FUZZ_ENGINE)
  # The sanitizers make even `operator[]` look too large to inline.
  target_compile_options(chessboard PRIVATE "SHELL:-mllvm -inlinehint-threshold=900" "SHELL:-mllvm -inline-threshold=450")
  # `./run verify` names a file for these counts, and reports the lines that the fuzzers reached.
  target_compile_options(chessboard PRIVATE -fprofile-instr-generate=/dev/null -fcoverage-mapping)
  target_link_options(chessboard INTERFACE -fprofile-instr-generate)
endif()
chessboard_unity(chessboard)
set_target_properties(chessboard PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(PROJECT_IS_TOP_LEVEL)
  # For the tests, fuzzers and proofs that reach below the public API.
  add_library(chessboard_internals INTERFACE)
  target_include_directories(chessboard_internals INTERFACE src)
  target_link_libraries(chessboard_internals INTERFACE chessboard hwy::hwy)
endif()
