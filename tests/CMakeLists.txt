chessboard_part("the tests in tests/" NEEDS GTest rapidcheck CLI11 fmt nlohmann_json)
find_package(hwy CONFIG REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# A unittest module that drives the built command, which it finds in $CHESSBOARD.
function(chessboard_python_test file label)
  cmake_path(GET file STEM name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  set_tests_properties(${name} PROPERTIES LABELS "${label}" ENVIRONMENT
    "CHESSBOARD=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/chessboard;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests:${PROJECT_SOURCE_DIR}/properties")
endfunction()

foreach(part library fuzzing readers command audit prover project bench)
  add_subdirectory(${part})
endforeach()
