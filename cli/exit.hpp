#pragma once

#include <cstdint>
#include <initializer_list>

namespace chessboard::cli {

/// A subcommand returns one of these, or throws: the command prints the message and exits
/// `bad_input`.
enum class Exit : std::uint8_t { answered = 0, fault_found = 1, bad_input = 2, undecided = 3 };

/// The one that stands for both.
constexpr Exit worse(Exit a, Exit b) {
  for (const Exit status : {Exit::fault_found, Exit::bad_input, Exit::undecided}) {
    if (a == status || b == status) {
      return status;
    }
  }
  return Exit::answered;
}

}  // namespace chessboard::cli
