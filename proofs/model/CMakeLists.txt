chessboard_part("the model extracted from Coq" PROGRAMS coqc ocamlopt)
execute_process(COMMAND ${ocamlopt_PROGRAM} -where
  OUTPUT_VARIABLE ocaml_headers OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

# Both compilers write beside their input, so they work on copies. These files hold no proofs.
set(coq ${PROJECT_SOURCE_DIR}/proofs/coq)
set(inputs ${coq}/Spec.v ${coq}/Vocabulary.v ${coq}/Solver.v ${coq}/Circuit.v
  ${coq}/GraphSpec.v ${coq}/Checker.v
  ${CMAKE_CURRENT_SOURCE_DIR}/Extract.v ${CMAKE_CURRENT_SOURCE_DIR}/bridge.ml)
set(compile ${coqc_PROGRAM} -q -R . Chessboard)
add_custom_command(OUTPUT ocaml_model.o
  COMMAND ${CMAKE_COMMAND} -E copy ${inputs} .
  COMMAND ${compile} Spec.v
  COMMAND ${compile} Vocabulary.v
  COMMAND ${compile} Solver.v
  COMMAND ${compile} Circuit.v
  COMMAND ${compile} GraphSpec.v
  COMMAND ${compile} Checker.v
  COMMAND ${compile} Extract.v
  # Coq writes the old name of OCaml's standard library.
  COMMAND ${ocamlopt_PROGRAM} -inline 200 -alert -deprecated -output-complete-obj -o ocaml_model.o
    extracted.mli extracted.ml bridge.ml
  DEPENDS ${inputs}
  COMMENT "Extracting the proved solver from Coq"
  VERBATIM)

add_library(chessboard_model STATIC claim.cpp invariant.cpp model.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/ocaml_model.o)
target_include_directories(chessboard_model SYSTEM PRIVATE ${ocaml_headers})
target_link_libraries(chessboard_model PUBLIC chessboard::properties PRIVATE m ${CMAKE_DL_LIBS})

if(TARGET suite_main)
  chessboard_test(model_test LABEL model SOURCES model_test.cpp LIBRARIES chessboard_model suite_main
    ARGUMENTS --repeatable --gtest_filter=Model.*)
  add_test(NAME coq-model COMMAND model_test --repeatable --gtest_filter=Library.coq_model)
  set_tests_properties(coq-model PROPERTIES LABELS model SKIP_RETURN_CODE 77)
endif()
