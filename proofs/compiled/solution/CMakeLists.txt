# The models become string constants, so that the installed program needs no file beside it.
file(GLOB models CONFIGURE_DEPENDS models/* ../engine/harness.hpp)
chessboard_embed(models.inc ${models})

add_executable(chessboard-prove main.cpp compile.cpp decide.cpp)
target_include_directories(chessboard-prove PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(chessboard-prove PRIVATE CHESSBOARD_CLANG="clang-${CHESSBOARD_LLVM}")
target_compile_options(chessboard-prove PRIVATE -O1)
target_link_libraries(chessboard-prove PRIVATE chessboard_engine)
