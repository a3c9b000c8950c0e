// sweep [--deep] [--shard I/N]: the library against the oracle on whole universes of boards.

#include <cstddef>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "properties/core/evidence.hpp"
#include "properties/sweep/checks.hpp"
#include "properties/sweep/plan.hpp"

namespace {

struct Options {
  bool deep = false;
  long shard = 1;
  long shards = 1;
};

bool parse(const std::vector<std::string>& arguments, Options& options) {
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (arguments[index] == "--deep") {
      options.deep = true;
      continue;
    }
    if (arguments[index] != "--shard" || ++index == arguments.size()) {
      return false;
    }
    std::istringstream text(arguments[index]);
    char slash = 0;
    if (!(text >> options.shard >> slash >> options.shards) || slash != '/' || !text.eof()) {
      return false;
    }
  }
  return 1 <= options.shard && options.shard <= options.shards;
}

}  // namespace

int main(int argc, char** argv) {
  using namespace chessboard::properties;
  Options options;
  if (!parse({argv + 1, argv + argc}, options)) {
    std::cerr << "usage: sweep [--deep] [--shard I/N], with I from 1 to N\n";
    return 2;
  }
  const auto tasks = options.deep ? sweep::deep_plan() : sweep::usual_plan();
  std::map<std::string, std::uint64_t> boards;
  try {
    for (auto index = static_cast<std::size_t>(options.shard - 1); index < tasks.size();
         index += static_cast<std::size_t>(options.shards)) {
      boards[tasks[index].part] += tasks[index].run();
    }
  } catch (const sweep::Fault& fault) {
    std::cout << fault.what() << "\nreproduce: " << argv[0] << (options.deep ? " --deep" : "")
              << " --shard " << options.shard << '/' << options.shards << '\n';
    return 1;
  }
  for (const auto& [part, count] : boards) {
    std::cout << part << ": " << count << '\n';
    count_evidence("sweep-part", part, count);
  }
}
