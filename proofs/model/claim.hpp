#pragma once

#include <string>

#include <chessboard/answer.hpp>
#include <chessboard/rules.hpp>

namespace chessboard::model {

/// The listed pairs and the claim as numbers, in the order that bridge.ml reads them.
std::string pack_claim(const Rules& rules, const Answer& claim);

}  // namespace chessboard::model
