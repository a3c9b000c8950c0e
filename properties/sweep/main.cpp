// sweep [--deep] [--shard I/N | --part NAME | --parts]: the library on whole universes of boards.

#include <cstddef>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "properties/core/evidence.hpp"
#include "properties/core/shard.hpp"
#include "properties/sweep/checks.hpp"
#include "properties/sweep/plan.hpp"

int main(int argc, char** argv) {
  using namespace chessboard::properties;
  std::vector<std::string> arguments(argv + 1, argv + argc);
  const bool deep = std::erase(arguments, "--deep") != 0;
  std::vector<sweep::Task> tasks = deep ? sweep::deep_plan() : sweep::usual_plan();
  if (arguments == std::vector<std::string>{"--parts"}) {
    std::set<std::string> parts;
    for (const sweep::Task& task : tasks) {
      std::cout << (parts.insert(task.part).second ? task.part + '\n' : "");
    }
    return 0;
  }
  std::optional<Shard> shard = Shard{};
  if (arguments.size() == 2 && arguments[0] == "--part") {
    std::erase_if(tasks, [&](const sweep::Task& task) { return task.part != arguments[1]; });
  } else if (!arguments.empty()) {
    shard = arguments.size() == 2 && arguments[0] == "--shard" ? parse_shard(arguments[1])
                                                               : std::nullopt;
  }
  if (!shard || tasks.empty()) {
    std::cerr
        << "usage: sweep [--deep] [--shard I/N | --part NAME | --parts], with I from 1 to N\n";
    return 2;
  }
  std::map<std::string, std::uint64_t> boards;
  try {
    for (std::size_t index = shard->number - 1; index < tasks.size(); index += shard->count) {
      boards[tasks[index].part] += tasks[index].run();
    }
  } catch (const sweep::Broken& broken) {
    std::cout << broken.what() << "\nreproduce: " << argv[0] << (deep ? " --deep" : "");
    if (!arguments.empty()) {
      std::cout << ' ' << arguments[0] << " '" << arguments[1] << '\'';
    }
    std::cout << '\n';
    return 1;
  }
  for (const auto& [part, count] : boards) {
    std::cout << part << ": " << count << '\n';
    count_evidence({"swept", part}, count);
  }
}
