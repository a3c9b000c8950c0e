#pragma once

#include <string>

#include <chessboard/check.hpp>

#include "exit.hpp"

namespace chessboard::cli {

/// What `check` makes of a claim, and why.
struct Ruling {
  Exit exit = Exit::answered;
  std::string reason;
};

/// Goes on from `find_flaw`, which must have accepted the claim, to its lower bound and to whether
/// it is exact. With `optimal` it must be the best even if it does not say so. The library's search
/// is not asked.
Ruling confirm_nearest(const Board& board, const Rules& rules, const Nearest& claim, bool optimal);

}  // namespace chessboard::cli
