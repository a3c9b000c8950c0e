add_library(fuzz_support INTERFACE)
target_include_directories(fuzz_support INTERFACE .)
target_link_libraries(fuzz_support INTERFACE chessboard::properties)
if(CHESSBOARD_FUZZ_ENGINE)
  target_link_libraries(fuzz_support INTERFACE ${CHESSBOARD_FUZZ_ENGINE})
  set(replay_only -runs=0)
else()
  add_library(fuzz_replay_main STATIC support/replay_main.cpp)
  target_include_directories(fuzz_replay_main PRIVATE .)
  target_link_libraries(fuzz_support INTERFACE fuzz_replay_main)
endif()
add_custom_target(fuzz_targets)

add_library(fuzz_differential STATIC support/decode.cpp support/differential.cpp)
target_include_directories(fuzz_differential PUBLIC .)
target_link_libraries(fuzz_differential PUBLIC chessboard_faulty)

if(BUILD_TESTING)
  add_executable(detection EXCLUDE_FROM_ALL support/detection.cpp)
  target_link_libraries(detection PRIVATE fuzz_differential property_runner)
endif()

# NAME.cpp becomes the program fuzz_NAME, and corpus/NAME a test. Further arguments are libraries.
function(fuzz_target name)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support ${ARGN})
  add_dependencies(fuzz_targets fuzz_${name})
  add_test(NAME corpus_${name}
    COMMAND fuzz_${name} ${replay_only} ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  set_tests_properties(corpus_${name} PROPERTIES LABELS corpus)
endfunction()

# Differential: bytes become a puzzle.
fuzz_target(lines fuzz_differential)
fuzz_target(cells fuzz_differential)
fuzz_target(nearest fuzz_differential)
fuzz_target(tamper fuzz_differential)
fuzz_target(vector_code fuzz_differential vector_paths)
fuzz_target(nearest_search chessboard_internals)
if(TARGET chessboard_model_agreement)  # It needs Coq, which a build of the fuzzers alone does not.
  fuzz_target(model fuzz_differential chessboard_model_agreement)
endif()

# Readers: bytes are text.
fuzz_target(read_board chessboard_io)
fuzz_target(read_batch chessboard_io)
fuzz_target(pack_cells chessboard_io chessboard_internals)
fuzz_target(certificate chessboard_certificate)
