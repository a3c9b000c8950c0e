#pragma once

#include <chessboard/board.hpp>

#include "io/core/source.hpp"

namespace chessboard::io {

/// Whether an input that starts with `head` is a Netpbm image of any kind.
bool is_netpbm(std::string_view head);

/// Reads a P1 or P4 image to the end of the input. Black is 1.
Board read_pbm(Source& source);

}  // namespace chessboard::io
