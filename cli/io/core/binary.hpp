#pragma once

#include "io/core/source.hpp"

namespace chessboard::io {

/// Fails if the source starts like a workbook, a picture or another well-known file that is no
/// text, and says how to get a board out of it.
void refuse_known_binary(Source& source);

/// Fails if `head`, the start of the source, has a zero byte other than as padding at its end.
void refuse_zero_bytes(const Source& source, std::string_view head);

}  // namespace chessboard::io
