#include "properties/generators/pairs.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace chessboard::properties {

std::vector<LinePair> any_pairs(Choices& choices, std::size_t lines) {
  std::vector<std::size_t> order(lines);
  std::iota(order.begin(), order.end(), std::size_t{0});
  if (!choices.one_in(3)) {
    choices.shuffle(order);
  }
  enum Kind : std::uint8_t { chain, ring, star, tree, thin_tree, none };
  const auto kind = static_cast<Kind>(choices.below(none + 1));
  const std::size_t missing_odds = choices.one_in(3) ? choices.log_uniform(2, lines + 1) : 0;
  std::vector<LinePair> pairs;
  for (std::size_t index = 1; index < lines && kind != none; ++index) {
    std::size_t earlier = kind == star ? 0 : index - 1;
    if (kind == tree || kind == thin_tree) {
      earlier -= choices.below(kind == tree ? index : std::min<std::size_t>(index, 3));
    }
    if (missing_odds == 0 || !choices.one_in(missing_odds)) {
      pairs.push_back({order[earlier], order[index]});
    }
  }
  if (kind == ring) {
    pairs.push_back({order.front(), order.back()});
  }
  const bool more = kind == none || choices.one_in(3);
  for (std::size_t left = more ? choices.log_uniform(1, 3 * lines) : 0; left > 0; --left) {
    pairs.push_back({choices.below(lines), choices.below(lines)});
  }
  std::erase_if(pairs, [](const LinePair& pair) { return pair.a == pair.b; });
  for (LinePair& pair : pairs) {
    if (choices.coin()) {
      std::swap(pair.a, pair.b);
    }
  }
  choices.shuffle(pairs);
  return pairs;
}

std::vector<LinePair> all_pairs(std::size_t lines, bool adjacent) {
  std::vector<LinePair> pairs;
  for (std::size_t b = 1; b < lines; ++b) {
    for (std::size_t a = adjacent ? b - 1 : 0; a < b; ++a) {
      pairs.push_back({a, b});
    }
  }
  return pairs;
}

}  // namespace chessboard::properties
