#include <algorithm>
#include <bit>
#include <cstdint>

#include "io/core/pack.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/core/pack_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chessboard::io::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Word = Board::Word;
using Bytes = hn::CappedTag<std::uint8_t, Board::word_bits>;

HWY_INLINE Word bits_of(hn::Mask<Bytes> mask) {
  static_assert(std::endian::native == std::endian::little);
  Word bits = 0;
  hn::StoreMaskBits(Bytes(), mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

template <std::size_t Stride>
std::size_t pack_strided(std::string_view text, std::string_view gap, std::span<Word> words) {
  const Bytes d;
  const std::size_t lanes = hn::Lanes(d);
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const auto one = hn::Set(d, '1');
  const auto first_gap = hn::Set(d, static_cast<std::uint8_t>(Stride > 1 ? gap.front() : 0));
  const auto last_gap = hn::Set(d, static_cast<std::uint8_t>(Stride > 1 ? gap.back() : 0));
  const std::size_t most = std::min(text.size() / Stride, words.size() * Board::word_bits);
  std::size_t count = 0;
  Word word = 0;
  for (; count + lanes <= most; count += lanes) {
    auto cells = one;
    auto first = first_gap;
    auto last = last_gap;
    if constexpr (Stride == 1) {
      cells = hn::LoadU(d, bytes + count);
    } else if constexpr (Stride == 2) {
      hn::LoadInterleaved2(d, bytes + (count * Stride), cells, first);
    } else {
      hn::LoadInterleaved3(d, bytes + (count * Stride), cells, first, last);
    }
    // '0' and '1' differ in the lowest bit alone.
    const auto in_run = hn::And(hn::Eq(hn::Or(cells, hn::Set(d, 1)), one),
                                hn::And(hn::Eq(first, first_gap), hn::Eq(last, last_gap)));
    const std::size_t bit = count % Board::word_bits;
    const Word before = bit == 0 ? 0 : word;
    const Word ones = bits_of(hn::Eq(cells, one));
    if (!hn::AllTrue(d, in_run)) {
      const auto length = static_cast<std::size_t>(std::countr_one(bits_of(in_run)));
      words[count / Board::word_bits] = before | ((ones & ((Word{1} << length) - 1)) << bit);
      return count + length;
    }
    word = before | (ones << bit);
    words[count / Board::word_bits] = word;
  }
  return plain::pack_run(text, gap, words, count);
}

std::size_t pack_run_on_target(std::string_view text, std::string_view gap, std::span<Word> words) {
  if (gap.empty()) {
    return pack_strided<1>(text, gap, words);
  }
  return gap.size() == 1 ? pack_strided<2>(text, gap, words) : pack_strided<3>(text, gap, words);
}

}  // namespace
}  // namespace chessboard::io::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chessboard::io {

HWY_EXPORT(pack_run_on_target);

std::size_t pack_run(std::string_view text, std::string_view gap, std::span<Board::Word> words) {
  return HWY_DYNAMIC_DISPATCH(pack_run_on_target)(text, gap, words);
}

}  // namespace chessboard::io
#endif
