#include "nearest/reply.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "solver/kernel.hpp"

namespace chessboard::search {
namespace {

// The odd places go to the lines that save most there; among equals, to those already at one.
Reply cheapest_against(const Side& side, const std::vector<Price>& prices, bool starts_with_one) {
  const auto price = [&](std::size_t line, bool odd) {
    return odd == starts_with_one ? prices[line].even : prices[line].odd;
  };
  const auto claim = [&](std::size_t line) {
    return (2 * (side.length() + price(line, false) - price(line, true))) + (line % 2);
  };

  Reply reply{.score = {}, .colouring = side.unmoved()};
  if (side.odd_places() != 0) {
    std::vector<std::uint64_t> claims(side.free_lines().size());
    std::ranges::transform(side.free_lines(), claims.begin(), claim);
    const auto last = claims.begin() + static_cast<std::ptrdiff_t>(side.odd_places() - 1);
    std::nth_element(claims.begin(), last, claims.end(), std::greater{});
    auto places_for_ties = std::count(claims.begin(), last + 1, *last);
    for (const std::size_t line : side.free_lines()) {
      const bool odd = claim(line) > *last || (claim(line) == *last && places_for_ties-- > 0);
      if (odd != is_odd(line)) {
        recolour(reply.colouring, line);
      }
    }
  }
  for (std::size_t line = 0; line < side.size(); ++line) {
    reply.score.wrong_cells += price(line, ends_odd(reply.colouring, line));
  }
  reply.score.swaps = side.swaps_to(reply.colouring);
  return reply;
}

}  // namespace

std::vector<Price> prices(const Side& side, const Colouring& across) {
  const Board& lines = side.lines();
  std::vector<Price> found(side.size());
  for (std::size_t line = 0; line < found.size(); ++line) {
    const auto cells = lines.row(line);
    std::uint64_t differing = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      differing += kernel::popcount(cells[index] ^ across[index]);
    }
    found[line] = {.even = differing, .odd = lines.columns() - differing};
  }
  return found;
}

Reply cheapest(const Side& side, const std::vector<Price>& prices) {
  Reply zero = cheapest_against(side, prices, false);
  Reply one = cheapest_against(side, prices, true);
  return one.score < zero.score ? std::move(one) : std::move(zero);
}

Candidate complete(const Problem& problem, const Colouring& few) {
  Reply reply = cheapest(problem.many, prices(problem.many, few));
  reply.score.swaps += problem.few.swaps_to(few);
  return {.score = reply.score, .few = few, .many = std::move(reply.colouring)};
}

std::uint64_t reply_work(const Side& side) {
  return 200 + (side.size() * (40 + (2 * words_for(side.length()))));
}

}  // namespace chessboard::search
