#pragma once

#include "io/core/source.hpp"
#include "io/read.hpp"

namespace chessboard::io {

/// Reads one row a line to the end of the input. `notify` hears of what was skipped only once the
/// board is read, so that a fault is the one message.
Board read_grid(Source& source, const Notify& notify);

}  // namespace chessboard::io
