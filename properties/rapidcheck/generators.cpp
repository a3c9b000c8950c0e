#include "properties/rapidcheck/generators.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include "properties/generators/boards.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/generators/shrink.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::gen {
namespace {

using namespace properties;

/// The room above the least side doubles with every third step of RapidCheck's size: 3 at size 0,
/// 130 from size 18, and the longest boards from size 51.
Range at_size(Range range, int size) {
  const std::size_t room = std::size_t{3} << std::clamp(size / 3, 0, 30);
  range.max_side = std::min(range.max_side, range.min_side + room);
  return range;
}

Range checked(Range range) {
  range.min_side = std::max<std::size_t>(range.min_side, 1);
  if (range.min_side > range.max_side) {
    throw std::invalid_argument("the range holds no board");
  }
  return range;
}

/// An rc::Seq asks for its next element by a call.
struct SimplerPuzzles {
  Simplifications simpler;
  rc::Maybe<Puzzle> operator()() {
    std::optional<Puzzle> next = simpler.next();
    return next ? rc::Maybe<Puzzle>(std::move(*next)) : rc::Nothing;
  }
};

using IsOfKind = bool (*)(const Board&);

bool is_any(const Board& /*board*/) { return true; }
bool is_solvable(const Board& board) { return plain_count(board, {}).has_value(); }

// A flipped cell is a corner of every odd rectangle. Without one, inverting a line of one kind does
// the same to the counts as inverting any other of that kind.
bool is_near_miss(const Board& board) {
  const auto [rows, columns] = shape_of(board);
  std::vector<std::pair<Stretch, Stretch>> mends;
  for (const char kind : {'0', '1'}) {
    const std::size_t row = std::min(first_cells(board, Axis::rows).find(kind), rows - 1);
    const std::size_t column = std::min(first_cells(board, Axis::columns).find(kind), columns - 1);
    mends.push_back({{row, row}, {0, columns - 1}});
    mends.push_back({{0, rows - 1}, {column, column}});
  }
  const Board even = product(first_cells(board, Axis::rows),
                             board.at(0, 0) ? inverse(first_cells(board, Axis::columns))
                                            : first_cells(board, Axis::columns));
  for (std::size_t cell = 0; cell < rows * columns && mends.size() == 4; ++cell) {
    const std::size_t r = cell / columns;
    const std::size_t c = cell % columns;
    if (board.at(r, c) != even.at(r, c)) {
      mends.insert(mends.end(),
                   {{{0, 0}, {0, 0}}, {{r, r}, {0, 0}}, {{0, 0}, {c, c}}, {{r, r}, {c, c}}});
    }
  }
  return !is_solvable(board) && std::ranges::any_of(mends, [&](const auto& mend) {
    Board mended = board;
    flip_block(mended, mend.first, mend.second);
    return is_solvable(mended);
  });
}

Puzzle draw_solvable(Choices& choices, Family /*family*/, const Range& range) {
  const Shape shape = any_shape(choices, range);
  return {properties::solvable_board(choices, shape)};
}

Puzzle draw_near_miss(Choices& choices, Family family, const Range& range) {
  while (true) {
    Board board = draw_solvable(choices, family, range).board;
    const auto [row, column] = any_cell(choices, shape_of(board));
    const std::size_t kind = choices.below(4);
    flip_block(board, kind == 0 ? Stretch{0, board.rows() - 1} : Stretch{row, row},
               kind == 1 ? Stretch{0, board.columns() - 1} : Stretch{column, column});
    if (!is_solvable(board)) {
      return {std::move(board)};
    }
  }
}

// rc::gen::inRange seldom reaches the end of its range, so RapidCheck only supplies a seed.
rc::Gen<Puzzle> puzzles_of_kind(const Domain& domain, IsOfKind is_of_kind) {
  const auto simpler = [range = domain.range, is_of_kind](const Puzzle& puzzle) {
    return rc::seq::filter(rc::Seq<Puzzle>(SimplerPuzzles{{puzzle, range}}),
                           [=](const Puzzle& other) { return is_of_kind(other.board); });
  };
  return [=](const rc::Random& random, int size) {
    SeededChoices choices(rc::Random(random).next());
    return rc::shrinkable::shrinkRecur(
        any_puzzle(choices, {domain.families, at_size(domain.range, size), domain.draw}), simpler);
  };
}

rc::Gen<Board> boards_of_kind(const Range& range, Draw* draw, IsOfKind is_of_kind) {
  return rc::gen::map(puzzles_of_kind({{Family::classic}, checked(range), draw}, is_of_kind),
                      [](Puzzle puzzle) { return std::move(puzzle.board); });
}

/// The classic rules, and then these with one thing less.
rc::Seq<Rules> simpler_rules(const Rules& rules) {
  std::vector<Rules> simpler = with_one_rule_less(rules);
  simpler.insert(simpler.begin(), {Rules{}, rules});
  simpler[1].target.reset();
  std::erase(simpler, rules);
  return rc::seq::fromContainer(std::move(simpler));
}

rc::Gen<Rules> rules_among(const Board& board, const std::vector<Family>& families) {
  validate(board, {});
  return [=](const rc::Random& random, int /*size*/) {
    SeededChoices choices(rc::Random(random).next());
    const Family family = choices.pick(families);
    Rules drawn = any_puzzle(choices, family, shape_of(board)).rules;
    if (drawn.target) {
      drawn.target =
          choices.one_in(4) ? any_board(choices, shape_of(board)) : shuffled_cells(choices, board);
    }
    return rc::shrinkable::shrinkRecur(std::move(drawn), &simpler_rules);
  };
}

}  // namespace

rc::Gen<Puzzle> puzzle(const Domain& domain) {
  return puzzles_of_kind({domain.families, checked(domain.range), domain.draw}, is_any);
}

rc::Gen<Board> board(const Range& range) { return boards_of_kind(range, usual_puzzle, is_any); }

rc::Gen<Board> solvable_board(const Range& range) {
  return boards_of_kind(range, draw_solvable, is_solvable);
}

rc::Gen<Board> near_miss(const Range& range) {
  if (range.max_side < 2) {
    throw std::invalid_argument("the range holds no near miss: a single cell is a chessboard");
  }
  return boards_of_kind(range, draw_near_miss, is_near_miss);
}

rc::Gen<Rules> rules(const Board& board) {
  using enum Family;
  return rules_among(board,
                     {classic, constrained, constrained, cells_to_target, cells_to_chessboard});
}

rc::Gen<Rules> graph_rules(const Board& board) {
  return rules_among(board, {Family::listed_pairs, Family::adjacent_cells});
}

}  // namespace chessboard::gen
