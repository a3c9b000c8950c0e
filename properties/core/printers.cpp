#include <chessboard/printers.hpp>

#include <algorithm>
#include <string_view>

#include "properties/core/rule_table.hpp"
#include "properties/core/text.hpp"

namespace chessboard {
namespace {

using properties::name_of;

constexpr std::size_t most_listed = 20;

template <class Item>
void print_list(std::ostream& out, const std::vector<Item>& items, std::string_view separator) {
  for (std::size_t index = 0; index < std::min(items.size(), most_listed); ++index) {
    out << (index == 0 ? "" : separator) << items[index];
  }
  if (items.size() > most_listed) {
    out << " and " << items.size() - most_listed << " more";
  }
}

void print_moves(std::ostream& out, const std::vector<Move>& moves) {
  out << moves.size() << (moves.size() == 1 ? " swap [" : " swaps [");
  print_list(out, moves, "; ");
  out << ']';
}

template <class Variant>
std::ostream& print_alternative(std::ostream& out, const Variant& variant) {
  std::visit([&](const auto& alternative) { out << alternative; }, variant);
  return out;
}

void print_rule(std::ostream& /*out*/, std::string_view /*label*/, Moves /*moves*/) {}
void print_rule(std::ostream& out, std::string_view label, bool is_set) {
  out << (is_set && !label.empty() ? properties::text_of("; ", label) : "");
}
template <class Item>
void print_rule(std::ostream& out, std::string_view label, const std::vector<Item>& items) {
  for (std::size_t index = 0; index < items.size(); ++index) {
    out << (index == 0 ? properties::text_of("; ", label, ": ") : ", ") << items[index];
  }
}
void print_rule(std::ostream& out, std::string_view label, const Pairs& pairs) {
  if (pairs) {
    print_rule(out, label, *pairs);
    out << (pairs->empty() ? properties::text_of("; ", label, ": none") : "");
  }
}

}  // namespace

std::string properties::describe(const Rules& rules) {
  const char* const two = rules.adjacent ? "two adjacent " : "any two ";
  std::ostringstream out;
  out << "swap " << two
      << (rules.moves == Moves::lines ? text_of("rows or ", two, "columns") : name_of(rules.moves));
  for_each_rule(rules,
                [&](const auto& rule, const auto& value) { print_rule(out, rule.label, value); });
  return out.str();
}

std::ostream& properties::operator<<(std::ostream& out, const Puzzle& puzzle) {
  out << puzzle.board;
  if (puzzle.rules != Rules{}) {
    out << "\nrules: " << puzzle.rules;
  }
  return out << (puzzle.nearest ? "\nsought: the nearest chessboard" : "");
}

std::ostream& operator<<(std::ostream& out, const Board& board) {
  const bool whole = properties::is_drawn_whole(board);
  out << "board, " << board.rows() << " x " << board.columns()
      << (whole ? ":" : ", of which the top left is:");
  for (std::size_t row = 0; row < board.rows() && (whole || row < 8); ++row) {
    out << "\n    ";
    for (std::size_t column = 0; column < board.columns() && (whole || column < 72); ++column) {
      out << (board.at(row, column) ? '1' : '0');
    }
  }
  return out;
}

std::ostream& operator<<(std::ostream& out, const Rules& rules) {
  constexpr std::size_t longest = 4000;
  const std::string text = properties::describe(rules);
  out << text.substr(0, longest) << (text.size() > longest ? "..." : "");
  return rules.target ? out << "; to the target " << *rules.target : out;
}

std::ostream& operator<<(std::ostream& out, const Cell& cell) {
  return out << '(' << cell.row << ", " << cell.column << ')';
}

std::ostream& operator<<(std::ostream& out, const LinePair& pair) {
  return out << pair.a << '-' << pair.b;
}

std::ostream& operator<<(std::ostream& out, const LineSwap& swap) {
  return out << name_of(swap.axis) << ' ' << swap.a << " and " << swap.b;
}

std::ostream& operator<<(std::ostream& out, const CellSwap& swap) {
  return out << "cells " << swap.a << " and " << swap.b;
}

std::ostream& operator<<(std::ostream& out, const Move& move) {
  return print_alternative(out, move);
}

std::ostream& operator<<(std::ostream& out, const OddRectangle& rectangle) {
  return out << "an odd rectangle from " << Cell{rectangle.top, rectangle.left} << " to "
             << Cell{rectangle.bottom, rectangle.right};
}

std::ostream& operator<<(std::ostream& out, const UnbalancedLine& line) {
  return out << "an unbalanced " << (line.axis == Axis::rows ? "row " : "column ") << line.index
             << " (ones: " << line.ones << ')';
}

std::ostream& operator<<(std::ostream& out, const PinnedLines& lines) {
  const auto print_lines = [&](std::size_t start) -> std::ostream& {
    print_list(out, lines.parts.at(start), ", ");
    const auto [first, last] = lines.conflicts.at(start);
    return lines.parts.at(start).empty() ? out << first << " to " << last : out;
  };
  out << name_of(lines.axis) << ' ';
  print_lines(0) << " rule out 0101..., and ";
  return print_lines(1) << " rule out 1010...";
}

std::ostream& operator<<(std::ostream& out, const UnequalCounts& counts) {
  return out << "unequal counts of ones: " << counts.ones << " on the board, " << counts.goal_ones
             << " on the goal";
}

std::ostream& operator<<(std::ostream& out, const Obstruction& obstruction) {
  return print_alternative(out, obstruction);
}

std::ostream& operator<<(std::ostream& out, const Solution& solution) {
  print_moves(out, solution.moves);
  const auto& [rows, columns, cells] = solution.potentials;
  for (const auto& [name, potentials] :
       {std::pair{"rows", &rows}, std::pair{"columns", &columns}, std::pair{"cells", &cells}}) {
    for (const Potential& potential : *potentials) {
      out << ", potential of " << name << " [";
      print_list(out, potential, " ");
      out << ']';
    }
  }
  return out;
}

std::ostream& operator<<(std::ostream& out, const Answer& answer) {
  return print_alternative(out, answer);
}

std::ostream& operator<<(std::ostream& out, const Nearest& nearest) {
  print_moves(out, nearest.moves);
  return out << ", wrong cells: " << nearest.wrong_cells << ", at least "
             << nearest.wrong_cells_at_least << (nearest.exact ? ", exact" : ", not exact");
}

}  // namespace chessboard
