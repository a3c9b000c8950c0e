#include "engine/path.hpp"

namespace chessboard::compiled {

void Path::stop(const Diagram& where, Stop::Kind kind, std::string_view what) {
  if (const Diagram lost = guard & where; !lost.never()) {
    (*report_)(kind, what, lost);
    guard = guard - where;
  }
}

Diagram Path::without_doubt(const Bit& bit) {
  if (!in_c_library) {
    stop(bit.unset, Stop::Kind::undefined, "uses a value that was never set");
  }
  return Bit(bit.value, bit.doubt().within(guard), false).settled().value;
}

Word Path::split(const Word& word, unsigned width, const Visit& visit) {
  const Word exact = word.with_each_bit([&](const Bit& bit) { return Bit(decided(bit)); });
  if (guard.never()) {
    return {width, 0};
  }
  const Diagram all = guard;
  const Diagram outer_case = in_case;
  Diagram lost;
  const Word result = split_below(exact, exact.constant_from(), exact.constant(), visit, lost);
  guard = all - lost;
  in_case = outer_case;
  return result;
}

Word Path::split_below(const Word& word, unsigned end, std::uint64_t high_bits, const Visit& visit,
                       Diagram& lost) {
  const Diagram here = guard;
  while (end-- > 0) {
    const Diagram& bit = word[end].value;
    const std::uint64_t with_one = high_bits | (std::uint64_t{1} << end);
    const Diagram ones = here & bit;
    if (ones == here) {
      high_bits = with_one;
    } else if (!ones.never()) {
      const Diagram outer_case = in_case;
      guard = ones;
      // Chosen by `bit` alone, each result would go on to depend on inputs of other cases.
      const Diagram case_of_ones = in_case = outer_case & bit;
      const Word yes = split_below(word, end, with_one, visit, lost);
      guard = here - bit;
      in_case = outer_case - bit;
      return select(case_of_ones, yes, split_below(word, end, high_bits, visit, lost));
    }
  }
  Word result = visit(high_bits);
  lost = guard == here ? lost : lost | (here - guard);
  return result;
}

}  // namespace chessboard::compiled
