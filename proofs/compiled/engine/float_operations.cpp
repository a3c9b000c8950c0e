// Floating point is left to the processor, once for each value that the operands can have. That
// suits a hash table's load, or `ceil(n / 2.0)`. The machine refuses any mode of rounding but the
// usual one, so only a conversion to an integer looks at its first operand, which names the mode.

#include <bit>
#include <cmath>
#include <functional>
#include <limits>
#include <type_traits>

#include "engine/operations.hpp"

namespace chessboard::compiled {
namespace {

template <class Number>
using BitsOf = std::conditional_t<sizeof(Number) == 4, std::uint32_t, std::uint64_t>;

template <class Number>
Word word_of(Path& path, Number number) {
  if constexpr (std::is_floating_point_v<Number>) {
    // Which of the many it is depends on the order of the operands, which a compiler may change.
    path.stop_if(std::isnan(number), Stop::Kind::unknown,
                 "computes a NaN, which the prover does not model");
  }
  return {8 * sizeof(Number), std::bit_cast<BitsOf<Number>>(number)};
}

/// `apply` on each combination of the operands' values. It is unset wherever one of them is.
template <class Result, class Number, class... Others, class Apply, class... Words>
Word by_cases(Path& path, Apply apply, const Word& first, const Words&... others) {
  const Diagram unset = first.anywhere(&Bit::unset);
  const Word known = select(unset, Word(first.width(), 0), first);
  const Word result = path.for_each_case(known, 8 * sizeof(Result), [&](std::uint64_t bits) {
    const auto number = std::bit_cast<Number>(static_cast<BitsOf<Number>>(bits));
    if constexpr (sizeof...(Others) == 0) {
      return word_of<Result>(path, apply(number));
    } else {
      return by_cases<Result, Others...>(path, std::bind_front(apply, number), others...);
    }
  });
  return select(unset, Word::unset(result.width()), result);
}

/// On the lowest lane alone, or on all. The operands are the last two.
template <class Float, bool all, class Apply>
Lanes binary(Path& path, Given x) {
  using Result = std::invoke_result_t<Apply, Float, Float>;
  const Lanes& a = x[x.size() - 2];
  return lanes_of(a.size(), [&](std::size_t lane) {
    return all || lane == 0 ? by_cases<Result, Float, Float>(path, Apply{}, a[lane], x.back()[lane])
                            : a[lane];
  });
}

struct Minimum {
  auto operator()(auto a, auto b) const { return a < b ? a : b; }
};
struct Maximum {
  auto operator()(auto a, auto b) const { return a > b ? a : b; }
};
template <class Compare>
struct Mask {
  template <class Float>
  BitsOf<Float> operator()(Float a, Float b) const {
    return Compare{}(a, b) ? ~BitsOf<Float>{0} : 0;
  }
};

template <class Float>
Lanes square_root(Path& path, Given x) {
  Lanes lanes = x[0];
  lanes[0] = by_cases<Float, Float>(path, [](Float a) { return std::sqrt(a); }, lanes[0]);
  return lanes;
}

template <class Float>
Lanes product_and_sum(Path& path, Given x) {
  const auto apply = [](Float a, Float b, Float c) { return std::fma(a, b, c); };
  return {by_cases<Float, Float, Float, Float>(path, apply, x[1][0], x[2][0], x[3][0])};
}

/// The flags Z, P and C, as the instruction `ucomisd` sets them.
Lanes ordering(Path& path, Given x) {
  const auto apply = [](double a, double b) -> std::uint32_t {
    return std::isunordered(a, b) ? 0x45 : (a == b ? 0x40 : 0) | (a < b ? 0x01 : 0);
  };
  return {by_cases<std::uint32_t, double, double>(path, apply, x[0][0], x[1][0])};
}

/// A lane may be narrower than the operand.
Word whole(const Lanes& lanes) { return lanes.size() == 1 ? lanes[0] : joined(lanes[0], lanes[1]); }

template <class From, class To>
Lanes converted(Path& path, Given x) {
  const auto apply = [&](From number) {
    // VEX makes a float of an integer by way of a double, and would round twice.
    if constexpr (std::is_same_v<From, std::int64_t>) {
      constexpr std::int64_t exact = std::int64_t{1} << 53U;
      path.stop_if(number > exact || number < -exact, Stop::Kind::unknown,
                   "rounds a large integer to floating point, which the prover does not model");
    }
    return static_cast<To>(number);
  };
  return {by_cases<To, From>(path, apply, whole(x.back()))};
}

template <class Float, class To>
Lanes rounded(Path& path, Given x) {
  const auto apply = [](std::uint32_t mode, Float number) {
    const std::array integers{std::nearbyint(number), std::floor(number), std::ceil(number),
                              std::trunc(number)};
    const Float integer = integers.at(mode);
    if constexpr (std::is_integral_v<To>) {
      constexpr To least = std::numeric_limits<To>::min();
      const bool fits =
          integer >= static_cast<Float>(least) && integer < -static_cast<Float>(least);
      return fits ? static_cast<To>(integer) : least;
    } else {
      return integer;
    }
  };
  return {by_cases<To, std::uint32_t, Float>(path, apply, x[0][0], x[1][0])};
}

Word negated(const Word& a, const Word& /*a*/, unsigned width) {
  return a.with(width - 1, Word(~a.sign()));
}

}  // namespace

std::span<const Meaning> float_meanings() {
  static const std::vector<Meaning> table{
      {"Add64F0x2", binary<double, false, std::plus<>>},
      {"Add32F0x4", binary<float, false, std::plus<>>},
      {"Add64Fx2", binary<double, true, std::plus<>>},
      {"Sub64F0x2", binary<double, false, std::minus<>>},
      {"Sub32F0x4", binary<float, false, std::minus<>>},
      {"Sub64Fx2", binary<double, true, std::minus<>>},
      {"Mul64F0x2", binary<double, false, std::multiplies<>>},
      {"Mul32F0x4", binary<float, false, std::multiplies<>>},
      {"Div64F0x2", binary<double, false, std::divides<>>},
      {"Div32F0x4", binary<float, false, std::divides<>>},
      {"Min64F0x2", binary<double, false, Minimum>},
      {"Min32F0x4", binary<float, false, Minimum>},
      {"Max64F0x2", binary<double, false, Maximum>},
      {"Max32F0x4", binary<float, false, Maximum>},
      {"CmpEQ64F0x2", binary<double, false, Mask<std::equal_to<>>>},
      {"CmpEQ32F0x4", binary<float, false, Mask<std::equal_to<>>>},
      {"CmpLT64F0x2", binary<double, false, Mask<std::less<>>>},
      {"CmpLT32F0x4", binary<float, false, Mask<std::less<>>>},
      {"CmpLE64F0x2", binary<double, false, Mask<std::less_equal<>>>},
      {"CmpLE32F0x4", binary<float, false, Mask<std::less_equal<>>>},
      {"Sqrt64F0x2", square_root<double>},
      {"Sqrt32F0x4", square_root<float>},
      {"MAddF64", product_and_sum<double>},
      {"MAddF32", product_and_sum<float>},
      {"NegF64 NegF32", negated},
      {"CmpF64", ordering},
      {"I32StoF64", converted<std::int32_t, double>},
      {"I64StoF64", converted<std::int64_t, double>},
      {"F32toF64", converted<float, double>},
      {"F64toF32", converted<double, float>},
      {"F64toI32S", rounded<double, std::int32_t>},
      {"F64toI64S", rounded<double, std::int64_t>},
      {"RoundF64toInt", rounded<double, double>},
      {"RoundF32toInt", rounded<float, float>},
  };
  return table;
}

}  // namespace chessboard::compiled
