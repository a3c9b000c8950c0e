// VEX names the high part of a result first: of two operands that are joined, `x[0]` goes on top.

#include <bit>

#include "engine/arithmetic.hpp"
#include "engine/operations.hpp"

namespace chessboard::compiled {
namespace {

/// An operand of one lane, such as the amount of a shift, goes with every lane of the other.
template <auto apply>
Lanes each(Path& /*path*/, Given x) {
  return lanes_of(x[0].size(), [&](std::size_t lane) {
    return apply(x[0][lane], x.back()[x.back().size() == 1 ? 0 : lane]);
  });
}

Word mask(const Bit& condition, W like) { return Word(condition).sign_extended(like.width()); }

/// The nearest number that has `width` bits, to a signed one.
Word saturated(W number, unsigned width, bool is_signed) {
  const Word most(number.width(), low_ones(is_signed ? width - 1 : width));
  const Word least = is_signed ? ~most : Word(number.width(), 0);
  return select(less(number, least, true), least, select(less(most, number, true), most, number))
      .resized(width);
}

Word widened(W a, bool is_signed) {
  return is_signed ? a.sign_extended(2 * a.width()) : a.resized(2 * a.width());
}

template <bool is_signed>
Word saturating_sum(W a, W b) {
  return saturated(widened(a, is_signed) + widened(b, is_signed), a.width(), is_signed);
}

template <bool is_signed>
Word saturating_difference(W a, W b) {
  return saturated(widened(a, is_signed) - widened(b, is_signed), a.width(), is_signed);
}

/// The C library looks for a zero among bytes of which some are unset, by their minimum.
Word unsigned_minimum(W a, W b) {
  return select(is_zero(a) | is_zero(b), Word(a.width(), 0), select(less(a, b), a, b));
}

template <bool is_signed>
Lanes narrowed(Path& /*path*/, Given x) {
  const std::size_t count = x[0].size();
  return lanes_of(2 * count, [&](std::size_t lane) {
    W wide = x[lane < count ? 1 : 0][lane % count];
    return saturated(wide, wide.width() / 2, is_signed);
  });
}

template <bool high>
Lanes interleaved(Path& /*path*/, Given x) {
  const std::size_t first = high ? x[0].size() / 2 : 0;
  return lanes_of(x[0].size(),
                  [&](std::size_t lane) { return x[1 - (lane % 2)][first + (lane / 2)]; });
}

template <bool odd>
Lanes every_other(Path& /*path*/, Given x) {
  const std::size_t half = x[0].size() / 2;
  return lanes_of(2 * half, [&](std::size_t lane) {
    return x[lane < half ? 1 : 0][(2 * (lane % half)) + (odd ? 1 : 0)];
  });
}

/// The lane that the low bits of `index` name.
Word lane_at(std::span<const Word> lanes, W index) {
  if (lanes.size() == 1) {
    return lanes[0];
  }
  const std::size_t half = lanes.size() / 2;
  const Bit& upper = index[static_cast<unsigned>(std::countr_zero(half))];
  if (upper.is_constant()) {
    return lane_at(lanes.subspan(upper.always() ? half : 0, half), index);
  }
  return select(upper, lane_at(lanes.last(half), index), lane_at(lanes.first(half), index));
}

template <bool sign_clears>
Lanes permuted(Path& /*path*/, Given x) {
  return lanes_of(x[0].size(), [&](std::size_t lane) {
    W index = x[1][lane];
    return select(index.sign() & sign_clears, Word(index.width(), 0), lane_at(x[0], index));
  });
}

Lanes signs(Path& /*path*/, Given x) {
  return {Word::of(static_cast<unsigned>(x[0].size()),
                   [&](unsigned lane) { return x[0][lane].sign(); })};
}

Lanes sums_of_products(Path& /*path*/, Given x) {
  const auto product = [&](std::size_t lane) {
    return x[0][lane].resized(32) * x[1][lane].sign_extended(32);
  };
  return lanes_of(x[0].size() / 2, [&](std::size_t pair) {
    return saturated(product(2 * pair) + product((2 * pair) + 1), 16, true);
  });
}

Lanes concatenated(Path& /*path*/, Given x) {
  Lanes all;
  for (std::size_t operand = x.size(); operand-- > 0;) {
    all.insert(all.end(), x[operand].begin(), x[operand].end());
  }
  return all;
}

template <std::size_t first, std::size_t count>
Lanes part(Path& /*path*/, Given x) {
  return lanes_of(count, [&](std::size_t lane) { return x[0][first + lane]; });
}

}  // namespace

std::span<const Meaning> vector_meanings() {
  static const std::vector<Meaning> table{
      {"64HLto128 64HLtoV128 V128HLtoV256 64x4toV256", concatenated},
      {"128to64 V128to64 V256to64_0", part<0, 1>},
      {"128HIto64 V128HIto64 V256to64_1", part<1, 1>},
      {"V256to64_2", part<2, 1>},
      {"V256to64_3", part<3, 1>},
      {"V256toV128_0", part<0, 2>},
      {"V256toV128_1", part<2, 2>},
      {"V128to32", [](Path&, Given x) { return Lanes{x[0][0].resized(32)}; }},
      {"32UtoV128 64UtoV128", [](Path&, Given x) { return Lanes{x[0][0].resized(64), Word()}; }},
      {"SetV128lo32 SetV128lo64",
       [](Path&, Given x) { return Lanes{x[0][0].with(0, x[1][0]), x[0][1]}; }},

      {"AndV128 AndV256", each<[](W a, W b) { return a & b; }>},
      {"OrV128 OrV256", each<[](W a, W b) { return a | b; }>},
      {"XorV128 XorV256", each<[](W a, W b) { return a ^ b; }>},
      {"NotV128 NotV256", each<[](W a, W) { return ~a; }>},
      {"Add8x16 Add16x8 Add32x4 Add64x2 Add8x32 Add16x16 Add32x8 Add64x4 Add16x4 Add32x2",
       each<[](W a, W b) { return a + b; }>},
      {"Sub8x16 Sub16x8 Sub32x4 Sub64x2 Sub8x32 Sub16x16 Sub32x8 Sub64x4 Sub8x8 Sub16x4 Sub32x2",
       each<[](W a, W b) { return a - b; }>},
      {"QAdd8Ux16 QAdd16Ux8 QAdd8Ux32 QAdd16Ux16", each<saturating_sum<false>>},
      {"QAdd8Sx16 QAdd16Sx8 QAdd8Sx32 QAdd16Sx16", each<saturating_sum<true>>},
      {"QSub8Ux16 QSub16Ux8 QSub8Ux32 QSub16Ux16", each<saturating_difference<false>>},
      {"QSub8Sx16 QSub16Sx8 QSub8Sx32 QSub16Sx16", each<saturating_difference<true>>},
      {"Mul16x8 Mul32x4 Mul16x16 Mul32x8", each<[](W a, W b) { return a * b; }>},
      {"MulHi16Ux8 MulHi16Ux16", each<[](W a, W b) { return full_product(a, b, false).high; }>},
      {"MulHi16Sx8 MulHi16Sx16", each<[](W a, W b) { return full_product(a, b, true).high; }>},
      {"PwExtUSMulQAdd8x16", sums_of_products},
      {"CmpEQ8x16 CmpEQ16x8 CmpEQ32x4 CmpEQ64x2 CmpEQ8x32 CmpEQ16x16 CmpEQ32x8 CmpEQ64x4",
       each<[](W a, W b) { return mask(equal(a, b), a); }>},
      {"CmpGT8Sx16 CmpGT16Sx8 CmpGT32Sx4 CmpGT64Sx2 CmpGT8Sx32 CmpGT16Sx16 CmpGT32Sx8 CmpGT64Sx4",
       each<[](W a, W b) { return mask(less(b, a, true), a); }>},
      {"Min8Ux16 Min16Ux8 Min32Ux4 Min8Ux32 Min16Ux16 Min32Ux8", each<unsigned_minimum>},
      {"Max8Ux16 Max16Ux8 Max32Ux4 Max8Ux32 Max16Ux16 Max32Ux8",
       each<[](W a, W b) { return select(less(a, b), b, a); }>},
      {"Min8Sx16 Min16Sx8 Min32Sx4 Min8Sx32 Min16Sx16 Min32Sx8",
       each<[](W a, W b) { return select(less(a, b, true), a, b); }>},
      {"Max8Sx16 Max16Sx8 Max32Sx4 Max8Sx32 Max16Sx16 Max32Sx8",
       each<[](W a, W b) { return select(less(a, b, true), b, a); }>},
      {"ShlN16x8 ShlN32x4 ShlN64x2 ShlN16x16 ShlN32x8 ShlN64x4", each<shift_left>},
      {"ShrN16x8 ShrN32x4 ShrN64x2 ShrN16x16 ShrN32x8 ShrN64x4",
       each<[](W a, W by) { return shift_right(a, by, false); }>},
      {"SarN8x16 SarN16x8 SarN32x4 SarN16x16 SarN32x8 SarN8x8 SarN16x4 SarN32x2",
       each<[](W a, W by) { return shift_right(a, by, true); }>},

      {"InterleaveLO8x16 InterleaveLO16x8 InterleaveLO32x4 InterleaveLO64x2", interleaved<false>},
      {"InterleaveHI8x16 InterleaveHI16x8 InterleaveHI32x4 InterleaveHI64x2", interleaved<true>},
      {"CatEvenLanes16x4 InterleaveLO32x2", every_other<false>},
      {"CatOddLanes16x4 InterleaveHI32x2", every_other<true>},
      {"QNarrowBin16Sto8Ux16 QNarrowBin32Sto16Ux8", narrowed<false>},
      {"QNarrowBin16Sto8Sx16 QNarrowBin32Sto16Sx8", narrowed<true>},
      {"Perm32x4 Perm32x8", permuted<false>},
      {"PermOrZero8x16", permuted<true>},
      {"GetMSBs8x16", signs},
  };
  return table;
}

}  // namespace chessboard::compiled
