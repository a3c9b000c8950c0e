add_library(fuzz_support OBJECT support/sanitizer_options.cpp)
target_include_directories(fuzz_support PUBLIC .)
target_link_libraries(fuzz_support PUBLIC chessboard::properties)
add_library(puzzle_target OBJECT support/puzzle_target.cpp)
target_include_directories(puzzle_target PRIVATE .)
target_link_libraries(puzzle_target PUBLIC chessboard_self_tests)
if(CHESSBOARD_FUZZ_ENGINE)
  target_link_libraries(fuzz_support INTERFACE ${CHESSBOARD_FUZZ_ENGINE})
  set(replay_only -runs=0)
else()
  target_sources(fuzz_support PRIVATE support/replay_main.cpp)
endif()
add_custom_target(fuzz_targets)

# NAME.cpp becomes the program fuzz_NAME, and corpus/NAME a test. `./run verify fuzz` gives it RUNS
# inputs: a count and not a time, so that every machine reaches the same number of cases.
function(fuzz_target name runs)
  add_executable(fuzz_${name} ${name}.cpp)
  # Of an inline function the linker keeps the first copy. That of the properties is not
  # instrumented, which makes every reference several times faster.
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support chessboard::properties ${ARGN})
  add_dependencies(fuzz_targets fuzz_${name})
  set(corpus ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  add_test(NAME corpus_${name} COMMAND fuzz_${name} ${replay_only} ${corpus})
  set_tests_properties(corpus_${name} PROPERTIES LABELS corpus)

  file(STRINGS puzzle.flags flags REGEX ^-)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}.dict)
    file(STRINGS text.flags flags REGEX ^-)
    list(APPEND flags -dict=${CMAKE_CURRENT_SOURCE_DIR}/${name}.dict)
  endif()
  set(work ${PROJECT_SOURCE_DIR}/build/fuzzing)
  add_test(NAME fuzz_${name} CONFIGURATIONS verify
    COMMAND sh -c [[exec "$@" -seed=$CHESSBOARD_FUZZ_SEED]] - $<TARGET_FILE:fuzz_${name}> ${flags}
      -runs=${runs} -print_funcs=0 -artifact_prefix=${work}/findings/${name}/ ${work}/verify/${name} ${corpus})
  set_tests_properties(fuzz_${name} PROPERTIES ENVIRONMENT LLVM_PROFILE_FILE=${work}/verify/${name}.profraw)
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS puzzle.flags text.flags)

# The bytes are a puzzle.
fuzz_target(lines 6000 puzzle_target)
fuzz_target(cells 3000 puzzle_target)
fuzz_target(graphs 6000 puzzle_target)
fuzz_target(general_method 3000 puzzle_target)
fuzz_target(nearest 9000 puzzle_target)
fuzz_target(tamper 3000 puzzle_target)
fuzz_target(vector_code 2000 puzzle_target)
if(TARGET chessboard_model)  # It needs Coq.
  fuzz_target(model 6000 puzzle_target chessboard_model)
endif()

set_tests_properties(fuzz_nearest fuzz_graphs PROPERTIES COST 20)  # They must not start last.

# It is built by the preset `thread`, and stands here so that ctest shares out the cores.
add_test(NAME threads CONFIGURATIONS verify COMMAND ${PROJECT_SOURCE_DIR}/build/thread/bin/threads)
set_tests_properties(threads PROPERTIES COST 10 ENVIRONMENT TSAN_OPTIONS=halt_on_error=1)

# The bytes are a program, which runs both natively and on the engine of the proofs.
if(BUILD_TESTING AND TARGET chessboard_prover)
  enable_language(ASM)
  add_library(fuzz_subjects MODULE support/calculator.cpp support/sequence.cpp support/instructions.s)
  target_compile_options(fuzz_subjects PRIVATE -O2 -fno-sanitize=all)
  set_source_files_properties(support/instructions.s PROPERTIES COMPILE_OPTIONS -w)  # Most options are not for it.
  target_link_options(fuzz_subjects PRIVATE -fno-sanitize=all)
  add_library(against_processor OBJECT support/processor.cpp)
  target_include_directories(against_processor PRIVATE .)
  target_link_libraries(against_processor PUBLIC chessboard_prover chessboard::properties)
  target_compile_definitions(against_processor INTERFACE SUBJECTS="$<TARGET_FILE:fuzz_subjects>")
  fuzz_target(interpreter 1000 against_processor)
  fuzz_target(instructions 2000 against_processor)
  add_dependencies(fuzz_interpreter fuzz_subjects)
  add_dependencies(fuzz_instructions fuzz_subjects)
endif()

# The bytes are text.
if(TARGET chessboard_certificate)
  find_package(hwy CONFIG REQUIRED)
  fuzz_target(read_board 15000 chessboard_io)
  fuzz_target(read_batch 6000 chessboard_io)
  fuzz_target(pack_cells 30000 chessboard_io hwy::hwy)
  fuzz_target(certificate 15000 chessboard_certificate)
endif()
