#include "engine/arithmetic.hpp"
#include "engine/operations.hpp"

namespace chessboard::compiled {
namespace {

template <bool is_signed>
Word widening_product(W a, W b, unsigned /*width*/) {
  const Halves product = full_product(a, b, is_signed);
  return joined(product.low, product.high);
}

template <bool is_signed>
Lanes long_product(Path& /*path*/, Given x) {
  const Halves product = full_product(x[0][0], x[1][0], is_signed);
  return {product.low, product.high};
}

template <bool is_signed>
Lanes quotient_and_remainder(Path& path, Given x) {
  const Word& divisor = x[1][0];
  const Halves dividend = divisor.width() == 64
                              ? Halves{x[0][0], x[0][1]}
                              : Halves{x[0][0].resized(32), x[0][0].slice(32, 32)};
  const Division result = divide(dividend, divisor, is_signed);
  path.stop_if(result.fails, Stop::Kind::crash, "divides by zero, or overflows in a division");
  return {result.quotient, result.remainder};
}

/// The C library finds a byte by this, and then tests whether it lay past the end. That test can be
/// followed only if each unset bit has a value, whichever that is.
Lanes trailing_zeros(Path& path, Given x) {
  const Word count = count_trailing_zeros(x[0][0]);
  if (!path.in_c_library || count.anywhere(&Bit::unset).never()) {
    return {count};
  }
  return {count_trailing_zeros(
      x[0][0].with_each_bit([&](const Bit& bit) { return Bit(path.decided(bit)); }))};
}

}  // namespace

std::span<const Meaning> integer_meanings() {
  static const std::vector<Meaning> table{
      {"Add8 Add16 Add32 Add64", [](W a, W b, unsigned) { return a + b; }},
      {"Sub8 Sub16 Sub32 Sub64", [](W a, W b, unsigned) { return a - b; }},
      {"Mul16 Mul32 Mul64", [](W a, W b, unsigned) { return a * b; }},
      {"And8 And16 And32 And64", [](W a, W b, unsigned) { return a & b; }},
      {"Or8 Or16 Or32 Or64", [](W a, W b, unsigned) { return a | b; }},
      {"Xor8 Xor16 Xor32 Xor64", [](W a, W b, unsigned) { return a ^ b; }},
      {"Not1 Not8 Not16 Not32 Not64", [](W a, W, unsigned) { return ~a; }},
      {"Shl8 Shl16 Shl32 Shl64", [](W a, W b, unsigned) { return shift_left(a, b); }},
      {"Shr8 Shr16 Shr32 Shr64", [](W a, W b, unsigned) { return shift_right(a, b, false); }},
      {"Sar8 Sar16 Sar32 Sar64", [](W a, W b, unsigned) { return shift_right(a, b, true); }},
      {"CmpEQ8 CmpEQ16 CmpEQ32 CmpEQ64 CasCmpEQ8 CasCmpEQ16 CasCmpEQ32 CasCmpEQ64",
       [](W a, W b, unsigned) { return Word(equal(a, b)); }},
      {"CmpNE8 CmpNE16 CmpNE32 CmpNE64 CasCmpNE8 CasCmpNE16 CasCmpNE32 CasCmpNE64 ExpCmpNE64",
       [](W a, W b, unsigned) { return Word(~equal(a, b)); }},
      {"CmpLT32U CmpLT64U", [](W a, W b, unsigned) { return Word(less(a, b)); }},
      {"CmpLT32S CmpLT64S", [](W a, W b, unsigned) { return Word(less(a, b, true)); }},
      {"CmpLE32U CmpLE64U", [](W a, W b, unsigned) { return Word(~less(b, a)); }},
      {"CmpLE32S CmpLE64S", [](W a, W b, unsigned) { return Word(~less(b, a, true)); }},
      {"1Uto8 1Uto32 1Uto64 8Uto16 8Uto32 8Uto64 16Uto32 16Uto64 32Uto64 "
       "32to1 64to1 16to8 32to8 64to8 32to16 64to16 64to32 "
       "ReinterpF32asI32 ReinterpI32asF32 ReinterpF64asI64 ReinterpI64asF64",
       [](W a, W, unsigned width) { return a.resized(width); }},
      {"1Sto32 1Sto64 8Sto16 8Sto32 8Sto64 16Sto32 16Sto64 32Sto64",
       [](W a, W, unsigned width) { return a.sign_extended(width); }},
      {"16HIto8 32HIto16 64HIto32", [](W a, W, unsigned width) { return a.slice(width, width); }},
      {"8HLto16 16HLto32 32HLto64", [](W high, W low, unsigned) { return joined(low, high); }},
      {"Clz64 ClzNat64", [](W a, W, unsigned) { return count_leading_zeros(a); }},
      {"Ctz64 CtzNat64", trailing_zeros},
      {"MullU8 MullU16 MullU32", widening_product<false>},
      {"MullS8 MullS16 MullS32", widening_product<true>},
      {"MullU64", long_product<false>},
      {"MullS64", long_product<true>},
      {"DivModU64to32 DivModU128to64", quotient_and_remainder<false>},
      {"DivModS64to32 DivModS128to64", quotient_and_remainder<true>},
  };
  return table;
}

}  // namespace chessboard::compiled
