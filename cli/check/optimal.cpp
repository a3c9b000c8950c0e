#include "check/optimal.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/reference/planted_nearest.hpp"
#include "show/words.hpp"

namespace chessboard::cli {

Flaw find_better(const Board& board, const Rules& rules, const Nearest& claim) {
  using namespace properties;
  const Nearness claimed = interval_of(claim).at_most;
  Interval known = planted_nearest(board, rules);
  if (!known.is_exact() && exhaustive_work(shape_of(board), rules) <= max_exhaustive_work) {
    known = exactly(exhaustive_nearest(board, rules));
  }
  if (known.at_most < claimed) {
    return fmt::format("it is not the least: {} can leave {}", counted(known.at_most.swaps, "swap"),
                       counted(known.at_most.wrong_cells, "wrong cell"));
  }
  if (!known.is_exact()) {
    throw std::length_error(fmt::format(
        "this {} board is too large for --optimal, which tries every outcome of one axis. It takes "
        "{}, and longer boards with fewer lines that may move",
        describe_size(board), has_graph(rules) ? "20 x 200" : "26 x 26"));
  }
  return std::nullopt;
}

}  // namespace chessboard::cli
