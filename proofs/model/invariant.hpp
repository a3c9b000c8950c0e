#pragma once

#include "properties/invariants/invariant.hpp"

namespace chessboard::properties::laws {

/// The one invariant that is not in the catalogue, since it needs Coq.
const Invariant& coq_model();

}  // namespace chessboard::properties::laws
