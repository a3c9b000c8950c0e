#pragma once

// The spellings that certificates and the command line share.

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include <chessboard/answer.hpp>
#include <chessboard/rules.hpp>

namespace chessboard::io {

// The keys that only the rules on a graph have.
inline constexpr std::array pair_keys{std::pair{"row_pairs", &Rules::row_pairs},
                                      std::pair{"column_pairs", &Rules::column_pairs}};
inline constexpr std::array potential_keys{std::pair{"row_potentials", &Potentials::rows},
                                           std::pair{"column_potentials", &Potentials::columns},
                                           std::pair{"cell_potentials", &Potentials::cells}};

inline std::string_view name_of(Axis axis) { return axis == Axis::rows ? "rows" : "columns"; }

inline std::string_view name_of(Moves moves) {
  if (moves == Moves::rows || moves == Moves::columns) {
    return name_of(moves == Moves::rows ? Axis::rows : Axis::columns);
  }
  return moves == Moves::lines ? "lines" : "cells";
}

inline std::optional<Moves> moves_named(std::string_view name) {
  for (const Moves moves : {Moves::lines, Moves::rows, Moves::columns, Moves::cells}) {
    if (name == name_of(moves)) {
      return moves;
    }
  }
  return std::nullopt;
}

}  // namespace chessboard::io
