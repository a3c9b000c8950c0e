#include "properties/faulty/faulty.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <string>

#include "properties/core/text.hpp"

namespace chessboard::properties {

std::span<const FaultySolver> faulty_solvers() {
  static const std::vector<FaultySolver> solvers = [] {
    std::vector<FaultySolver> all = faulty_classic_solvers();
    std::ranges::move(faulty_variant_solvers(), std::back_inserter(all));
    std::ranges::move(faulty_graph_solvers(), std::back_inserter(all));
    std::ranges::move(faulty_needle_solvers(), std::back_inserter(all));
    return all;
  }();
  return solvers;
}

const FaultySolver& faulty_solver_named(std::string_view name) {
  const auto found = std::ranges::find(faulty_solvers(), name, &FaultySolver::name);
  if (found == faulty_solvers().end()) {
    throw std::out_of_range("no faulty solver is called " + std::string(name));
  }
  return *found;
}

Nearest finished(Nearest found) {
  if (!found.exact) {
    throw std::runtime_error(text_of("with ample time the search gave ", found));
  }
  return found;
}

Nearest exact_nearest(const Board& board, const Rules& rules) {
  int slices = 1000;  // Many times what the hardest generated puzzle needs.
  return finished(nearest(board, rules, [&] { return --slices > 0; }));
}

const FaultySolver* faulty_solver_under_test() {
  const char* const name = std::getenv("CHESSBOARD_FAULTY");
  if (name == nullptr || *name == '\0') {
    return nullptr;
  }
  try {
    return &faulty_solver_named(name);
  } catch (const std::out_of_range& error) {
    const std::ios_base::Init streams;  // This may run before main.
    std::cerr << "CHESSBOARD_FAULTY: " << error.what() << ". There are:\n";
    for (const FaultySolver& faulty : faulty_solvers()) {
      std::cerr << "  " << faulty.name << '\n';
    }
    std::exit(2);
  }
}

}  // namespace chessboard::properties
