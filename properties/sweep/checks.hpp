#pragma once

// Each check runs the library over a whole small universe and returns how many boards that was.

#include <cstdint>
#include <stdexcept>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties::sweep {

/// Thrown with the report of the first fault.
struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The boards at steps `begin` to `end` - 1 of the Gray code, against the oracle.
std::uint64_t boards_between(Shape shape, const Rules& rules, std::uint64_t begin,
                             std::uint64_t end);
std::uint64_t every_board(Shape shape, const Rules& rules);
std::uint64_t every_pair(Shape shape);
std::uint64_t every_nearest(Shape shape, const Rules& rules);
/// Also confirms the diameter and the census on the oracle's own figures.
std::uint64_t every_solvable_board(Shape shape);
/// Every board against the whole catalogue.
std::uint64_t every_invariant(Shape shape, const Rules& rules, bool nearest);

}  // namespace chessboard::properties::sweep
