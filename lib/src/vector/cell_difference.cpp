#include "vector/cell_difference.hpp"

#include <algorithm>
#include <cstddef>
#include <span>

#include "vector/targets.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vector/cell_difference.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chessboard::vector::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// The boards are counted in tiles, each with too few cells to overflow a 32-bit sum.
constexpr std::size_t tile_side = 4096;

// Adds the tile that starts at `corner` to `found`. False if it meets a bad row or a bad cell.
// Its rows take `count` vectors of at most `lanes` cells, or any number of them if `count` is 0.
template <std::size_t lanes, std::size_t count>
HWY_INLINE bool add_tile(const Cells& from, const Cells& to, Cell corner, Difference& found) {
  const hn::CappedTag<int, lanes> d;
  const hn::RebindToUnsigned<decltype(d)> sums;  // Bad cells may wrap them round.
  const std::size_t width = from[0].size();
  const std::size_t bottom = std::min(corner.row + tile_side, from.size());
  const std::size_t columns = std::min(tile_side, width - corner.column);
  const std::size_t vectors = count != 0 ? count : ((columns - 1) / hn::Lanes(d)) + 1;
  // The last vector ends with the tile. Its first lanes may repeat cells, which must not count.
  const std::size_t last = corner.column + columns - hn::Lanes(d);
  const std::size_t repeats = (vectors * hn::Lanes(d)) - columns;
  const auto fresh = hn::VecFromMask(sums, hn::Not(hn::FirstN(sums, repeats)));

  auto seen = hn::Zero(sums);
  auto differing = hn::Zero(sums);
  auto surplus = hn::Zero(sums);
  const std::span<const std::vector<int>> to_rows = to;
  for (std::size_t row = corner.row; row < bottom; ++row) {
    if (!has_width(from[row], width) || !has_width(to_rows[row], width)) [[unlikely]] {
      return false;
    }
    const auto add = [&](std::size_t column, decltype(fresh) counted) HWY_ATTR {
      const auto a = hn::BitCast(sums, hn::LoadU(d, &from[row][column]));
      const auto changed = hn::Xor(a, hn::BitCast(sums, hn::LoadU(d, &to_rows[row][column])));
      seen = hn::Or(seen, hn::Or(a, changed));
      differing = hn::Add(differing, hn::And(changed, counted));
      surplus = hn::Add(surplus, hn::And(hn::And(changed, counted), a));
    };
    for (std::size_t k = 0; k + 1 < vectors; ++k) {
      add(corner.column + (k * hn::Lanes(d)), hn::Set(sums, ~0U));
    }
    add(last, fresh);
  }
  found.surplus += hn::GetLane(hn::SumOfLanes(sums, surplus));
  found.lacking += hn::GetLane(hn::SumOfLanes(sums, hn::Sub(differing, surplus)));
  return hn::AllTrue(sums, hn::Eq(hn::ShiftRight<1>(seen), hn::Zero(sums)));
}

template <std::size_t lanes, std::size_t count = 0>
HWY_NOINLINE std::optional<Difference> add_tiles(const Cells& from, const Cells& to) {
  Difference found;
  for (std::size_t top = 0; top < from.size(); top += tile_side) {
    for (std::size_t left = 0; left < from[0].size(); left += tile_side) {
      if (!add_tile<lanes, count>(from, to, {top, left}, found)) {
        return std::nullopt;
      }
    }
  }
  return found;
}

std::optional<Difference> cell_difference_on_target(const Cells& from, const Cells& to) {
  if (from.empty() || from[0].empty() || from.size() != to.size()) {
    return std::nullopt;
  }
  const std::size_t width = from.front().size();
  if (width < 8) {
    return width < 4 ? add_tiles<1>(from, to) : add_tiles<4>(from, to);
  }
  if (width < 16) {
    return add_tiles<8>(from, to);
  }
  // A constant count saves a sixth of the time at 30 x 30.
  switch (((width - 1) / hn::Lanes(hn::CappedTag<int, 16>())) + 1) {
    case 2:
      return add_tiles<16, 2>(from, to);
    case 4:
      return add_tiles<16, 4>(from, to);
    default:
      return add_tiles<16>(from, to);
  }
}

}  // namespace
}  // namespace chessboard::vector::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chessboard::vector {

HWY_EXPORT(cell_difference_on_target);

std::optional<Difference> cell_difference(const Cells& from, const Cells& to) {
  return HWY_DYNAMIC_DISPATCH(cell_difference_on_target)(from, to);
}

}  // namespace chessboard::vector
#endif
