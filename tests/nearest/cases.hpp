#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

namespace chessboard::tests {

enum class Kind : std::uint8_t { random, noisy, zeros, identity, triangle, alike_rows, solvable };
inline constexpr std::array unsolvable_kinds{Kind::random,   Kind::noisy,    Kind::zeros,
                                             Kind::identity, Kind::triangle, Kind::alike_rows};

/// Boards and rules from a fixed seed.
class Cases {
 public:
  std::size_t below(std::size_t limit) { return random_() % limit; }

  /// A board of that kind with its lines shuffled.
  Board board(Kind kind, std::size_t rows, std::size_t columns);
  /// Any rules that the search accepts, with each line pinned one time in four or never.
  Rules rules(const Board& board);
  /// Pins all but `count` lines of the axis, chosen at random.
  void leave_free(const Board& board, Axis axis, std::size_t count, Rules& rules);
  /// Flips `count` cells, no two in a line.
  void flip_apart(Board& board, std::size_t count);

 private:
  std::vector<std::size_t> shuffled(std::size_t count);

  std::mt19937_64 random_;
};

/// The command that asks the same question.
std::string command_for(const Board& board, const Rules& rules);

}  // namespace chessboard::tests
