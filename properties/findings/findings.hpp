#pragma once

// Reads what `as_kept_finding` writes. It is a library of its own, since it needs nlohmann/json.

#include <istream>
#include <optional>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "properties/core/puzzle.hpp"
#include "properties/reference/nearness.hpp"

namespace chessboard::properties {

struct Finding {
  Puzzle puzzle;
  std::optional<Nearness> right_answer;
};

/// In format 2, or in the first format, which has no number. Throws if it is neither.
Finding read_finding(const nlohmann::json& kept);

/// The puzzle in a file, after any that must be asked first. Throws likewise.
std::vector<Puzzle> read_kept_puzzles(std::istream& file);

}  // namespace chessboard::properties
