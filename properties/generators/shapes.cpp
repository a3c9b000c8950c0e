#include "properties/generators/shapes.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace chessboard::properties {
namespace {

constexpr std::size_t most_cells = std::size_t{1} << 20U;

/// Mostly small, often 1 or near 30, 32 or 64, sometimes any in the range. Never long, unless the
/// range has nothing else.
std::size_t short_side(Choices& choices, const Range& range) {
  constexpr std::array<std::size_t, 9> edges{1, 29, 30, 31, 32, 33, 63, 64, 65};
  const std::size_t kind = choices.below(8);
  if (kind == 5 || kind == 6) {
    const std::size_t side = choices.pick(edges);
    if (range.min_side <= side && side <= range.max_side) {
      return side;
    }
  }
  const std::size_t most = kind < 5 ? range.min_side + 7 : std::max(range.min_side, max_short_side);
  return choices.between(range.min_side, std::min(range.max_side, most));
}

}  // namespace

std::size_t long_side(Choices& choices, std::size_t low, std::size_t high) {
  const std::size_t side = choices.log_uniform(low, high);
  if (choices.coin()) {
    return side;
  }
  const std::size_t words = choices.one_in(3) ? choices.between(1, 9) : 0;
  const std::size_t edge = std::bit_floor(side) + (words * 64);
  return std::clamp(edge + choices.below(3) - 1, low, high);
}

Shape any_shape(Choices& choices, const Range& range, std::size_t long_odds) {
  if (range.max_side <= max_short_side || !choices.one_in(long_odds)) {
    const std::size_t rows = short_side(choices, range);
    return {rows, range.square || choices.one_in(4) ? rows : short_side(choices, range)};
  }
  const std::size_t longer =
      long_side(choices, std::max(range.min_side, max_short_side - 3), range.max_side);
  if (range.square) {
    return {longer, longer};
  }
  const std::size_t room = std::clamp(most_cells / longer, range.min_side, longer);
  const std::size_t shorter = choices.one_in(5) ? long_side(choices, range.min_side, room)
                                                : std::min(room, range.min_side + choices.below(4));
  return choices.coin() ? Shape{longer, shorter} : Shape{shorter, longer};
}

std::size_t any_place(Choices& choices, std::size_t count) {
  const std::size_t place = choices.below(count);
  switch (choices.below(8)) {
    case 0:
      return choices.log_uniform(1, count) - 1;
    case 1:
      return count - choices.log_uniform(1, count);
    case 2:
      return choices.coin() ? count - 1 : 0;
    case 3: {
      const std::size_t edge = choices.coin() ? std::bit_floor(place) : place / 64 * 64;
      return edge == 0 ? place : edge - choices.below(2);
    }
    default:
      return place;
  }
}

Cell any_cell(Choices& choices, Shape shape) {
  return {any_place(choices, shape.rows), any_place(choices, shape.columns)};
}

Stretch any_stretch(Choices& choices, std::size_t count) {
  const std::size_t one = any_place(choices, count);
  switch (choices.below(5)) {
    case 0:
      return {one, count - 1};
    case 1:
      return {one, one + choices.log_uniform(1, count - one) - 1};
    case 2: {  // A whole word, vector or page.
      const std::size_t block = std::bit_floor(choices.log_uniform(8, count + 8));
      const std::size_t first = one & ~(block - 1);
      return {first, std::min(count, first + block) - 1};
    }
    default: {
      const std::size_t other = any_place(choices, count);
      return {std::min(one, other), std::max(one, other)};
    }
  }
}

}  // namespace chessboard::properties
