#include "generate/features.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <vector>

#include <fmt/format.h>

#include "properties/reference/lines.hpp"

namespace chessboard::cli {
namespace {

using properties::Line;

/// What one axis of a board of two patterns is like.
struct AxisFacts {
  /// Ones less zeros.
  long excess = 0;
  bool balanced = false;
  /// The rest holds if it is balanced. The start of the alternating string that is cheapest.
  char goal = '0';
  std::size_t cost = 0;
  bool end_misplaced = false;

  explicit AxisFacts(const Line& line)
      : excess((2 * static_cast<long>(properties::ones_in(line))) - std::ssize(line)),
        balanced(properties::is_balanced(line)) {
    const auto misplaced = [&](char start) {
      return properties::differences(line, properties::alternating(start, line.size()));
    };
    const bool one_first = excess == 0 ? misplaced('1') < misplaced('0') : excess > 0;
    goal = one_first ? '1' : '0';
    cost = misplaced(goal) / 2;
    const Line wanted = properties::alternating(goal, line.size());
    end_misplaced = line.ends_with(properties::inverse(wanted.substr(line.size() - 2)));
  }
};

std::string_view parity_of(const Board& board) { return board.rows() % 2 == 0 ? "even" : "odd"; }

std::string_view band_of(const Board& board) {
  if (board.rows() >= 29) {
    return "largest";
  }
  return board.rows() <= 6 ? "small" : "middling";
}

Features solvable_features(const Board& board, const AxisFacts& rows, const AxisFacts& columns) {
  const std::string_view parity = parity_of(board);
  const std::size_t most = properties::axis_diameter(board.rows());
  const auto share = [&](const AxisFacts& axis) {
    return (axis.cost > 0 ? 1 : 0) + (axis.cost == most ? 1 : 0);  // None, some or the most.
  };
  Features features{fmt::format("{}, costs {} and {}", parity, share(rows), share(columns)),
                    fmt::format("solvable, {}, {}", parity, band_of(board))};
  if (rows.cost + columns.cost == 0) {
    features.insert(fmt::format("{}, solved, corner {}", parity, board.at(0, 0)));
  } else if (rows.cost > 0 && columns.cost > 0) {
    features.insert(fmt::format("{}, goals {}{}, corner {}", parity, rows.goal, columns.goal,
                                board.rows() % 2 == 1 && board.at(0, 0)));
  }
  if (rows.end_misplaced && columns.end_misplaced && board.rows() >= 29) {
    features.insert(fmt::format("last lines misplaced, {}", parity));
  }
  if (rows.cost + columns.cost == 2 * most) {
    features.insert(fmt::format("farthest, {}, {}", parity, band_of(board)));
  }
  return features;
}

Features unbalanced_features(const Board& board, const AxisFacts& rows, const AxisFacts& columns) {
  const long excess = rows.balanced ? columns.excess : rows.excess;
  if (rows.balanced == columns.balanced || std::abs(excess) > 4) {
    return {};
  }
  if (std::abs(excess) == 4) {  // The misplaced lines are even in number, as if it were balanced.
    return {fmt::format("only {} off, by two lines, constant {}",
                        rows.balanced ? "columns" : "rows", board.rows() == 4)};
  }
  return {fmt::format("only {} off, by {}", rows.balanced ? "columns" : "rows", excess),
          fmt::format("barely unbalanced, {}, {}", parity_of(board), band_of(board))};
}

/// Whether a measure of lines tells no two of them apart.
template <class Measure>
bool alike(const std::set<Line>& lines, Measure measure) {
  return std::ranges::all_of(
      lines, [&](const Line& line) { return measure(line) == measure(*lines.begin()); });
}

/// For a board on which every sum is right: how else it passes for solvable.
Features look_alike_features(const Board& board, const std::set<Line>& rows,
                             const std::set<Line>& columns, const std::vector<Cell>& strays) {
  const auto on_both_axes = [&](auto measure) {
    return alike(rows, measure) && alike(columns, measure);
  };
  const auto runs = [](const Line& line) {
    return properties::differences(line.substr(1), line.substr(0, line.size() - 1));
  };
  const auto distance = [](const Line& line) {
    const std::size_t apart =
        properties::differences(line, properties::alternating('0', line.size()));
    return std::min(apart, line.size() - apart);
  };
  const auto is_late = [&](Cell cell) {
    return 2 * std::min(cell.row, cell.column) > board.rows();
  };
  Features features{fmt::format("all sums right, {}, {}", parity_of(board), band_of(board))};
  if (on_both_axes(runs)) {
    features.insert(fmt::format("lines have as many runs, {}", parity_of(board)));
  }
  if (on_both_axes(distance)) {
    features.insert(fmt::format("lines are as far from alternating, {}", parity_of(board)));
  }
  if (board.rows() > 6 && std::ranges::all_of(strays, is_late)) {
    features.insert("all sums right, strays only in the last quarter");
  }
  return features;
}

/// For a board whose first row and column are balanced, so that only its patterns give it away.
Features pattern_features(const Board& board) {
  const std::size_t side = board.rows();
  std::set<Line> rows;
  std::set<Line> columns;
  std::vector<Cell> strays;
  for (std::size_t r = 0; r < side; ++r) {
    rows.insert(properties::line_of(board, Axis::rows, r));
    columns.insert(properties::line_of(board, Axis::columns, r));
    for (std::size_t c = 0; c < side; ++c) {
      if ((board.at(0, 0) != board.at(r, 0)) != (board.at(0, c) != board.at(r, c))) {
        strays.push_back({r, c});
      }
    }
  }
  const auto sums_right = [](const std::set<Line>& lines) {
    return std::ranges::all_of(lines,
                               [](const Line& line) { return properties::is_balanced(line); });
  };
  Features features{fmt::format("{}, two rows {}, two columns {}", parity_of(board),
                                rows.size() == 2, columns.size() == 2),
                    fmt::format("{}, sums of rows {}, of columns {}", parity_of(board),
                                sums_right(rows), sums_right(columns))};
  if (sums_right(rows) && sums_right(columns)) {
    features.merge(look_alike_features(board, rows, columns, strays));
  }
  if (strays.size() == 2) {
    // They cancel in code that folds one part of a line onto another.
    const std::size_t down = strays[1].row - strays[0].row;
    const std::size_t across = strays[1].column - strays[0].column;
    if ((down == 0 || across == 0) && std::has_single_bit(down + across)) {
      features.insert(fmt::format("two strays, {} down and {} across", down, across));
    }
  }
  if (strays.size() == 1 && (side == 30 || side == 3)) {
    features.insert(fmt::format("side {}, one stray, in the last row {}, column {}", side,
                                strays[0].row + 1 == side, strays[0].column + 1 == side));
  }
  return features;
}

}  // namespace

Features features_of(const Board& board, std::optional<std::size_t> kind) {
  if (board.rows() == 2) {
    return {properties::line_of(board, Axis::rows, 0) + properties::line_of(board, Axis::rows, 1)};
  }
  const AxisFacts rows(properties::first_cells(board, Axis::rows));
  const AxisFacts columns(properties::first_cells(board, Axis::columns));
  const bool balanced = rows.balanced && columns.balanced;
  Features features;
  if (properties::has_two_patterns(board, Axis::rows)) {
    features = (balanced ? solvable_features : unbalanced_features)(board, rows, columns);
  } else if (balanced) {
    features = pattern_features(board);
  }
  if (kind) {
    features.insert(fmt::format("class {}, {}", *kind, parity_of(board)));
  }
  features.insert(fmt::format("side {}", board.rows()));
  return features;
}

}  // namespace chessboard::cli
