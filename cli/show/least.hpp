#pragma once

#include <string>
#include <vector>

#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

#include "io/certificate/certificate.hpp"

namespace chessboard::cli {

/// Why no fewer swaps will do, in paragraphs. They work the number out again from the board.
/// The claim must hold. There are none if it has no moves, or is not known to be least.
std::vector<std::string> why_least(const Board& board, const Rules& rules, const io::Claim& claim);

}  // namespace chessboard::cli
