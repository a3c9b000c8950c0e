#include <algorithm>
#include <cstddef>

#include "overloaded.hpp"
#include "solver/axis.hpp"
#include "solver/colours.hpp"

namespace chessboard {
namespace {

// Lines that are wrong at even places all have one colour, and those at odd places the other.
void list_free_swaps(const Colours& colours, Axis axis, bool start, std::vector<Move>& moves) {
  std::size_t odd = 1;
  for (std::size_t even = 0; even < colours.size(); even += 2) {
    if (colours[even] != start) {
      while (colours[odd] != start) {
        odd += 2;
      }
      moves.emplace_back(LineSwap{axis, std::min(even, odd), std::max(even, odd)});
      odd += 2;
    }
  }
}

// Each place in turn is filled by the nearest line of its colour, which passes only the other.
void list_adjacent_swaps(const Colours& colours, Axis axis, bool start, std::vector<Move>& moves) {
  std::vector<bool> now(colours.size());
  for (std::size_t line = 0; line < now.size(); ++line) {
    now[line] = colours[line];
  }
  for (std::size_t place = 0; place < now.size(); ++place) {
    std::size_t from = place;
    while (now[from] != wanted(start, place)) {
      ++from;
    }
    now[from] = now[place];
    for (; from > place; --from) {
      moves.emplace_back(LineSwap{axis, from - 1, from});
    }
  }
}

}  // namespace

void list_axis_moves(const Board& board, const AxisTrack& track, const AxisPlan& plan,
                     std::vector<Move>& moves) {
  const Colours colours(board, track.axis);
  std::visit(Overloaded{[](Fixed) {},
                        [&](AnyTwo) { list_free_swaps(colours, track.axis, plan.start, moves); },
                        [&](Path) { list_adjacent_swaps(colours, track.axis, plan.start, moves); }},
             track.formula());
}

}  // namespace chessboard
