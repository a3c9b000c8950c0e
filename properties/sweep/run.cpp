#include "properties/sweep/run.hpp"

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <map>
#include <optional>
#include <set>

#include "properties/core/evidence.hpp"
#include "properties/core/shard.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {

int run(std::vector<Task> tasks, const std::string& program,
        const std::vector<std::string>& arguments) {
  if (arguments == std::vector<std::string>{"--parts"}) {
    std::set<std::string> parts;
    for (const Task& task : tasks) {
      std::cout << (parts.insert(task.part).second ? task.part + '\n' : "");
    }
    return 0;
  }
  std::optional<Shard> shard = Shard{};
  if (arguments.size() == 2 && arguments[0] == "--part") {
    std::erase_if(tasks, [&](const Task& task) { return task.part != arguments[1]; });
  } else if (!arguments.empty()) {
    shard = arguments.size() == 2 && arguments[0] == "--shard" ? parse_shard(arguments[1])
                                                               : std::nullopt;
  }
  if (!shard || tasks.empty()) {
    std::cerr << "usage: " << program
              << " [--shard I/N | --part NAME | --parts], with I from 1 to N\n";
    return 2;
  }
  std::map<std::string, std::uint64_t> boards;
  try {
    for (std::size_t index = shard->number - 1; index < tasks.size(); index += shard->count) {
      boards[tasks[index].part] += tasks[index].run();
    }
  } catch (const Broken& broken) {
    std::cout << broken.what() << "\nreproduce: " << program;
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
  return 0;
}

}  // namespace chessboard::properties::sweep
