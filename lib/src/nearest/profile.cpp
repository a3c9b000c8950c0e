#include "nearest/profile.hpp"

#include <limits>
#include <unordered_map>
#include <utility>

#include "nearest/reply.hpp"

namespace chessboard::search {
namespace {

// Each thread keeps two cache lines for each of these.
constexpr std::size_t max_distinct_lines = std::size_t{1} << 20U;

// No sum that the lanes form is further from 0 than twice the number of cells.
template <class Lane>
bool fits(const Problem& problem) {
  return problem.cells() <= std::numeric_limits<Lane>::max() / 2;
}

struct Hash {
  CHESSBOARD_WRAPS std::size_t operator()(const LineProfile& line) const {
    constexpr Word spread = 0x9E37'79B9'7F4A'7C15;
    return (((line.inner * spread) + line.outer) * spread) + static_cast<Word>(line.lean);
  }
};

Word wrong_cells(const Board& lines, std::size_t line, const std::vector<std::size_t>& crossing) {
  Word wrong = 0;
  for (std::size_t bit = 0; bit < crossing.size(); ++bit) {
    wrong |= static_cast<Word>(lines.at(line, crossing[bit]) != is_odd(crossing[bit])) << bit;
  }
  return wrong;
}

enum class Group : std::uint8_t { even, odd, fixed };

bool append_group(Group group, const Side& many, const std::vector<Price>& unmoved,
                  Profile& profile, Budget& budget) {
  std::unordered_map<LineProfile, std::size_t, Hash> index_of;
  auto next_free = many.free_lines().begin();
  for (std::size_t line = 0; line < many.size(); ++line) {
    Group found = Group::fixed;
    if (next_free != many.free_lines().end() && *next_free == line) {
      found = is_odd(*next_free++) ? Group::odd : Group::even;
    }
    if (found != group) {
      continue;
    }
    LineProfile entry{.lean = static_cast<std::int64_t>(unmoved[line].odd) -
                              static_cast<std::int64_t>(unmoved[line].even),
                      .inner = wrong_cells(many.lines(), line, profile.inner),
                      .outer = wrong_cells(many.lines(), line, profile.outer)};
    if (group == Group::fixed && is_odd(line)) {
      entry = {.lean = -entry.lean, .inner = ~entry.inner, .outer = ~entry.outer};
    }
    const std::size_t end = profile.lines.size();
    const std::size_t index = profile.wide ? index_of.try_emplace(entry, end).first->second : end;
    if (index == end) {
      profile.lines.push_back(entry);
      profile.copies.push_back(0);
    }
    ++profile.copies[index];
    if (!budget.spend(100) || profile.lines.size() > max_distinct_lines) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<Profile> profile_of(const Problem& problem, Budget& budget) {
  Profile profile;
  for (const std::size_t line : problem.few.free_lines()) {
    (is_odd(line) ? profile.outer : profile.inner).push_back(line);
  }
  if (profile.inner.size() < profile.outer.size()) {
    std::swap(profile.inner, profile.outer);
  }
  if (profile.inner.size() >= word_bits || !fits<std::int32_t>(problem)) {
    return std::nullopt;
  }
  profile.wide = !fits<std::int16_t>(problem);

  const std::vector<Price> unmoved = prices(problem.many, problem.few.unmoved());
  for (const Group group : {Group::even, Group::odd, Group::fixed}) {
    profile.even_end = std::exchange(profile.odd_end, profile.lines.size());
    if (!append_group(group, problem.many, unmoved, profile, budget)) {
      return std::nullopt;
    }
  }
  return profile;
}

}  // namespace chessboard::search
