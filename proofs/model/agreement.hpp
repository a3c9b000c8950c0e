#pragma once

// The library against the proved solver. The property test and the fuzz target share this.

#include <string_view>
#include <vector>

#include "properties/invariants/catalogue.hpp"

namespace chessboard::model {

/// The name under which agreement is reported and counted.
inline constexpr std::string_view agreement = "coq-model";

/// Every family that the main theorem covers.
std::vector<properties::Family> proved_families();

/// Holds `count_swaps`, `solve` and `find_flaw` to the model's answer. The checker is shown the
/// solver's certificate and some forgeries of it.
properties::Outcome library_agrees(const properties::Puzzle& puzzle);

}  // namespace chessboard::model
