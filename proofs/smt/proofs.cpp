#include <algorithm>
#include <iterator>

#include "claims/invariants.hpp"
#include "claims/popcount.hpp"
#include "plan.hpp"

namespace chessboard::smt {
namespace {

Stage axes(std::size_t longest) {
  Stage stage{"axes of 1 to " + std::to_string(longest), {}};
  for (std::size_t length = 1; length <= longest; ++length) {
    std::ranges::move(invariants_of<Shipped>(length), std::back_inserter(stage.claims));
  }
  return stage;
}

// No harness recalls a lemma at a place past the end of its axis.
Stage popcount_lemmas(std::size_t longest) {
  Stage stage{"popcount lemmas", {}};
  for (std::size_t index = 0; index < lemmas.size(); ++index) {
    for (std::size_t place = 0; place < std::min(lemmas[index].places, longest); ++place) {
      stage.claims.emplace_back(
          "lemma", std::string(lemmas[index].name) + " at place " + std::to_string(place),
          Counting::adder_tree,
          [=](auto& harness) { lemma_holds(harness, static_cast<Lemma>(index), place); });
    }
  }
  return stage;
}

}  // namespace

std::vector<Stage> proofs(std::size_t longest) { return {axes(longest), popcount_lemmas(longest)}; }

}  // namespace chessboard::smt
