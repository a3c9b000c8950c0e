#pragma once

// The meaning of VEX's operations. Any that is not in these tables is not modelled.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/path.hpp"

namespace chessboard::compiled {

/// A value cut into Words of one width, the lowest first.
using Lanes = std::vector<Word>;

/// An operand, and all the operands.
using W = const Word&;
using Given = std::span<const Lanes>;

/// An operation has one of these two functions.
struct Meaning {
  /// For operands and a result of up to 64 bits. With one operand, `a` and `b` are the same.
  using OnWords = Word (*)(const Word& a, const Word& b, unsigned result_width);
  /// For all else. The first number in the operation's name is the width of a lane, up to 64.
  using OnLanes = Lanes (*)(Path& path, std::span<const Lanes> operands);

  Meaning(std::string_view all_names, OnWords function) : names(all_names), on_words(function) {}
  Meaning(std::string_view all_names, OnLanes function) : names(all_names), on_lanes(function) {}

  /// As VEX prints them, with spaces between.
  std::string_view names;
  OnWords on_words = nullptr;
  OnLanes on_lanes = nullptr;
};

std::span<const Meaning> integer_meanings();
std::span<const Meaning> vector_meanings();
std::span<const Meaning> float_meanings();
/// Of the functions that VEX's code calls, but for those of the flags.
std::span<const Meaning> helper_meanings();

struct Operation {
  std::string name;
  Meaning::OnWords on_words;
  Meaning::OnLanes on_lanes;
  unsigned lane_width;
};

std::span<const Operation> operations();
/// Null if it is not modelled.
const Operation* operation_named(std::string_view name);

/// The result of `apply(0)`, `apply(1)` and so on.
template <class Apply>
Lanes lanes_of(std::size_t count, Apply apply) {
  Lanes lanes;
  lanes.reserve(count);
  for (std::size_t lane = 0; lane < count; ++lane) {
    lanes.push_back(apply(lane));
  }
  return lanes;
}

}  // namespace chessboard::compiled
