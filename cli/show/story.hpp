#pragma once

// What --explain and --svg both show, apart from how it is drawn.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

#include "io/certificate/certificate.hpp"

namespace chessboard::cli {

inline constexpr std::size_t max_drawn_side = 64;
inline constexpr std::size_t max_drawn_moves = 256;

/// A rectangle of cells, both corners included.
struct Region {
  Cell first;
  Cell last;
};

enum class Mark : std::uint8_t { moved, wrong };

/// One drawing of a board.
struct Scene {
  std::string caption;
  Board board;
  std::vector<Region> marked{};
  Mark mark = Mark::wrong;
};

struct Story {
  /// At least one, and all of one size.
  std::vector<Scene> scenes;
  /// In paragraphs.
  std::vector<std::string> conclusion;
};

bool is_drawable(const Board& board, std::size_t moves);
/// Throws std::length_error, with the limit, unless `is_drawable`.
void require_drawable(const Board& board, std::size_t moves);

/// The claim must hold. Throws as `require_drawable` does.
Story tell(const Board& board, const Rules& rules, const io::Claim& claim);

// The parts of a story that suit a board of any size.
/// What the story marks as wrong, on the board as it stands after the claim's moves.
std::vector<Region> wrong_regions(const Board& board, const Rules& rules, const io::Claim& claim);
std::span<const Move> moves_of(const io::Claim& claim);
std::string caption_of(std::span<const Move> moves, std::size_t index);
std::vector<std::string> conclude(const Board& board, const Rules& rules, const io::Claim& claim);

}  // namespace chessboard::cli
