#pragma once

#include "io/core/source.hpp"

namespace chessboard::io {

/// The same text as UTF-8 with no byte-order mark. Without a mark, the bytes pass unchanged.
Source decoded(Source raw);

}  // namespace chessboard::io
