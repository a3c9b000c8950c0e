#pragma once

#include <optional>

#include "properties/core/puzzle.hpp"
#include "properties/reference/nearness.hpp"

namespace chessboard::properties {

/// Whether the plain solver takes seconds at most. Boost.Graph's flow may take hours.
bool has_quick_flows(Shape shape, const Rules& rules);

/// What the references give, if they can tell within seconds.
std::optional<Nearness> right_answer(const Puzzle& puzzle);

}  // namespace chessboard::properties
