// Which shapes each function is proved at. docs/soundness.md has the same as a table.

#include <initializer_list>

#include "library/claim.hpp"
#include "proof/boards.hpp"

namespace chessboard::compiled {
namespace {

using Shapes = std::vector<Shape>;
using Sides = std::initializer_list<std::size_t>;

Shapes up_to(std::size_t longest) { return shapes_between(1, longest); }

Shapes wide(std::size_t rows, Sides widths) {
  Shapes shapes;
  for (const std::size_t columns : widths) {
    shapes.push_back({rows, columns});
  }
  return shapes;
}

Shapes both_ways(std::size_t thickness, Sides lengths) {
  Shapes shapes = wide(thickness, lengths);
  for (const std::size_t rows : lengths) {
    shapes.push_back({rows, thickness});
  }
  return shapes;
}

}  // namespace

std::vector<Claim> claims(bool deep) {
  std::vector<Claim> all;
  const auto add = [&](Claim claim, std::initializer_list<Shapes> lists) {
    for (const Shapes& shapes : lists) {
      for (const auto& shape : shapes) {
        claim.rows = shape.rows;
        claim.columns = shape.columns;
        all.push_back(claim);
      }
    }
  };
  const auto nightly = [&](const Shapes& shapes) { return deep ? shapes : Shapes{}; };
  using enum Claim::Cells;
  using enum Function;

  // A row takes 1, 2, 4 or some other number of vectors, of 1, 4 or 8 cells each.
  const Function classic = moves_to_chessboard;
  add({classic}, {up_to(deep ? 64 : 30), both_ways(3, {65}), deep ? Shapes{} : both_ways(3, {64})});
  add({classic, 0, 0, invalid}, {wide(3, {1, 2, 3, 4, 5, 8, 9, 16, 17, 25}), both_ways(1, {65}),
                                 nightly(wide(3, {13, 33, 49, 65}))});

  // A sum is taken from the vectors after 4,096 cells.
  add({min_swaps, 0, 0, valid, Moves::cells},
      {up_to(5), wide(2, {7, 8, 9, 15, 16, 17, 25, 33}), wide(1, {49, 64, 65})});
  add({min_swaps, 0, 0, ends, Moves::cells}, {both_ways(1, {4097})});
  add({min_swaps, 0, 0, invalid, Moves::cells},
      {wide(2, {1, 3, 4, 5, 8, 9, 16, 17}), wide(1, {25, 33}), nightly(wide(1, {49, 65}))});

  // A packed board of over 64 words is read in vectors, with or without words left over.
  add({count_swaps, 0, 0, ends}, {wide(3, {1536, 1540, 1600})});
  for (const Moves moves : {Moves::lines, Moves::rows, Moves::columns}) {
    const Claim free{count_swaps, 0, 0, valid, moves};
    Claim pinned = free;
    pinned.any_pins = true;
    Claim neighbours = free;
    neighbours.adjacent = true;
    Claim both = pinned;
    both.adjacent = true;
    add(free, {up_to(5), both_ways(3, {63, 64, 65})});
    add(pinned, {up_to(4), both_ways(2, {23, 24})});
    add(neighbours, {up_to(5), both_ways(2, {23, 24})});
    add(both, {up_to(4), both_ways(2, {7, 8})});
    if (moves == Moves::lines) {
      pinned.is_slow = neighbours.is_slow = true;
      add(pinned, {nightly(wide(2, {64, 65}))});
      add(neighbours, {nightly(both_ways(2, {47, 48}))});
      pinned.is_slow = neighbours.is_slow = false;
      pinned.cells = neighbours.cells = ends;
      add(pinned, {both_ways(2, {63, 64, 65, 70})});
      add(neighbours, {both_ways(2, {63, 64, 65, 70})});
    }
  }
  return all;
}

}  // namespace chessboard::compiled
