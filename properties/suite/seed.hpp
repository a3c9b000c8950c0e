#pragma once

#include <cstdint>

namespace chessboard::properties {

/// The seed that RapidCheck runs with, for tests that draw cases without it.
std::uint64_t test_seed();

}  // namespace chessboard::properties
