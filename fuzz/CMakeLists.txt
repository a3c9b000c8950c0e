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

# NAME.cpp becomes the program fuzz_NAME, and corpus/NAME a test. Further arguments are libraries.
function(fuzz_target name)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support ${ARGN})
  add_dependencies(fuzz_targets fuzz_${name})
  add_test(NAME corpus_${name}
    COMMAND fuzz_${name} ${replay_only} ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  set_tests_properties(corpus_${name} PROPERTIES LABELS corpus)
endfunction()

