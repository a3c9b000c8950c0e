#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsX86.h>

#include "engine/arithmetic.hpp"

namespace chessboard::compiled {
namespace {

namespace id = llvm::Intrinsic;
using Arguments = std::span<const Word>;

Word extreme(llvm::Intrinsic::ID which, const Word& a, const Word& b) {
  const Bit below = less(a, b, which == id::smin || which == id::smax).settled();
  return which == id::smin || which == id::umin ? select(below, a, b) : select(below, b, a);
}

Word mirrored(const Word& a, unsigned unit) {
  return Word::of(a.width(), [&](unsigned index) {
    return a[a.width() - unit - (index / unit * unit) + (index % unit)];
  });
}

Lane trailing_zeros(const Word& a, const Word& zero_is_poison) {
  Word zeros(a.width(), a.width());
  for (unsigned index = a.width(); index-- > 0;) {
    zeros = select(a[index], Word(a.width(), index), zeros);
  }
  return {zeros, zero_is_poison[0] & is_zero(a)};
}

Word funnel(Arguments x, bool left) {
  const unsigned width = x[0].width();
  const Word both = Word::of(
      2 * width, [&](unsigned index) { return index < width ? x[1][index] : x[0][index - width]; });
  const Word amount = divide(x[2], Word(width, width), false).second.resized(2 * width);
  return left ? shift_left(both, amount).slice(width, width)
              : shift_right(both, amount, false).slice(0, width);
}

/// x86's VPTERNLOG: the bits of three operands, read as a number, pick a bit of the fourth.
Word ternary_logic(Arguments x) {
  return Word::of(x[0].width(), [&](unsigned index) {
    const auto by_third = [&](unsigned at) { return select(x[2][index], x[3][at + 1], x[3][at]); };
    const auto by_second = [&](unsigned at) {
      return select(x[1][index], by_third(at + 2), by_third(at));
    };
    return select(x[0][index], by_second(4), by_second(0));
  });
}

/// x86's BZHI, which reads only the low byte of `count`.
Word lowest_bits(const Word& a, const Word& count) {
  return Word::of(a.width(), [&](unsigned index) {
    return a[index] & less(Word(8, index), count.slice(0, 8), false);
  });
}

template <class Combine>
Value reduced(const Value& vector, Combine combine) {
  Lane all = vector[0];
  for (const Lane& lane : std::span(vector).subspan(1)) {
    all = {combine(all.word, lane.word), all.poison | lane.poison};
  }
  return {all};
}

Value with_overflow(const llvm::WithOverflowInst& call, const Lane& a, const Lane& b) {
  const Word result = wrapping(call.getBinaryOp(), a.word, b.word);
  const Bit overflow = overflows(call.getBinaryOp(), a.word, b.word, result, call.isSigned());
  return {{result, a.poison | b.poison}, {Word(overflow), a.poison | b.poison}};
}

}  // namespace

std::optional<Value> compute_intrinsic(const llvm::Instruction& call,
                                       std::span<const Value> operands) {
  const auto* intrinsic = llvm::dyn_cast<llvm::IntrinsicInst>(&call);
  if (const auto* checked = llvm::dyn_cast<llvm::WithOverflowInst>(&call);
      checked != nullptr && operands[0].size() == 1) {
    return with_overflow(*checked, operands[0][0], operands[1][0]);
  }
  const auto each = [&](auto apply) {
    return lane_by_lane(operands, [&](Arguments x) { return Lane{apply(x)}; });
  };
  const id::ID which = intrinsic == nullptr ? id::not_intrinsic : intrinsic->getIntrinsicID();
  switch (which) {
    case id::smin:
    case id::smax:
    case id::umin:
    case id::umax:
      return each([&](Arguments x) { return extreme(which, x[0], x[1]); });
    case id::usub_sat:
      return each([](Arguments x) { return x[0] - extreme(id::umin, x[0], x[1]); });
    case id::abs:
      return each([](Arguments x) {
        return Lane{magnitude(x[0]), x[1][0] & x[0].sign() & magnitude(x[0]).sign()};
      });
    case id::ctpop:
      return each([](Arguments x) { return count_ones(x[0]); });
    case id::cttz:
      return each([](Arguments x) { return trailing_zeros(x[0], x[1]); });
    case id::ctlz:
      return each([](Arguments x) { return trailing_zeros(mirrored(x[0], 1), x[1]); });
    case id::bitreverse:
    case id::bswap:
      return each([&](Arguments x) { return mirrored(x[0], which == id::bswap ? 8 : 1); });
    case id::fshl:
    case id::fshr:
      return each([&](Arguments x) { return funnel(x, which == id::fshl); });
    case id::x86_avx512_pternlog_q_128:
    case id::x86_avx512_pternlog_q_256:
    case id::x86_avx512_pternlog_q_512:
      return each(ternary_logic);
    case id::x86_bmi_bzhi_64:
      return each([](Arguments x) { return lowest_bits(x[0], x[1]); });
    case id::vector_reduce_add:
      return reduced(operands[0], std::plus<>());
    case id::vector_reduce_and:
      return reduced(operands[0], std::bit_and<>());
    case id::vector_reduce_or:
      return reduced(operands[0], std::bit_or<>());
    case id::vector_reduce_xor:
      return reduced(operands[0], std::bit_xor<>());
    case id::expect:
    case id::threadlocal_address:
      return operands[0];
    case id::is_constant:
      return Value{{Word(1, 0)}};
    default:
      return std::nullopt;
  }
}

}  // namespace chessboard::compiled
