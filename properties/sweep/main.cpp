// sweep [--deep] [--shard I/N | --part NAME | --parts]: the library on whole universes of boards.

#include <string>
#include <vector>

#include "properties/sweep/plan.hpp"

int main(int argc, char** argv) {
  using namespace chessboard::properties::sweep;
  std::vector<std::string> arguments(argv + 1, argv + argc);
  return std::erase(arguments, "--deep") != 0
             ? run(deep_plan(), argv[0] + std::string(" --deep"), arguments)
             : run(usual_plan(), argv[0], arguments);
}
