#include "engine/path.hpp"

#include "engine/unknown.hpp"

namespace chessboard::compiled {

void Meeting::add(const Bit& guard, Value brought) {
  if (guard.never()) {
    return;
  }
  const bool first = arrived.never();
  arrived = arrived | guard;
  if (first || brought.empty()) {
    value = std::move(brought);
    return;
  }
  const Bit newcomer = guard.within(arrived);
  for (std::size_t index = 0; index < value.size(); ++index) {
    value[index] = {select(newcomer, brought[index].word, value[index].word),
                    select(newcomer, brought[index].poison, value[index].poison)};
  }
}

void Path::fail(const Bit& condition, std::string_view fault) {
  const Bit lost = guard & condition.settled();
  if (!lost.never()) {
    Bit& all = faults[std::string(fault)];
    all = all | lost;
    guard = guard - lost;
  }
}

Word Path::use(const Lane& lane) {
  fail_if(lane.poison, "uses a value that is undefined or was never set");
  const auto has_garbage = [](const Word& word) {
    for (unsigned index = 0; word.constant() == nullptr && index < word.width(); ++index) {
      if (word[index].depends_on_garbage()) {
        return true;
      }
    }
    return false;
  };
  if (!has_garbage(lane.word)) {
    return lane.word;
  }
  for (unsigned index = 0; index < lane.word.width(); ++index) {
    if (const Bit ones = guard & lane.word[index]; ones.depends_on_garbage()) {
      fail(~(ones.for_certain() | (guard - ones).for_certain()), "uses memory that was never set");
    }
  }
  return lane.word;
}

std::vector<std::pair<llvm::APInt, Bit>> Path::cases(const Word& word) const {
  constexpr std::size_t limit = 4096;
  std::vector<std::pair<llvm::APInt, Bit>> found{{llvm::APInt(word.width(), 0), guard}};
  for (unsigned index = word.width(); index-- > 0;) {
    const Bit bit = word[index].settled();
    for (std::size_t which = found.size(); !bit.never() && which-- > 0;) {
      const Bit ones = found[which].second & bit;
      if (ones == found[which].second) {
        found[which].first.setBit(index);
      } else if (!ones.never()) {
        found[which].second = found[which].second - bit;
        found.emplace_back(found[which].first, ones).first.setBit(index);
      }
    }
    if (found.size() > limit) {
      throw TooLarge("an address, a length or a floating-point number can have more than " +
                    std::to_string(limit) + " values");
    }
  }
  return found;
}

}  // namespace chessboard::compiled
