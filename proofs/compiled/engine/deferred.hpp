#pragma once

#include <utility>

#include "engine/word.hpp"

namespace chessboard::compiled {

/// What a register or a piece of memory contains. Where two paths meet, most of what differs is
/// never read again, and would make huge diagrams. So the two are only combined when they are read.
class Deferred {
 public:
  Deferred() = default;
  Deferred(Word word) : word_(std::move(word)) {}

  /// Becomes `other` on the inputs in `where`.
  void replace(const Diagram& where, const Deferred& other);

  [[nodiscard]] const Word& word() const { return choice_ ? combined() : word_; }
  [[nodiscard]] bool is_constant() const { return !choice_ && word_.is_constant(); }
  /// A word that agrees with it on the example. Nothing is combined.
  [[nodiscard]] const Word& part_with(const Example& example) const;

 private:
  struct Choice;
  [[nodiscard]] const Word& combined() const;

  Word word_;
  Shared<Choice> choice_;
};

struct Deferred::Choice : Counted<Choice> {
  Choice(Diagram condition, Deferred if_so, Deferred if_not)
      : where(std::move(condition)), yes(std::move(if_so)), no(std::move(if_not)) {}
  Choice(const Choice&) = delete;
  Choice& operator=(const Choice&) = delete;
  ~Choice();

  /// Once they are combined, this is true and `yes` is the result.
  Diagram where;
  Deferred yes;
  Deferred no;
};

}  // namespace chessboard::compiled
