#include "properties/generators/shrink.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>
#include <vector>

#include "properties/core/rule_table.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/generators/shapes.hpp"

namespace chessboard::properties {
namespace {

using Series = Simplifications::Series;
using SharedPuzzle = std::shared_ptr<const Puzzle>;

constexpr std::size_t most_fresh_shapes = 200;

/// `count` lines from line `first` on.
struct Cut {
  std::size_t first = 0;
  std::size_t count = 0;

  [[nodiscard]] std::size_t source(std::size_t line) const {
    return line < first ? line : line + count;
  }
  [[nodiscard]] bool takes(std::size_t line) const { return first <= line && line - first < count; }
  [[nodiscard]] std::size_t after(std::size_t line) const {
    return line < first ? line : line - count;
  }

  void apply(Pins& pins) const {
    std::erase_if(pins, [&](std::size_t pin) { return takes(pin); });
    std::ranges::for_each(pins, [&](std::size_t& pin) { pin = after(pin); });
  }
  void apply(Pairs& pairs) const {
    if (pairs) {
      std::erase_if(*pairs, [&](LinePair pair) { return takes(pair.a) || takes(pair.b); });
      std::ranges::for_each(*pairs, [&](LinePair& pair) { pair = {after(pair.a), after(pair.b)}; });
    }
  }
};

void cut_rules(Rules& rules, Cut rows, Cut columns) {
  const auto cut = [&](const auto& rule, auto& lines) {
    (rule.axis == Axis::rows ? rows : columns).apply(lines);
  };
  for_each_rule_of<Pins>(rules, cut);
  for_each_rule_of<Pairs>(rules, cut);
}

Puzzle without(Puzzle puzzle, Cut rows, Cut columns) {
  const auto cut = [&](const Board& board) {
    return board_of({board.rows() - rows.count, board.columns() - columns.count},
                    [&](std::size_t row, std::size_t column) {
                      return board.at(rows.source(row), columns.source(column));
                    });
  };
  change_boards(puzzle, cut);
  cut_rules(puzzle.rules, rows, columns);
  return puzzle;
}

/// Where `count` of so many lines may be cut. A long side loses only large pieces, from its ends:
/// each try is slow there, and a few lines fewer would make it no easier to read.
std::vector<std::size_t> starts_of_cuts(std::size_t lines, std::size_t count) {
  if (count >= lines || (lines > max_short_side && count < lines / 16)) {
    return {};
  }
  std::vector<std::size_t> starts{lines - count};
  for (std::size_t first = 0; first < (lines > max_short_side ? 1 : lines - count); ++first) {
    starts.push_back(first);
  }
  return starts;
}

// Even counts come first: lines that go in pairs leave the others their parity.
Series cuts(const SharedPuzzle& puzzle, const Range& range) {
  const Shape shape = shape_of(puzzle->board);
  std::vector<std::pair<Cut, Cut>> all;
  const auto add = [&](Cut rows, Cut columns) {
    if (fits(range, {shape.rows - rows.count, shape.columns - columns.count})) {
      all.emplace_back(rows, columns);
    }
  };
  for (auto count = std::bit_floor(std::max(shape.rows, shape.columns)); count > 0; count /= 2) {
    for (const std::size_t first : starts_of_cuts(std::min(shape.rows, shape.columns), count)) {
      add({first, count}, {first, count});
    }
    for (const std::size_t first : starts_of_cuts(shape.rows, count)) {
      add({first, count}, {});
    }
    for (const std::size_t first : starts_of_cuts(shape.columns, count)) {
      add({}, {first, count});
    }
  }
  return {all.size(),
          [=](std::size_t index) { return without(*puzzle, all[index].first, all[index].second); }};
}

Series looser(const SharedPuzzle& puzzle, const FamilyEntry& family) {
  const auto all = std::make_shared<const std::vector<Rules>>(
      family.simpler_rules == nullptr ? std::vector<Rules>{} : family.simpler_rules(puzzle->rules));
  return {all->size(),
          [=](std::size_t index) { return Puzzle{puzzle->board, (*all)[index], puzzle->nearest}; }};
}

/// The list without each item in turn, or of many items each sixteenth of them.
template <class Item>
std::vector<std::vector<Item>> shorter_lists(const std::vector<Item>& items) {
  std::vector lists(items.size() <= max_short_side ? items.size() : 16, items);
  const auto start = [&](std::size_t part) {
    return static_cast<std::ptrdiff_t>(part * items.size() / lists.size());
  };
  for (std::size_t part = 0; part < lists.size(); ++part) {
    lists[part].erase(lists[part].begin() + start(part), lists[part].begin() + start(part + 1));
  }
  return lists;
}

/// The puzzle cut or padded with zeros to a shape, without the pins and pairs that fall outside.
Puzzle resized(const Puzzle& puzzle, Shape shape) {
  const auto resize = [&](const Board& board) {
    return board_of(shape, [&](std::size_t row, std::size_t column) {
      return row < board.rows() && column < board.columns() && board.at(row, column);
    });
  };
  Puzzle result = puzzle;
  change_boards(result, resize);
  cut_rules(result.rules, {shape.rows, SIZE_MAX}, {shape.columns, SIZE_MAX});
  return result;
}

Series every_board_of(Shape shape, const SharedPuzzle& like) {
  const std::size_t cells = shape.rows * shape.columns;
  const std::size_t bits = like->rules.target ? 2 * cells : cells;
  if (bits > 12) {
    return {0, {}};
  }
  return {std::size_t{1} << bits, [=, blank = resized(*like, shape)](std::size_t code) {
            Puzzle puzzle = blank;
            puzzle.board = board_from_code(shape, code);
            if (puzzle.rules.target) {
              puzzle.rules.target = board_from_code(shape, code >> cells);
            }
            return puzzle;
          }};
}

// Small shapes are cheap, and there the fault may need other rules than the puzzle's own.
Series samples_of(Shape shape, Family family) {
  return {std::clamp<std::size_t>(8000 / (shape.rows * shape.columns), 20, 1000),
          [=](std::size_t sample) {
            SeededChoices choices(sample);
            return any_puzzle(choices, family, shape);
          }};
}

std::vector<Shape> smallest_shapes_inside(Shape outer, const Range& range) {
  std::vector<Shape> shapes;
  for (std::size_t rows = 1; rows <= std::min(outer.rows, max_short_side); ++rows) {
    for (std::size_t columns = 1; columns <= std::min(outer.columns, max_short_side); ++columns) {
      if (fits(range, {rows, columns}) && rows * columns < outer.rows * outer.columns) {
        shapes.push_back({rows, columns});
      }
    }
  }
  std::ranges::sort(shapes, {},
                    [](Shape shape) { return std::pair(shape.rows * shape.columns, shape.rows); });
  shapes.resize(std::min(shapes.size(), most_fresh_shapes));
  return shapes;
}

}  // namespace

std::vector<Rules> with_one_rule_less(const Rules& rules) {
  std::vector<Rules> simpler;
  for_each_rule(rules, [&](const auto& rule, const auto& value) {
    const auto offer = [&](const auto& other) { simpler.emplace_back(rules).*rule.member = other; };
    if (rule.is_used_in(value)) {
      offer(std::remove_cvref_t<decltype(value)>{});  // If that leaves the family, it is skipped.
    }
    if constexpr (requires { shorter_lists(value); }) {
      std::ranges::for_each(shorter_lists(value), offer);
    } else if constexpr (requires { shorter_lists(*value); }) {
      std::ranges::for_each(shorter_lists(value.value_or(std::vector<LinePair>{})), offer);
    }
  });
  return simpler;
}

Simplifications::Simplifications(const Puzzle& puzzle, const Range& range)
    : family_(family_of(puzzle)) {
  const auto shared = std::make_shared<const Puzzle>(puzzle);
  series_.push_back(cuts(shared, range));
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    // Of a few lines, the one that must be first may stand last.
    if (puzzle.board.lines(axis) <= 4) {
      Puzzle mirrored = puzzle;
      mirrored.board.apply(LineSwap{axis, 0, puzzle.board.lines(axis) - 1});
      series_.push_back(cuts(std::make_shared<const Puzzle>(std::move(mirrored)), range));
    }
  }
  series_.push_back(looser(shared, entry_of(family_)));
  for (const Shape shape : smallest_shapes_inside(shape_of(puzzle.board), range)) {
    series_.push_back(every_board_of(shape, shared));
    series_.push_back(samples_of(shape, family_));
  }
}

std::optional<Puzzle> Simplifications::next() {
  for (; current_ < series_.size(); ++current_, taken_ = 0) {
    while (taken_ < series_[current_].count) {
      if (Puzzle candidate = series_[current_].at(taken_++); family_of(candidate) == family_) {
        return candidate;
      }
    }
  }
  return std::nullopt;
}

Puzzle shrink(Puzzle puzzle, const Range& range, const Fails& fails) {
  Simplifications simpler(puzzle, range);
  while (std::optional<Puzzle> candidate = simpler.next()) {
    if (fails(*candidate)) {
      puzzle = std::move(*candidate);
      simpler = Simplifications(puzzle, range);
    }
  }
  return puzzle;
}

}  // namespace chessboard::properties
