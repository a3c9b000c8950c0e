// A chain of choices may be as long as a run, so nothing here recurses.

#include "engine/deferred.hpp"

#include <vector>

namespace chessboard::compiled {

void Deferred::replace(const Diagram& where, const Deferred& other) {
  if (where.always()) {
    *this = other;
  } else if (choice_ != other.choice_ || word_ != other.word_) {
    choice_ = new Choice(where, other, *this);
    word_ = {};
  }
}

const Word& Deferred::combined() const {
  const auto is_open = [](const Deferred& one) {
    return one.choice_ && !one.choice_->where.always();
  };
  if (!is_open(*this)) {
    return choice_->yes.word_;
  }
  for (std::vector<Choice*> open{choice_.get()}; !open.empty();) {
    Choice& choice = *open.back();
    if (is_open(choice.yes) || is_open(choice.no)) {
      open.push_back((is_open(choice.yes) ? choice.yes : choice.no).choice_.get());
      continue;
    }
    choice.yes = select(choice.where, choice.yes.word(), choice.no.word());
    choice.no = {};
    choice.where = true;
    open.pop_back();
  }
  return choice_->yes.word_;
}

const Word& Deferred::part_with(const Example& example) const {
  const Deferred* part = this;
  while (part->choice_) {
    part = part->choice_->where.contains(example) ? &part->choice_->yes : &part->choice_->no;
  }
  return part->word_;
}

Deferred::Choice::~Choice() {
  std::vector<Shared<Choice>> orphans;
  const auto adopt_from = [&](Choice& parent) {
    for (Deferred* child : {&parent.yes, &parent.no}) {
      if (Shared<Choice> taken = std::move(child->choice_); taken && taken->has_one_owner()) {
        orphans.push_back(std::move(taken));
      }
    }
  };
  for (adopt_from(*this); !orphans.empty();) {
    const Shared<Choice> last = std::move(orphans.back());
    orphans.pop_back();
    adopt_from(*last);
  }
}

}  // namespace chessboard::compiled
