#pragma once

#include "io/core/builder.hpp"
#include "io/read.hpp"

namespace chessboard::io {

/// Whether a bracketed board opens in `head`.
bool is_bracketed(std::string_view head);

/// Reads a list of rows and the text around it, to the end of the input or of the line.
Board read_bracketed(Source& source, const Notify& notify,
                     Builder::Extent extent = Builder::Extent::whole_input);

}  // namespace chessboard::io
