#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

/// What chessboard-prove says of one shape. Its --help describes its lines.
struct ProverLine {
  explicit ProverLine(std::string_view text);

  /// "proved", "fails" or "undecided".
  std::string verdict;
  Shape shape{};
  std::vector<Puzzle> puzzles;
  /// In the source, the innermost first.
  std::vector<std::string> places;
  /// The other fields.
  std::map<std::string, std::string> values;
};

}  // namespace chessboard::properties
