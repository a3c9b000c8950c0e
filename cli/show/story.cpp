#include "show/story.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "show/sentences.hpp"

namespace chessboard::cli {
namespace {

constexpr std::size_t max_named_cells = 20;

Region only(Cell cell) { return {cell, cell}; }

Region whole_line(const Board& board, Axis axis, std::size_t index) {
  return axis == Axis::rows ? Region{{index, 0}, {index, board.columns() - 1}}
                            : Region{{0, index}, {board.rows() - 1, index}};
}

std::vector<Region> moved_by(const Board& board, const Move& move) {
  if (const auto* lines = std::get_if<LineSwap>(&move)) {
    return {whole_line(board, lines->axis, lines->a), whole_line(board, lines->axis, lines->b)};
  }
  return {only(std::get<CellSwap>(move).a), only(std::get<CellSwap>(move).b)};
}

/// The first `limit` cells that differ from the nearer chessboard.
std::vector<Region> wrong_cells(const Board& board, std::size_t limit) {
  const auto differs = [&](std::size_t row, std::size_t column) {
    return board.at(row, column) != ((row + column) % 2 == 1);
  };
  std::uint64_t differing = 0;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      differing += differs(row, column) ? 1U : 0U;
    }
  }
  const bool other_is_nearer = 2 * differing > board.rows() * board.columns();
  std::vector<Region> cells;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns() && cells.size() < limit; ++column) {
      if (differs(row, column) != other_is_nearer) {
        cells.push_back(only({row, column}));
      }
    }
  }
  return cells;
}

Board after(Board board, std::span<const Move> moves) {
  for (const Move& move : moves) {
    board.apply(move);
  }
  return board;
}

std::string name_wrong_cells(const Board& board, const Nearest& nearest) {
  std::string text = counted(nearest.wrong_cells, "cell") +
                     (nearest.wrong_cells == 1 ? " stays wrong" : " stay wrong");
  std::string lead = ", at (row, column) ";
  for (const Region& region : wrong_cells(after(board, nearest.moves), max_named_cells)) {
    text += lead + describe(region.first);
    lead = ", ";
  }
  return text + and_more(nearest.wrong_cells, max_named_cells) + ".";
}

std::vector<Scene> scenes_of(const Board& board, const Rules& /*rules*/, const OddRectangle& odd) {
  return {{"an odd rectangle",
           board,
           {only({odd.top, odd.left}), only({odd.top, odd.right}), only({odd.bottom, odd.left}),
            only({odd.bottom, odd.right})}}};
}

std::vector<Scene> scenes_of(const Board& board, const Rules& /*rules*/,
                             const UnbalancedLine& line) {
  return {{"an unbalanced line", board, {whole_line(board, line.axis, line.index)}}};
}

std::vector<Scene> scenes_of(const Board& board, const Rules& /*rules*/,
                             const PinnedLines& pinned) {
  const auto first_cells = [&](Stretch lines) {
    return pinned.axis == Axis::rows ? Region{{lines.first, 0}, {lines.last, 0}}
                                     : Region{{0, lines.first}, {0, lines.last}};
  };
  const auto in_the_way = [&](std::size_t start) {
    std::vector<Region> regions;
    for (const std::size_t line : pinned.parts.at(start)) {
      regions.push_back(first_cells({line, line}));
    }
    return regions.empty() ? std::vector{first_cells(pinned.conflicts.at(start))} : regions;
  };
  return {{"in the way of 0101...", board, in_the_way(0)},
          {"in the way of 1010...", board, in_the_way(1)}};
}

std::vector<Scene> scenes_of(const Board& board, const Rules& rules, const UnequalCounts& counts) {
  std::vector<Scene> scenes{{"the board: " + counted(counts.ones, "one"), board}};
  if (rules.target) {
    scenes.push_back({"the target: " + counted(counts.goal_ones, "one"), *rules.target});
  }
  return scenes;
}

std::vector<Scene> scenes_of(Board board, std::span<const Move> moves) {
  std::vector<Scene> scenes{{"start", board}};
  for (std::size_t index = 0; index < moves.size(); ++index) {
    board.apply(moves[index]);
    scenes.push_back({caption_of(moves, index), board, moved_by(board, moves[index]), Mark::moved});
  }
  return scenes;
}

std::vector<Scene> scenes_of(const Board& board, const Rules& rules, const Obstruction& any) {
  return std::visit([&](const auto& kind) { return scenes_of(board, rules, kind); }, any);
}

const Obstruction* obstruction_of(const io::Claim& claim) {
  return std::get_if<Obstruction>(std::get_if<Answer>(&claim));
}

}  // namespace

bool is_drawable(const Board& board, std::size_t moves) {
  return board.rows() <= max_drawn_side && board.columns() <= max_drawn_side &&
         moves <= max_drawn_moves;
}

void require_drawable(const Board& board, std::size_t moves) {
  if (!is_drawable(board, 0)) {
    throw std::length_error(
        fmt::format("the board is {0}, too large to draw (the limit is {1} x {1})",
                    describe_size(board), max_drawn_side));
  }
  if (!is_drawable(board, moves)) {
    throw std::length_error(fmt::format(
        "the answer is {} swaps, too many to draw (the limit is {})", moves, max_drawn_moves));
  }
}

Story tell(const Board& board, const Rules& rules, const io::Claim& claim) {
  require_drawable(board, moves_of(claim).size());
  if (const Obstruction* obstruction = obstruction_of(claim)) {
    return {scenes_of(board, rules, *obstruction), conclude(board, rules, claim)};
  }
  Story story{scenes_of(board, moves_of(claim)), conclude(board, rules, claim)};
  const auto* nearest = std::get_if<Nearest>(&claim);
  if (nearest != nullptr && nearest->wrong_cells != 0) {
    const Board end = story.scenes.back().board;
    story.scenes.push_back({"what stays wrong", end, wrong_cells(end, nearest->wrong_cells)});
  }
  return story;
}

std::vector<Region> wrong_regions(const Board& board, const Rules& rules, const io::Claim& claim) {
  if (const auto* nearest = std::get_if<Nearest>(&claim)) {
    return wrong_cells(after(board, nearest->moves), nearest->wrong_cells);
  }
  std::vector<Region> regions;
  if (const Obstruction* obstruction = obstruction_of(claim)) {
    for (const Scene& scene : scenes_of(board, rules, *obstruction)) {
      regions.insert(regions.end(), scene.marked.begin(), scene.marked.end());
    }
  }
  return regions;
}

std::span<const Move> moves_of(const io::Claim& claim) {
  if (const auto* solution = std::get_if<Solution>(std::get_if<Answer>(&claim))) {
    return solution->moves;
  }
  const auto* nearest = std::get_if<Nearest>(&claim);
  return nearest == nullptr ? std::span<const Move>{} : nearest->moves;
}

std::string caption_of(std::span<const Move> moves, std::size_t index) {
  return fmt::format("move {}: {}", index + 1, describe(moves[index]));
}

std::vector<std::string> conclude(const Board& board, const Rules& rules, const io::Claim& claim) {
  if (const Obstruction* obstruction = obstruction_of(claim)) {
    return explain(board, rules, *obstruction);
  }
  const std::size_t swaps = moves_of(claim).size();
  const auto* nearest = std::get_if<Nearest>(&claim);
  std::vector<std::string> paragraphs;
  if (nearest != nullptr && nearest->wrong_cells != 0) {
    paragraphs.push_back(name_wrong_cells(board, *nearest));
  } else if (swaps == 0) {
    paragraphs.push_back(fmt::format("The board is {} already.", describe_goal(rules)));
  } else {
    paragraphs.push_back(
        fmt::format("The board is {} after {}.", describe_goal(rules), counted(swaps, "swap")));
  }
  if (nearest != nullptr && !nearest->exact) {
    paragraphs.push_back(
        nearest->wrong_cells == nearest->wrong_cells_at_least
            ? "No swaps leave fewer wrong cells. The search stopped before it could tell whether "
              "fewer swaps leave as few."
            : fmt::format(
                  "This is the best found, not known to be exact. No swaps leave fewer than {}.",
                  counted(nearest->wrong_cells_at_least, "wrong cell")));
  }
  return paragraphs;
}

}  // namespace chessboard::cli
