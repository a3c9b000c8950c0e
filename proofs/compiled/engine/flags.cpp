#include "engine/flags.hpp"

#include <array>

#include "engine/arithmetic.hpp"

namespace chessboard::compiled {
namespace {

/// In the order of VEX's guest_amd64_defs.h. After `copy`, each up to `smul` comes in four widths,
/// and each of the rest in two.
enum class Setter : std::uint8_t {
  copy,
  add,
  sub,
  adc,
  sbb,
  logic,
  inc,
  dec,
  shl,
  shr,
  rol,
  ror,
  umul,
  smul,
  andn,
  blsi,
  blsmsk,
  blsr,
  adcx,
  adox,
};
constexpr std::uint64_t first_of_two_widths = 53;

enum FlagBit : std::uint8_t {
  carry_bit = 0,
  parity_bit = 2,
  half_bit = 4,
  zero_bit = 6,
  sign_bit = 7,
  overflow_bit = 11
};

/// Each flag is worked out only if it is asked for.
class Flags {
 public:
  Flags(std::uint64_t number, const FlagSource& source)
      : kind_(kind_of(number)),
        width_(width_of(number)),
        earlier_(kind_ == Setter::copy ? source.first : source.earlier),
        a_(source.first.resized(width_)),
        b_(source.second.resized(width_)) {
    if (kind_ == Setter::adc || kind_ == Setter::sbb || kind_ >= Setter::adcx) {
      carried_in_ = earlier_[kind_ == Setter::adox ? overflow_bit : carry_bit];
      b_ = b_ ^ Word(carried_in_, width_);  // VEX has mixed it in.
    }
  }

  [[nodiscard]] Bit condition(unsigned number) const {
    if (number % 2 == 1) {
      return ~condition(number - 1);
    }
    switch (number / 2) {
      case 0:
        return overflow();
      case 1:
        return carry();
      case 2:
        return zero();
      case 3:
        return kind_ == Setter::sub ? ~less(b_, a_) : carry() | zero();
      case 4:
        return sign();
      case 5:
        return parity();
      case 6:
        return kind_ == Setter::sub ? less(a_, b_, true) : sign() ^ overflow();
      default:
        return kind_ == Setter::sub ? ~less(b_, a_, true) : (sign() ^ overflow()) | zero();
    }
  }

  [[nodiscard]] Word all() const {
    std::vector<Bit> bits(overflow_bit + 1);
    bits[carry_bit] = carry();
    bits[parity_bit] = parity();
    bits[half_bit] = half_carry();
    bits[zero_bit] = zero();
    bits[sign_bit] = sign();
    bits[overflow_bit] = overflow();
    return {64, std::move(bits), 0};
  }

 private:
  static Setter kind_of(std::uint64_t number) {
    return static_cast<Setter>(number < first_of_two_widths
                                   ? (number + 3) / 4
                                   : 14 + ((number - first_of_two_widths) / 2));
  }
  static unsigned width_of(std::uint64_t number) {
    return number < first_of_two_widths ? 8U << ((number + 3) % 4) : 32U << ((number + 1) % 2);
  }

  /// These leave all flags but the carry and the overflow as they were.
  [[nodiscard]] bool keeps_the_rest() const {
    return kind_ == Setter::copy || kind_ == Setter::rol || kind_ == Setter::ror ||
           kind_ >= Setter::adcx;
  }

  [[nodiscard]] Word result() const {
    switch (kind_) {
      case Setter::add:
        return a_ + b_;
      case Setter::sub:
        return a_ - b_;
      case Setter::adc:
        return a_ + b_ + Word(carried_in_, width_);
      case Setter::sbb:
        return a_ - b_ - Word(carried_in_, width_);
      case Setter::umul:
      case Setter::smul:
        return a_ * b_;
      default:
        return a_;
    }
  }

  [[nodiscard]] Bit carry_of_sum() const { return less(~a_, b_) | (carried_in_ & equal(~a_, b_)); }

  [[nodiscard]] Bit product_overflows() const {
    const auto [low, high] = full_product(a_, b_, kind_ == Setter::smul);
    return ~equal(high, Word(low.sign() & (kind_ == Setter::smul)).sign_extended(width_));
  }

  [[nodiscard]] Bit carry() const {
    switch (kind_) {
      case Setter::add:
        return less(~a_, b_);
      case Setter::sub:
        return less(a_, b_);
      case Setter::adc:
      case Setter::adcx:
        return carry_of_sum();
      case Setter::sbb:
        return less(a_, b_) | (carried_in_ & equal(a_, b_));
      case Setter::logic:
      case Setter::andn:
        return false;
      case Setter::shl:
        return b_.sign();  // `b_` is the operand shifted by one place less.
      case Setter::shr:
        return b_[0];
      case Setter::rol:
        return a_[0];
      case Setter::ror:
        return a_.sign();
      case Setter::umul:
      case Setter::smul:
        return product_overflows();
      case Setter::blsi:
        return ~is_zero(b_);
      case Setter::blsmsk:
      case Setter::blsr:
        return is_zero(b_);
      default:
        return earlier_[carry_bit];
    }
  }

  [[nodiscard]] Bit overflow() const {
    const Word least(width_, ~low_ones(width_ - 1));
    switch (kind_) {
      case Setter::add:
      case Setter::adc:
        return ~(a_.sign() ^ b_.sign()) & (a_.sign() ^ sign());
      case Setter::sub:
      case Setter::sbb:
        return (a_.sign() ^ b_.sign()) & (a_.sign() ^ sign());
      case Setter::inc:
        return equal(a_, least);
      case Setter::dec:
        return equal(a_, ~least);
      case Setter::shl:
      case Setter::shr:
        return a_.sign() ^ b_.sign();
      case Setter::rol:
        return a_.sign() ^ a_[0];
      case Setter::ror:
        return a_.sign() ^ a_[width_ - 2];
      case Setter::umul:
      case Setter::smul:
        return product_overflows();
      case Setter::adox:
        return carry_of_sum();
      default:
        return keeps_the_rest() ? earlier_[overflow_bit] : false;
    }
  }

  [[nodiscard]] Bit zero() const {
    if (kind_ == Setter::sub) {
      return equal(a_, b_);
    }
    return keeps_the_rest() ? earlier_[zero_bit] : is_zero(result());
  }

  [[nodiscard]] Bit sign() const { return keeps_the_rest() ? earlier_[sign_bit] : result().sign(); }

  [[nodiscard]] Bit parity() const {
    return keeps_the_rest() ? earlier_[parity_bit] : ~count_ones(result().resized(8))[0];
  }

  [[nodiscard]] Bit half_carry() const {
    if (kind_ == Setter::inc || kind_ == Setter::dec) {
      return equal(a_.resized(4), Word(4, kind_ == Setter::inc ? 0 : 15));
    }
    if (keeps_the_rest()) {
      return earlier_[half_bit];
    }
    return kind_ <= Setter::sbb ? a_[4] ^ b_[4] ^ result()[4] : false;
  }

  Setter kind_;
  unsigned width_;
  const Word& earlier_;
  Word a_;
  Word b_;
  Bit carried_in_ = false;
};

/// After a shift by an amount that may be 0, even the kind depends on the input.
template <class Use>
Word with_flags(Path& path, const FlagSource& source, unsigned width, Use use) {
  if (source.kind.is_constant()) {
    return use(Flags(source.kind.constant(), source));
  }
  const Bit in_doubt(false, source.kind.anywhere(&Bit::opaque), source.kind.anywhere(&Bit::unset));
  const Word kind = select(in_doubt.doubt(), Word(), source.kind);
  const Word result = path.for_each_case(
      kind, 64, [&](std::uint64_t number) { return use(Flags(number, source)); });
  return result ^ Word(in_doubt).sign_extended(width).resized(64);
}

}  // namespace

Word condition(Path& path, unsigned number, const FlagSource& source) {
  return with_flags(path, source, 1,
                    [&](const Flags& flags) { return Word(flags.condition(number), 64); });
}

Word all_flags(Path& path, const FlagSource& source) {
  return with_flags(path, source, overflow_bit + 1, [](const Flags& flags) { return flags.all(); });
}

}  // namespace chessboard::compiled
