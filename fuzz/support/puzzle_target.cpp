#include "support/puzzle_target.hpp"

#include <algorithm>

#include "properties/fuzzing/mutator.hpp"
#include "properties/self_tests/library.hpp"
#include "support/target.hpp"

namespace chessboard::properties {

void try_every_invariant(const FuzzCase& input, Bytes /*own*/) {
  input.try_each(invariants_under_test());
}

void try_self_tests(const FuzzCase& input, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    input.try_each({&check_named(library_checks(), name), 1});
  }
}

void expect_of(const FuzzCase& input, std::string_view self_test, const Outcome& outcome) {
  input.expect(check_named(library_checks(), self_test), outcome);
}

}  // namespace chessboard::properties

using namespace chessboard::properties;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const PuzzleTarget& target = the_target();
  const std::size_t own = std::min(size, target.own_bytes);
  target.test(FuzzCase(target.name, target.domain, {data + own, size - own}), {data, own});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  const PuzzleTarget& target = the_target();
  const std::size_t own = target.own_bytes;
  if (size < own) {
    return LLVMFuzzerMutate(data, size, max_size);
  }
  if (own > 0 && seed % 2 == 0) {
    LLVMFuzzerMutate(data, own, own);
    return size;
  }
  return own +
         mutate({data + own, max_size - own}, size - own, seed, target.domain, LLVMFuzzerMutate);
}
