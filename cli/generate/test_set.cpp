// A hundred draws leave too much to luck: a solver may be wrong only when, say, the columns of an
// odd board have one zero too many. So many boards are drawn, each is described by its features,
// and the set takes those that show the most features that it lacks.

#include "generate/test_set.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "generate/features.hpp"
#include "properties/generators/boards.hpp"

namespace chessboard::cli {
namespace {

using properties::Choices;

constexpr std::size_t min_side = 2;

struct Candidate {
  Board board;
  /// Those that the set still lacks.
  Features features;
};

std::vector<Candidate> candidates(Choices& choices) {
  const auto classes = properties::board_classes();
  std::vector<Candidate> pool;
  const auto add = [&](const Board& board, std::optional<std::size_t> kind = {}) {
    pool.push_back({board, features_of(board, kind)});
  };
  add(properties::farthest_board({max_test_side - 1, max_test_side - 1}));
  for (const std::size_t side : {min_side, min_side + 1}) {
    for (std::uint64_t code = 0; code >> (side * side) == 0; ++code) {
      add(properties::board_from_code({side, side}, code));
    }
  }
  for (std::size_t side = min_side + 1; side <= max_test_side; ++side) {
    for (std::size_t kind = 0; kind < classes.size(); ++kind) {
      for (int draw = 0; draw < (side <= 6 || side >= max_test_side - 1 ? 64 : 2); ++draw) {
        add(either_way_round(choices, classes[kind].make(choices, {side, side}, {})), kind);
      }
    }
  }
  return pool;
}

/// The most telling first, after the farthest board of the range.
std::vector<Board> covering(std::vector<Candidate> pool) {
  std::vector<Board> boards;
  const auto lacking = [](const Candidate& candidate) { return candidate.features.size(); };
  for (auto best = pool.begin(); lacking(*best) > 0;
       best = std::ranges::max_element(pool, {}, lacking)) {
    boards.push_back(best->board);
    const Features shown = best->features;
    for (Candidate& candidate : pool) {
      std::erase_if(candidate.features,
                    [&](const std::string& feature) { return shown.contains(feature); });
    }
  }
  return boards;
}

/// Solvable but for two cells of one line, at each distance. They keep off the first row and
/// column.
std::vector<Board> two_flips_apart(Choices& choices) {
  std::vector<Board> boards;
  for (std::size_t distance = max_test_side - 2; distance > 0; --distance) {
    Board board = properties::solvable_board(choices, {max_test_side, max_test_side});
    const std::size_t row = choices.between(1, max_test_side - 1);
    const std::size_t column = choices.between(1, max_test_side - 1 - distance);
    board.flip(row, column);
    board.flip(row, column + distance);
    boards.insert(boards.end(), {board, properties::transposed(board)});
  }
  return boards;
}

}  // namespace

std::vector<Board> test_set(std::size_t count, std::uint64_t seed) {
  properties::SeededChoices choices(seed);
  std::vector<Board> boards;
  std::set<std::vector<Board::Word>> seen;
  const auto add = [&](const Board& board) {
    if (boards.size() < count && seen.emplace(board.words().begin(), board.words().end()).second) {
      boards.push_back(board);
    }
  };
  std::ranges::for_each(covering(candidates(choices)), add);
  for (std::vector<Board> flipped = two_flips_apart(choices); boards.size() < count;) {
    if (!flipped.empty()) {
      add(flipped.back());
      flipped.pop_back();
    }
    const std::size_t side = choices.between(min_side, max_test_side);
    add(either_way_round(choices, properties::any_board(choices, {side, side})));
  }
  // Smallest first, in an order that leaves no tie to the compiler.
  std::ranges::sort(boards, {}, [](const Board& board) {
    return std::pair(board.rows(), std::vector(board.words().begin(), board.words().end()));
  });
  return boards;
}

std::string judge_input(const Board& board) {
  std::string text = std::to_string(board.rows()) + '\n';
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      text += board.at(row, column) ? '1' : '0';
      text += column + 1 == board.columns() ? '\n' : ' ';
    }
  }
  return text;
}

}  // namespace chessboard::cli
