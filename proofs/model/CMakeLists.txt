find_program(COQC coqc REQUIRED)
find_program(OCAMLOPT ocamlopt REQUIRED)
execute_process(COMMAND ${OCAMLOPT} -where
  OUTPUT_VARIABLE ocaml_headers OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

# Both compilers write beside their input, so they work on copies. These files hold no proofs.
set(coq ${PROJECT_SOURCE_DIR}/proofs/coq)
set(inputs ${coq}/Spec.v ${coq}/Vocabulary.v ${coq}/Solver.v
  ${CMAKE_CURRENT_SOURCE_DIR}/Extract.v ${CMAKE_CURRENT_SOURCE_DIR}/bridge.ml)
set(compile ${COQC} -q -R . Chessboard)
add_custom_command(OUTPUT ocaml_model.o
  COMMAND ${CMAKE_COMMAND} -E copy ${inputs} .
  COMMAND ${compile} Spec.v
  COMMAND ${compile} Vocabulary.v
  COMMAND ${compile} Solver.v
  COMMAND ${compile} Extract.v
  COMMAND ${OCAMLOPT} -inline 200 -output-complete-obj -o ocaml_model.o
    extracted.mli extracted.ml bridge.ml
  DEPENDS ${inputs}
  COMMENT "Extracting the proved solver from Coq"
  VERBATIM)

add_library(chessboard_model STATIC model.cpp ${CMAKE_CURRENT_BINARY_DIR}/ocaml_model.o)
target_include_directories(chessboard_model PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(chessboard_model SYSTEM PRIVATE ${ocaml_headers})
target_link_libraries(chessboard_model PUBLIC chessboard PRIVATE m ${CMAKE_DL_LIBS})

add_library(chessboard_model_agreement STATIC agreement.cpp)
target_link_libraries(chessboard_model_agreement PUBLIC chessboard_model chessboard::properties)

chessboard_test(model_test LABEL properties SOURCES model_test.cpp
  LIBRARIES chessboard_model_agreement property_runner)
