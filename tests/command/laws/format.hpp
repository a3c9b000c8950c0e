#pragma once

// Format 1, written and read a second time from docs/command.md. It shares no code with the
// command's, so a slip that the command's writer and reader have in common still shows.

#include <nlohmann/json.hpp>

#include "properties/core/puzzle.hpp"

namespace chessboard::command_laws {

using Json = nlohmann::json;

Json certificate_of(const properties::Puzzle& puzzle, const Answer& claim);
Json certificate_of(const properties::Puzzle& puzzle, const Nearest& claim);
Answer answer_in(const Json& certificate);
Nearest nearest_in(const Json& certificate);

/// Its `rules` with each list as a set, so that equal rules compare equal.
Json with_lists_in_order(Json certificate);

}  // namespace chessboard::command_laws
