#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/image.hpp"
#include "engine/word.hpp"

namespace chessboard::compiled {

/// Why some inputs did not return.
struct Stop {
  enum class Kind : std::uint8_t {
    undefined,  ///< A fault, even if a real run survives it.
    crash,      ///< A real run would end here too.
    unknown,    ///< The engine cannot follow, which is no fault of the program.
    throws,     ///< Only if the run was told to stop there.
  };
  Kind kind;
  /// What follows "it", as in "it frees memory twice".
  std::string what;
  /// The instruction, and then each call that led to it.
  std::vector<Address> trace;
  Diagram inputs;
};

/// The inputs that are at one instruction together.
class Path {
 public:
  using Report = std::function<void(Stop::Kind, std::string_view what, const Diagram& inputs)>;
  using Visit = std::function<Word(std::uint64_t)>;

  Path(Diagram inputs, const Report& report) : guard(std::move(inputs)), report_(&report) {}

  Diagram guard;
  /// Inside `for_each_case`, what tells this case from the others. A write must be limited to it.
  Diagram in_case = true;
  /// The functions on strings read whole vectors, also past a string's end, and may branch on what
  /// they find there. So in the C library a bit that is unset is taken as either value.
  bool in_c_library = false;

  /// The inputs on which the condition is true leave the path.
  void stop_if(const Bit& condition, Stop::Kind kind, std::string_view what) {
    if (!condition.never()) {
      stop(decided(condition), kind, what);
    }
  }

  /// For a bit that the program acts on. It is guessed where it is opaque. The inputs on which it
  /// is unset leave the path.
  Diagram decided(const Bit& bit) { return bit.is_exact() ? bit.value : without_doubt(bit); }

  /// Calls `visit` with each value that the word can have, under a guard narrowed to that value.
  /// Returns what the visits returned, which is a zero of `width` bits if there were none.
  template <class OnValue>
  Word for_each_case(const Word& word, unsigned width, OnValue visit) {
    if (guard.never()) {
      return {width, 0};
    }
    return word.is_constant() ? visit(word.constant()) : split(word, width, std::ref(visit));
  }

  template <class OnValue>
  void for_each_case(const Word& word, OnValue visit) {
    for_each_case(word, 64, [&](std::uint64_t value) { return visit(value), Word(); });
  }

 private:
  void stop(const Diagram& where, Stop::Kind kind, std::string_view what);
  Diagram without_doubt(const Bit& bit);
  Word split(const Word& word, unsigned width, const Visit& visit);
  Word split_below(const Word& word, unsigned end, std::uint64_t high_bits, const Visit& visit,
                   Diagram& lost);

  const Report* report_;
};

}  // namespace chessboard::compiled
