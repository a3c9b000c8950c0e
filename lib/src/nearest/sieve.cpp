#include "nearest/sieve.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <span>
#include <utility>

#include "nearest/reply.hpp"
#include "nearest/ties.hpp"

namespace chessboard::search {
namespace {

constexpr std::size_t byte_bits = 8;

/// For eight cells that were right (0) or wrong (1): what inverting their goal adds to each price.
constexpr auto table_of_price_changes() {
  std::array<std::array<std::int32_t, byte_bits>, 1U << byte_bits> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    for (std::size_t bit = 0; bit < byte_bits; ++bit) {
      table[byte][bit] = ((byte >> bit) & 1U) == 0 ? 1 : -1;
    }
  }
  return table;
}
constexpr auto price_changes = table_of_price_changes();

void add_changes(Word wrong, std::int32_t* prices) {
  for (std::size_t first = 0; first < word_bits; first += byte_bits) {
    const auto& changes = price_changes[static_cast<std::uint8_t>(wrong >> first)];
    const std::span eight(prices + first, byte_bits);
    std::ranges::transform(changes, eight, eight.begin(), std::plus{});
  }
}

}  // namespace

Sieve::Sieve(const Problem& problem)
    : problem_(&problem),
      next_(problem.few),
      colouring_(problem.few.unmoved()),
      even_prices_(words_for(problem.many.size()) * word_bits) {
  std::ranges::transform(prices(problem.many, colouring_), even_prices_.begin(),
                         [](const Price& price) { return static_cast<std::int32_t>(price.even); });
}

bool Sieve::step(Candidate& best, Budget& budget) {
  go_to(next_.current(), budget);
  if (may_beat(best.score, budget)) {
    if (Candidate found = complete(*problem_, colouring_); found.score < best.score) {
      best = std::move(found);
    }
    budget.spend(reply_work(problem_->many));
  }
  return next_.advance();
}

// One colouring differs from the next in a few lines, so the prices are updated and not recounted.
void Sieve::go_to(const Colouring& colouring, Budget& budget) {
  for (std::size_t index = 0; index < colouring.size(); ++index) {
    for (Word left = colouring[index] ^ colouring_[index]; left != 0; left &= left - 1) {
      const auto line = (index * word_bits) + static_cast<std::size_t>(std::countr_zero(left));
      const Word wanted_so_far = ends_odd(colouring_, line) ? ~Word{0} : 0;
      const auto cells = problem_->few.lines().row(line);
      for (std::size_t word = 0; word < cells.size(); ++word) {
        add_changes(cells[word] ^ wanted_so_far, &even_prices_[word * word_bits]);
      }
    }
  }
  colouring_ = colouring;
  budget.spend(100 + problem_->few.free_lines().size() + even_prices_.size());
}

bool Sieve::may_beat(Score best, Budget& budget) const {
  const Side& few = problem_->few;
  const Side& many = problem_->many;
  // First: if each line could stand where it likes.
  const auto length = static_cast<std::int32_t>(few.size());
  Score hope{.swaps = Side::swaps_at_least(colouring_)};
  for (const std::int32_t even : std::span(even_prices_).first(many.size())) {
    hope.wrong_cells += static_cast<std::uint32_t>(std::min(even, length - even));
  }
  if (hope >= best) {
    return false;
  }
  // Then: with the lines in their parts, but with no flow.
  const std::vector<Price> price = prices(many, colouring_);
  const auto may_after = [&](std::uint64_t swaps) {
    budget.spend(selection_work(many));
    return may_score_under(many, price,
                           {best.wrong_cells, best.swaps - std::min(best.swaps, swaps)});
  };
  if (few.is_adjacent()) {
    return may_after(along_chains(few, colouring_, {}).score.swaps);
  }
  // Last: with the flow of this side, which is small.
  return may_after(hope.swaps) && may_after(few.way_to(colouring_).swaps);
}

}  // namespace chessboard::search
