#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <llvm/ADT/SmallVector.h>

#include "engine/word.hpp"

namespace chessboard::compiled {

/// An integer, a pointer, or the bits of a floating-point number. *Poison* is LLVM's word for a
/// result that broke a rule, such as by overflow. It spreads, and to act on it is undefined.
struct Lane {
  Word word;
  Bit poison = false;
};

/// One lane, or one for each element of a vector or a struct.
using Value = llvm::SmallVector<Lane, 1>;

/// Where paths meet: the inputs that have arrived, and the value that each has brought.
struct Meeting {
  Bit arrived = false;
  Value value;

  void add(const Bit& guard, Value brought);
};

/// The inputs that are at the present instruction, and those that were lost on the way.
class Path {
 public:
  Bit guard = true;
  /// For each kind of undefined behaviour, the inputs that meet it.
  std::map<std::string, Bit, std::less<>> faults;
  Bit threw = false;

  /// The inputs on which `condition` holds leave the path, with this fault.
  void fail_if(const Bit& condition, std::string_view fault) {
    if (!condition.never()) {
      fail(condition, fault);
    }
  }

  /// For a value that the program acts on, which must be neither poison nor garbage.
  Word use(const Lane& lane);

  /// Calls `visit` with each value that `word` can have, under a guard narrowed to that value.
  /// Returns what the visits returned, and leaves the guard with the inputs that survived them.
  template <class Visit>
  Value for_each_case(const Word& word, Visit visit) {
    if (guard.never()) {
      return {};
    }
    if (word.constant() != nullptr) {
      return visit(*word.constant());
    }
    Meeting after;
    for (const auto& [constant, inputs] : cases(word)) {
      guard = inputs;
      Value result = visit(constant);
      after.add(guard, std::move(result));
    }
    guard = after.arrived;
    return after.value;
  }

 private:
  void fail(const Bit& condition, std::string_view fault);
  [[nodiscard]] std::vector<std::pair<llvm::APInt, Bit>> cases(const Word& word) const;
};

}  // namespace chessboard::compiled
