#pragma once

#include <nlohmann/json.hpp>

#include "io/certificate/certificate.hpp"
#include "properties/core/puzzle.hpp"

namespace chessboard::web {

using Json = nlohmann::json;

/// All that the page shows of a puzzle and the library's claim about it. page/library.js has the
/// fields, as the type Facts.
Json facts_of(const properties::Puzzle& puzzle, const io::Claim& claim);

}  // namespace chessboard::web
