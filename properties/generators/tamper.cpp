#include "properties/generators/tamper.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "properties/generators/shapes.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties {
namespace {

class Forger {
 public:
  Forger(Choices& choices, const Puzzle& puzzle)
      : choices_(&choices), board_(&puzzle.board), rules_(&puzzle.rules) {}

  /// A claim made from nothing, though with the counts that the board really has.
  Answer invent() {
    switch (choices_->below(5)) {
      case 0:
        return Solution{};
      case 1:
        return OddRectangle{index(Axis::rows), index(Axis::columns), index(Axis::rows),
                            index(Axis::columns)};
      case 2: {
        const Axis axis = any_axis();
        const std::size_t line = choices_->below(board_->lines(axis));
        return UnbalancedLine{axis, line, ones_in(line_of(*board_, axis, line))};
      }
      case 3: {
        const Axis axis = any_axis();
        PinnedLines claim{axis, {stretch(axis), stretch(axis)}};
        const Referee referee(shape_of(*board_), *rules_);
        if (!referee.swaps_cells() && referee.along(axis).graph() != nullptr) {
          const auto parts = referee.along(axis).parts();
          claim.parts = {choices_->pick(parts), choices_->pick(parts)};
          std::ranges::for_each(claim.parts, [&](auto& part) { maybe_repeat_an_item(part); });
        }
        return claim;
      }
      default:
        return UnequalCounts{ones_in(*board_), (cells_in(*board_) + choices_->below(2)) / 2};
    }
  }

  void change(Solution& solution) {
    auto& [rows, columns, cells] = solution.potentials;
    if (solution.potentials == Potentials{} || choices_->one_in(3)) {
      change(solution.moves);
    } else {
      change(*choices_->pick(std::array{&rows, &columns, cells.empty() ? &rows : &cells,
                                        cells.empty() ? &columns : &cells}));
    }
  }
  void change(Nearest& claim) {
    const std::size_t kind = choices_->below(6);
    if (kind == 0) {
      claim.exact = !claim.exact;
    } else if (kind == 1) {
      nudge(claim.wrong_cells);
      claim.wrong_cells_at_least = claim.exact ? claim.wrong_cells : claim.wrong_cells_at_least;
    } else if (kind == 2) {
      // What the moves leave against the other chessboard.
      claim.wrong_cells = claim.wrong_cells_at_least = cells_in(*board_) - claim.wrong_cells;
    } else if (kind == 3) {
      nudge(claim.wrong_cells_at_least);
    } else {
      change(claim.moves);
    }
  }
  void change(Obstruction& obstruction) {
    std::visit([this](auto& kind) { this->change(kind); }, obstruction);
  }

 private:
  void change(std::vector<Move>& moves) {
    const std::size_t kind = moves.empty() ? choices_->below(2) : choices_->below(5);
    if (kind < 2) {
      // Twice the same move still ends on the goal, so only the lower bound can refuse it.
      moves.insert(moves.end(), kind + 1, any_move());
    } else if (kind == 2) {
      moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(any_place(*choices_, moves.size())));
    } else if (kind == 3) {
      choices_->shuffle(moves);
    } else {
      std::visit([&](auto& move) { change(move); }, moves[any_place(*choices_, moves.size())]);
    }
  }
  void change(std::vector<Potential>& potentials) {
    if (potentials.empty() || choices_->one_in(8)) {
      potentials.resize(choices_->below(4),
                        potentials.empty() ? Potential{} : Potential(potentials[0]));
      return;
    }
    Potential& potential = potentials[choices_->below(potentials.size())];
    using Limits = std::numeric_limits<std::int32_t>;
    const std::size_t kind = potential.empty() ? 0 : choices_->below(6);
    if (kind == 0) {
      potential.resize(choices_->below(potential.size() + 2));
    } else if (kind == 1) {
      std::ranges::reverse(potentials);
    } else if (kind == 2) {  // As steep as it takes to prove any number, or as steep as can be.
      const bool extreme = choices_->coin();
      for (std::int32_t& height : potential) {
        const std::int32_t limit = height % 2 == 0 ? Limits::min() : Limits::max();
        height = extreme ? limit : 2 * (height % 1000);
      }
    } else {
      std::int32_t& height = potential[any_place(*choices_, potential.size())];
      height = (height % 100'000'000) + choices_->pick(std::array{-1, -1, 1, 1, 2, -2, 1 << 16});
    }
  }
  void change(LineSwap& swap) { nudge_axis_or(swap.axis, swap.a, swap.b); }
  void change(CellSwap& swap) { nudge(swap.a.row, swap.a.column, swap.b.row, swap.b.column); }
  void change(OddRectangle& claim) { nudge(claim.top, claim.left, claim.bottom, claim.right); }
  void change(UnbalancedLine& claim) { nudge_axis_or(claim.axis, claim.index, claim.ones); }
  void change(UnequalCounts& claim) { nudge(claim.ones, claim.goal_ones); }
  void change(PinnedLines& claim) {
    if (auto& part = claim.parts.at(claim.parts[0].empty() ? 1 : choices_->below(2));
        !part.empty()) {
      maybe_repeat_an_item(part);
      const std::size_t kind = choices_->below(4);
      part.resize(part.size() + (kind == 0 ? 1 : 0), index(claim.axis));
      if (kind == 1) {
        std::erase(part, choices_->pick(part));
      } else if (kind == 2) {
        nudge_axis_or(claim.axis, part[choices_->below(part.size())]);
      }
      return;
    }
    auto& [zero, one] = claim.conflicts;
    nudge_axis_or(claim.axis, zero.first, zero.last, one.first, one.last);
  }

  /// A list that stands for a set means the same in any order, and with an item twice.
  void maybe_repeat_an_item(std::vector<std::size_t>& set) {
    if (choices_->coin()) {
      const std::size_t item = choices_->pick(set);
      set.push_back(item);
      choices_->shuffle(set);
    }
  }

  /// Changes one of the numbers: by one, to another on or just off the board, to the largest, or by
  /// just as much as a narrower integer would not see.
  template <class... Numbers>
  void nudge(Numbers&... numbers) {
    std::size_t countdown = choices_->below(sizeof...(numbers));
    const std::size_t other = index(any_axis());
    const std::uint64_t unseen = std::uint64_t{1} << (8U << choices_->below(3));
    const auto change_if_due = [&](auto& number) {
      if (countdown-- == 0) {
        number = choices_->pick(std::array<std::uint64_t, 6>{
            number + 1, number - 1, other, std::numeric_limits<std::size_t>::max(), number ^ unseen,
            number + unseen});
      }
    };
    (change_if_due(numbers), ...);
  }
  template <class... Numbers>
  void nudge_axis_or(Axis& axis, Numbers&... numbers) {
    if (choices_->one_in(6)) {
      axis = axis == Axis::rows ? Axis::columns : Axis::rows;
    } else {
      nudge(numbers...);
    }
  }

  Axis any_axis() { return choices_->coin() ? Axis::columns : Axis::rows; }
  std::size_t index(Axis axis) { return any_place(*choices_, board_->lines(axis) + 1); }
  /// Often one that no swap leaves: the whole axis, a pin, or all that lies to one side of a pin.
  Stretch stretch(Axis axis) {
    const std::size_t last = board_->lines(axis) - 1;
    const std::size_t pin = rules_->pins(axis).empty() ? last : choices_->pick(rules_->pins(axis));
    const Stretch any = any_stretch(*choices_, last + 1);
    return choices_->pick(std::array<Stretch, 7>{
        {any, any, {0, last}, {0, last}, {pin, pin}, {0, pin}, {pin, last}}});
  }
  Move any_move() {
    if (choices_->one_in(3)) {
      return CellSwap{{index(Axis::rows), index(Axis::columns)},
                      {index(Axis::rows), index(Axis::columns)}};
    }
    const Axis axis = any_axis();
    return LineSwap{axis, index(axis), index(axis)};
  }

  // Several draws stand in one expression above only inside braces, which fix their order.
  Choices* choices_;
  const Board* board_;
  const Rules* rules_;
};

}  // namespace

Answer tampered(Choices& choices, const Puzzle& puzzle, Answer claim) {
  Forger forger(choices, puzzle);
  if (choices.one_in(4)) {
    return forger.invent();
  }
  std::visit([&](auto& kind) { forger.change(kind); }, claim);
  return claim;
}

Nearest tampered(Choices& choices, const Puzzle& puzzle, Nearest claim) {
  Forger(choices, puzzle).change(claim);
  return claim;
}

}  // namespace chessboard::properties
