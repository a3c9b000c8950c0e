#include "facts.hpp"

#include <numeric>
#include <utility>

#include "properties/reference/lines.hpp"
#include "show/least.hpp"
#include "show/sentences.hpp"
#include "show/story.hpp"

namespace chessboard::web {
namespace {

using properties::Line;
using properties::Puzzle;

/// For each place, the line of the first board that the moves bring there.
std::vector<std::size_t> origins(const Board& board, Axis axis, std::span<const Move> moves) {
  std::vector<std::size_t> lines(board.lines(axis));
  std::iota(lines.begin(), lines.end(), std::size_t{0});
  for (const Move& move : moves) {
    if (const auto* swap = std::get_if<LineSwap>(&move); swap != nullptr && swap->axis == axis) {
      std::swap(lines[swap->a], lines[swap->b]);
    }
  }
  return lines;
}

Json axis_facts(const Board& board, Axis axis, std::span<const Move> moves) {
  const Line first = properties::line_of(board, axis, 0);
  const std::vector<std::size_t> from = origins(board, axis, moves);
  std::string patterns;
  std::vector<std::size_t> misplaced;
  for (std::size_t index = 0; index < board.lines(axis); ++index) {
    const Line line = properties::line_of(board, axis, index);
    const char other = line == properties::inverse(first) ? 'B' : '?';
    patterns += line == first ? 'A' : other;
    if (line != properties::line_of(board, axis, from[index])) {
      misplaced.push_back(index);
    }
  }
  const Line heads = properties::first_cells(board, axis);
  return {{"first", first},
          {"inverse", properties::inverse(first)},
          {"patterns", patterns},
          {"ones", properties::ones_in(heads)},
          {"balanced", properties::is_balanced(heads)},
          {"misplaced", misplaced}};
}

/// The cells of the obstruction, or those that stay wrong, where they stand before the moves.
Json marked_cells(const Puzzle& puzzle, const io::Claim& claim) {
  Json cells = Json::array();
  const auto moves = cli::moves_of(claim);
  const std::vector<std::size_t> rows = origins(puzzle.board, Axis::rows, moves);
  const std::vector<std::size_t> columns = origins(puzzle.board, Axis::columns, moves);
  for (const auto& [first, last] : cli::wrong_regions(puzzle.board, puzzle.rules, claim)) {
    for (std::size_t row = first.row; row <= last.row; ++row) {
      for (std::size_t column = first.column; column <= last.column; ++column) {
        cells.push_back({rows[row], columns[column]});
      }
    }
  }
  return cells;
}

}  // namespace

Json facts_of(const Puzzle& puzzle, const io::Claim& claim) {
  const auto& [board, rules, nearest] = puzzle;
  std::string certificate;
  io::write_certificate(rules, claim, [&](std::string_view part) { certificate += part; });
  std::vector<std::string> steps;
  for (const Move& move : cli::moves_of(claim)) {
    steps.push_back(cli::describe(move));
  }
  return {{"certificate", Json::parse(certificate)},
          {"steps", steps},
          {"conclusion", cli::conclude(board, rules, claim)},
          {"whyLeast", cli::why_least(board, rules, claim)},
          {"marked", marked_cells(puzzle, claim)},
          {"ones", properties::ones_in(board)},
          {"targetOnes", rules.target ? Json(properties::ones_in(*rules.target)) : Json()},
          {"rows", axis_facts(board, Axis::rows, cli::moves_of(claim))},
          {"columns", axis_facts(board, Axis::columns, cli::moves_of(claim))}};
}

}  // namespace chessboard::web
