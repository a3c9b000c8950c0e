#pragma once

// The spellings that certificates and the command line share.

#include <optional>
#include <string_view>

#include <chessboard/rules.hpp>

namespace chessboard::io {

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
