#include "properties/checks/subjects.hpp"

#include <algorithm>
#include <set>

#include "properties/core/memory.hpp"
#include "properties/guard/guard.hpp"
#include "properties/guard/worker.hpp"
#include "properties/invariants/catalogue.hpp"

namespace chessboard::properties {

std::vector<Check> Subject::checks() const {
  if (law == nullptr) {
    static std::set<std::string> names;  // A check only views its name.
    std::vector<Check> all = checks_of(remembered(timed(solver)));
    for (Check& check : all) {
      check.name = *names.insert(text_of(name, '.', check.name)).first;
    }
    return all;
  }
  const Range& range = solver.range;
  const Domain domain{solver.families,
                      {std::max<std::size_t>(range.min_side, 1),
                       std::min(range.max_side, max_lines), range.square}};
  const auto solves_our_puzzle = [](const Subject& other) {
    return takes(other.solver, Family::classic);
  };
  const auto outcome = [holds = law](const Puzzle& puzzle) {
    const Cells cells = puzzle.board.to_cells();
    const TimedCall call;
    return holds(cells) ? held() : broken("it does not hold");
  };
  return std::vector(domain.empty() ? 0 : 1,
                     Check{.name = name,
                           .statement = "",
                           .domain = domain,
                           .shows_right_answer = std::ranges::any_of(subjects(), solves_our_puzzle),
                           .law = outcome});
}

}  // namespace chessboard::properties
