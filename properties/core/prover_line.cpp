#include "properties/core/prover_line.hpp"

#include <sstream>

namespace chessboard::properties {

ProverLine::ProverLine(std::string_view text) {
  std::istringstream fields{std::string(text)};
  char times = 0;
  fields >> verdict >> shape.rows >> times >> shape.columns;
  for (std::string field; std::getline(fields, field, '\t');) {
    const std::string name = field.substr(0, field.find('='));
    const std::string value = field.substr(field.find('=') + 1);
    if (name == "board" || name == "after") {
      const std::size_t arrow = value.find('>');
      Puzzle& puzzle = puzzles.emplace_back(Puzzle{board_from_text(value.substr(0, arrow))});
      if (arrow != std::string::npos) {
        puzzle.rules = {.moves = Moves::cells, .target = board_from_text(value.substr(arrow + 1))};
      }
    } else if (name == "at") {
      places.push_back(value);
    } else {
      values[name] = value;
    }
  }
}

}  // namespace chessboard::properties
