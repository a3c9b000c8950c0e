foreach(topic answers batch check described explain graphs stopping svg system usage)
  chessboard_python_test(test_command_${topic}.py command)
endforeach()

chessboard_test(certificate_test LABEL examples
  SOURCES certificate_test.cpp LIBRARIES chessboard_certificate)

file(GLOB sources CONFIGURE_DEPENDS laws/*.cpp)
add_executable(command_laws ${sources})
target_link_libraries(command_laws PRIVATE chessboard_command chessboard_sweep nlohmann_json::nlohmann_json)
target_compile_options(command_laws PRIVATE -O1)
chessboard_unity(command_laws)
chessboard_sweep_tests(command_laws 3)
