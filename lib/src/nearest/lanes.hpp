#pragma once

// Scores many colourings at once, one in each lane of a vector.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "nearest/profile.hpp"
#include "nearest/side.hpp"

namespace chessboard::search {

/// The next larger word with as many bits set. After the empty subset, all bits.
CHESSBOARD_WRAPS constexpr Word next_subset(Word subset) {
  if (subset == 0) {
    return ~Word{0};
  }
  const Word carried = subset + (subset & (Word{0} - subset));
  return carried | (((subset ^ carried) >> 2U) >> std::countr_zero(subset));
}

/// Subsets of one size: `first` and those that follow it.
struct Subsets {
  Word first = 0;
  std::size_t count = 0;
  bool operator==(const Subsets&) const = default;
};

/// Each of the outer subsets with each of the inner ones, in that order.
struct Batch {
  Subsets inner;
  Subsets outer;
};

struct Hit {
  Score score;
  Word inner = 0;
  Word outer = 0;
};

/// The lanes of the widest vector. Narrower ones take a block in parts, so that tables, and with
/// them the order of the search, are the same on every processor.
template <class Lane>
struct alignas(64) Block : std::array<Lane, 64 / sizeof(Lane)> {
  static constexpr std::size_t lanes = 64 / sizeof(Lane);
};

/// The lean of a line under a colouring is its `inner_part` plus its `outer_part`.
template <class Lane>
struct Tables {
  /// For each block of inner subsets, one entry a line. It serves every outer subset.
  std::vector<Block<Lane>> inner_part;
  std::vector<Lane> outer_part;
  std::vector<Block<Lane>> leans;
};

/// What one thread keeps from batch to batch of one profile.
struct Workspace {
  Subsets tabled;
  std::vector<Word> inner_subsets;
  Tables<std::int16_t> narrow;
  Tables<std::int32_t> wide;
};

/// The first of the batch's best colourings, if it scores less than `to_beat`.
std::optional<Hit> scan(const Problem& problem, const Profile& profile, const Batch& batch,
                        Score to_beat, Workspace& workspace);

}  // namespace chessboard::search
