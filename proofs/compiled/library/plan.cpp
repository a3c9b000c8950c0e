// Which shapes each function is proved at. docs/proofs.md has the same as a table.

#include <initializer_list>
#include <utility>

#include "library/claim.hpp"

namespace chessboard::compiled {
namespace {

using Shapes = std::vector<std::pair<std::size_t, std::size_t>>;
using Sides = std::initializer_list<std::size_t>;

Shapes up_to(std::size_t longest) {
  Shapes shapes;
  for (std::size_t side = 1; side <= longest; ++side) {
    for (std::size_t other = 1; other < side; ++other) {
      shapes.emplace_back(other, side);
      shapes.emplace_back(side, other);
    }
    shapes.emplace_back(side, side);
  }
  return shapes;
}

Shapes wide(std::size_t rows, Sides widths) {
  Shapes shapes;
  for (const std::size_t columns : widths) {
    shapes.emplace_back(rows, columns);
  }
  return shapes;
}

Shapes both_ways(std::size_t thickness, Sides lengths) {
  Shapes shapes = wide(thickness, lengths);
  for (const std::size_t rows : lengths) {
    shapes.emplace_back(rows, thickness);
  }
  return shapes;
}

}  // namespace

std::vector<Claim> claims(bool deep) {
  std::vector<Claim> all;
  const auto add = [&](Claim claim, std::initializer_list<Shapes> lists) {
    for (const Shapes& shapes : lists) {
      for (const auto& shape : shapes) {
        std::tie(claim.rows, claim.columns) = shape;
        all.push_back(claim);
      }
    }
  };
  using Cells = Claim::Cells;
  // A row takes 1, 2, 4 or some other number of vectors, of 1, 4, 8 or 16 cells each.
  const Shapes every_path = wide(3, {1, 2, 3, 4, 5, 8, 9, 13, 16, 17, 25, 33, 49, 65});
  const Shapes word_edge = both_ways(3, {63, 64, 65});

  const std::string classic = "moves_to_chessboard";
  add({classic}, {up_to(deep ? 64 : 30), deep ? both_ways(3, {65}) : word_edge});
  add({.function = classic, .cells = Cells::invalid}, {every_path});

  const Claim pairs{.function = "min_swaps", .moves = Moves::cells};
  add(pairs, {up_to(5), wide(2, {7, 8, 9, 15, 16, 17,25,33}), wide(1, {49,64,65})});
  add({.function = "min_swaps", .cells = Cells::ends, .moves = Moves::cells},
      {both_ways(1, {4097})});
  add({.function = "min_swaps", .cells = Cells::invalid, .moves = Moves::cells},
      {wide(2, {1, 3, 4, 5, 8, 9, 16, 17, 33})});

  for (const Moves moves : {Moves::lines, Moves::rows, Moves::columns}) {
    const Claim lines{.function = "count_swaps", .moves = moves};
    add(lines, {up_to(5), word_edge});
    Claim constrained = lines;
    constrained.any_pins = true;
    add(constrained, {up_to(4), both_ways(2, {16,24,32,48,65})});
    constrained.adjacent = true;
    add(constrained, {up_to(4),both_ways(2, {8,12,17})});
    constrained.any_pins = false;
    add(constrained, {up_to(5), both_ways(2, {16,24,32,48,65})});
  }
  return all;
}

}  // namespace chessboard::compiled
