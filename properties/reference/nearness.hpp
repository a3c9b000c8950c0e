#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <ostream>

#include <chessboard/answer.hpp>

namespace chessboard::properties {

/// How good a nearest answer is: fewer wrong cells first, then fewer swaps.
struct Nearness {
  std::uint64_t wrong_cells = 0;
  std::uint64_t swaps = 0;
  auto operator<=>(const Nearness&) const = default;
};

/// Worse than any answer.
inline constexpr Nearness out_of_reach{std::numeric_limits<std::uint64_t>::max(), 0};

/// What someone says of the best answer: that it lies between these two.
struct Interval {
  Nearness at_least{};
  Nearness at_most = out_of_reach;

  [[nodiscard]] bool is_exact() const { return at_least == at_most; }
  /// Whether both can be right. Two exact ones must be equal.
  [[nodiscard]] bool agrees_with(const Interval& other) const {
    return at_least <= other.at_most && other.at_least <= at_most;
  }
};

inline Interval exactly(Nearness nearness) { return {nearness, nearness}; }
/// A count of swaps, on the same scale.
inline Interval exactly(const std::optional<std::uint64_t>& swaps) {
  return exactly(swaps ? Nearness{0, *swaps} : out_of_reach);
}

/// A result that is not exact still claims something, and every law holds it to that.
inline Interval interval_of(const Nearest& found) {
  const Nearness reached{found.wrong_cells, found.moves.size()};
  return {found.exact ? reached : Nearness{found.wrong_cells_at_least, 0}, reached};
}

inline std::ostream& operator<<(std::ostream& out, const Nearness& nearness) {
  if (nearness == out_of_reach) {
    return out << -1;
  }
  out << nearness.swaps;
  return nearness.wrong_cells == 0 ? out : out << " (wrong cells: " << nearness.wrong_cells << ')';
}

inline std::ostream& operator<<(std::ostream& out, const Interval& interval) {
  out << interval.at_most;
  return interval.is_exact() ? out : out << " or better, down to " << interval.at_least;
}

}  // namespace chessboard::properties
