#include "properties/faulty/faulty.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>

namespace chessboard::properties {

std::span<const FaultySolver> faulty_solvers() {
  static const std::vector<FaultySolver> solvers = [] {
    std::vector<FaultySolver> all = faulty_classic_solvers();
    std::ranges::move(faulty_variant_solvers(), std::back_inserter(all));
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

}  // namespace chessboard::properties
