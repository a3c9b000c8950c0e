// A hundred draws leave too much to luck: a solver may be wrong only when, say, the columns of an
// odd board have one zero too many. So many boards are drawn, each is described by its traits, and
// the set takes those that show the most traits that it lacks.

#include "generate/test_set.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "generate/squares.hpp"
#include "generate/traits.hpp"
#include "properties/core/puzzle.hpp"

namespace chessboard::cli {
namespace {

constexpr std::size_t min_side = 2;

struct Candidate {
  Board board;
  /// Those that the set still lacks.
  Traits traits;
};

std::vector<Candidate> candidates(Dice& dice) {
  std::vector<Candidate> pool;
  const auto add = [&](const Board& board, std::string_view kind) {
    pool.push_back({board, traits_of(board, kind)});
  };
  add(farthest_square(max_test_side - 1), "farthest");
  for (const std::size_t side : {min_side, min_side + 1}) {
    for (std::uint64_t code = 0; code >> (side * side) == 0; ++code) {
      add(properties::board_from_code({side, side}, code), "");
    }
  }
  for (std::size_t side = min_side + 1; side <= max_test_side; ++side) {
    for (const SquareKind& kind : square_kinds()) {
      for (int draw = 0; draw < (side <= 6 || side >= max_test_side - 1 ? 64 : 2); ++draw) {
        add(drawn_square(dice, kind, side), kind.name);
      }
    }
  }
  return pool;
}

/// The most telling first, after the farthest board of the range.
std::vector<Board> covering(std::vector<Candidate> pool) {
  std::vector<Board> boards;
  const auto lacking = [](const Candidate& candidate) { return candidate.traits.size(); };
  for (auto best = pool.begin(); lacking(*best) > 0;
       best = std::ranges::max_element(pool, {}, lacking)) {
    boards.push_back(best->board);
    const Traits shown = best->traits;
    for (Candidate& candidate : pool) {
      std::erase_if(candidate.traits,
                    [&](const std::string& trait) { return shown.contains(trait); });
    }
  }
  return boards;
}

}  // namespace

std::vector<Board> test_set(std::size_t count, std::uint64_t seed) {
  Dice dice(seed);
  std::vector<Board> boards;
  std::set<std::vector<Board::Word>> seen;
  const auto add = [&](const Board& board) {
    if (boards.size() < count && seen.emplace(board.words().begin(), board.words().end()).second) {
      boards.push_back(board);
    }
  };
  std::ranges::for_each(covering(candidates(dice)), add);
  while (boards.size() < count) {
    const std::size_t side = min_side + dice.below(max_test_side - min_side + 1);
    add(drawn_square(dice, any_kind(dice), side));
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
