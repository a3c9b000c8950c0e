#include "command_line.hpp"

int main(int argc, char** argv) {
  return static_cast<int>(chessboard::cli::run_command(argc, argv));
}
