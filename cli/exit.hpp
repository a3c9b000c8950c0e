#pragma once

#include <cstdint>

namespace chessboard::cli {

/// A subcommand returns one of these, or throws: `main` prints the message and exits `bad_input`.
enum class Exit : std::uint8_t { answered = 0, fault_found = 1, bad_input = 2 };

}  // namespace chessboard::cli
