#include "nearest/reply.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <iterator>
#include <utility>

#include "nearest/ties.hpp"
#include "solver/kernel.hpp"

namespace chessboard::search {
namespace {

/// The best reply against one chessboard, if any two lines of a part could swap.
struct Selection {
  Reply reply;
  /// Noted only on a graph, where it matters which of the equals go.
  std::vector<Tie> ties{};
};

// The odd places go to the lines that save most there; among equals, to those already at one.
Selection select(const Side& side, const std::vector<Price>& prices, bool starts_with_one) {
  const auto price = [&](std::size_t line, bool odd) {
    return odd == starts_with_one ? prices[line].even : prices[line].odd;
  };
  const auto claim = [&](std::size_t line) {
    return (2 * (side.length() + price(line, false) - price(line, true))) + (line % 2);
  };

  Selection found{.reply = {.score = {}, .colouring = side.unmoved()}};
  auto& [score, colouring, crossings] = found.reply;
  std::vector<std::uint64_t> claims;
  for (const Part& part : side.parts()) {
    if (part.odd_places == 0) {
      continue;
    }
    const auto lines = side.lines_of(part);
    claims.resize(lines.size());
    std::ranges::transform(lines, claims.begin(), claim);
    const auto last = claims.begin() + static_cast<std::ptrdiff_t>(part.odd_places - 1);
    std::nth_element(claims.begin(), last, claims.end(), std::greater{});
    auto places_for_ties = std::count(claims.begin(), last + 1, *last);
    for (const std::size_t line : lines) {
      const bool odd = claim(line) > *last || (claim(line) == *last && places_for_ties-- > 0);
      if (odd != is_odd(line)) {
        recolour(colouring, line);
      }
    }
    const auto saves_as_much = [&](std::uint64_t other) { return other / 2 == *last / 2; };
    if (side.graph() && std::any_of(last + 1, claims.end(), saves_as_much)) {
      std::ranges::copy_if(lines, std::back_inserter(found.ties.emplace_back()), saves_as_much,
                           claim);
    }
  }
  for (std::size_t line = 0; line < side.size(); ++line) {
    score.wrong_cells += price(line, ends_odd(colouring, line));
  }
  score.swaps = Side::swaps_at_least(colouring);
  return found;
}

/// Against each chessboard, the better first.
std::array<Selection, 2> both_selections(const Side& side, const std::vector<Price>& prices) {
  std::array both{select(side, prices, false), select(side, prices, true)};
  if (both[1].reply.score < both[0].reply.score) {
    std::swap(both[0], both[1]);
  }
  return both;
}

void count_on_the_graph(const Side& side, Selection& selection) {
  auto& [score, colouring, crossings] = selection.reply;
  if (side.graph() && score.swaps != 0) {
    if (!selection.ties.empty()) {
      colouring = side.is_adjacent() ? along_chains(side, colouring, selection.ties).colouring
                                     : break_ties(side, std::move(colouring), selection.ties);
    }
    Way way = side.way_to(colouring);
    score.swaps = way.swaps;
    crossings = std::move(way.crossings);
  }
}

}  // namespace

std::vector<Price> prices(const Side& side, const Colouring& across) {
  const Board& lines = side.lines();
  std::vector<Price> found(side.size());
  for (std::size_t line = 0; line < found.size(); ++line) {
    const auto cells = row_of(lines, line);
    std::uint64_t differing = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      differing += kernel::popcount(cells[index] ^ across[index]);
    }
    found[line] = {.even = differing, .odd = lines.columns() - differing};
  }
  return found;
}

Reply roughly_cheapest(const Side& side, const std::vector<Price>& prices) {
  return std::move(both_selections(side, prices)[0].reply);
}

Reply cheapest(const Side& side, const std::vector<Price>& prices) {
  auto [better, worse] = both_selections(side, prices);
  count_on_the_graph(side, better);
  if (worse.reply.score < better.reply.score) {  // The graph only adds swaps.
    count_on_the_graph(side, worse);
  }
  return std::move(worse.reply.score < better.reply.score ? worse.reply : better.reply);
}

bool may_score_under(const Side& side, const std::vector<Price>& prices, Score limit) {
  return std::ranges::any_of(both_selections(side, prices), [&](const Selection& selection) {
    const auto& [score, colouring, crossings] = selection.reply;
    return score < limit &&
           (!side.is_adjacent() ||
            Score{score.wrong_cells, along_chains(side, colouring, selection.ties).score.swaps} <
                limit);
  });
}

Candidate complete(const Problem& problem, const Colouring& few) {
  Reply reply = cheapest(problem.many, prices(problem.many, few));
  Way way = problem.few.way_to(few);
  reply.score.swaps += way.swaps;
  return {.score = reply.score,
          .few = few,
          .many = std::move(reply.colouring),
          .few_crossings = std::move(way.crossings),
          .many_crossings = std::move(reply.crossings)};
}

std::uint64_t selection_work(const Side& side) {
  return 200 + (side.size() * (40 + (2 * words_for(side.length()))));
}

std::uint64_t reply_work(const Side& side) {
  const auto& graph = side.graph();
  const std::uint64_t arcs = graph ? side.size() + graph->edges().size() : 0;
  return selection_work(side) + (100 * arcs * static_cast<std::uint64_t>(std::bit_width(arcs)));
}

}  // namespace chessboard::search
