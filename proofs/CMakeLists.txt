# The target `proofs` runs every prover. Each leaves the rows of what it proved in proved/NAME.tsv,
# and its other words in proved/NAME.log.
add_custom_target(proofs)
function(chessboard_proof name)
  cmake_parse_arguments(PARSE_ARGV 1 proof "" "" "COMMAND;DEPENDS")
  set(rows ${PROJECT_BINARY_DIR}/proved/${name}.tsv)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/proved)
  add_custom_command(OUTPUT ${rows} DEPENDS ${proof_DEPENDS} COMMENT "Proving: ${name}" VERBATIM
    COMMAND ${CMAKE_COMMAND} -E rm -f ${rows}
    COMMAND ${proof_COMMAND} > ${rows}.part 2> ${PROJECT_BINARY_DIR}/proved/${name}.log
    COMMAND ${CMAKE_COMMAND} -E rename ${rows}.part ${rows})
  add_custom_target(proof_${name} DEPENDS ${rows})
  add_dependencies(proofs proof_${name})
endfunction()

add_subdirectory(model)
add_subdirectory(smt)
add_subdirectory(compiled/library)

if(CHESSBOARD_SANITIZE OR CHESSBOARD_COVERAGE OR CHESSBOARD_FUZZ_ENGINE)
  return()
endif()
chessboard_part("the Coq proofs" PROGRAMS coqc make)
# This file is never made, so the script always runs. It rebuilds only what has changed.
add_custom_command(OUTPUT always COMMAND ${CMAKE_COMMAND} -E true COMMENT "Looking for changes in Coq")
set_source_files_properties(always PROPERTIES SYMBOLIC ON)
chessboard_proof(coq DEPENDS always
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/coq/check.sh ${PROJECT_BINARY_DIR}/coq)
add_test(NAME coq_controls
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/coq/controls.sh ${PROJECT_BINARY_DIR}/coq)
set_tests_properties(coq_controls PROPERTIES LABELS coq)
