#pragma once

#include <nlohmann/json.hpp>

#include "io/certificate/certificate.hpp"
#include "properties/core/puzzle.hpp"

namespace chessboard::site {

using Json = nlohmann::json;

/// All that the page shows of a puzzle and the library's claim about it. play/engine.js has the
/// fields, as the type Facts.
Json facts_of(const properties::Puzzle& puzzle, const io::Claim& claim);

}  // namespace chessboard::site
