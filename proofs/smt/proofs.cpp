#include <algorithm>
#include <iterator>

#include "claims/invariants.hpp"
#include "claims/joins.hpp"
#include "claims/popcount.hpp"
#include "plan.hpp"

namespace chessboard::smt {
namespace {

Stage axes(std::size_t longest) {
  Stage stage{"axes of 1 to " + std::to_string(longest), {}};
  for (std::size_t length = 1; length <= longest; ++length) {
    std::ranges::move(invariants_of(OneAxis<Shipped>{length}), std::back_inserter(stage.claims));
  }
  return stage;
}

Stage boards(std::size_t widest) {
  Stage stage{"boards up to " + std::to_string(widest) + " x " + std::to_string(widest), {}};
  for (std::size_t rows = 1; rows <= widest; ++rows) {
    for (std::size_t columns = 1; columns <= widest; ++columns) {
      std::ranges::move(invariants_of(WholeBoard<Shipped>{rows, columns}),
                        std::back_inserter(stage.claims));
    }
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

Stage joins(std::size_t side) {
  const std::string size = " at " + std::to_string(side) + " x " + std::to_string(side);
  Stage stage{"joining lemmas" + size, {}};
  const auto add = [&](const std::string& name, auto harness) {
    stage.claims.emplace_back("lemma", name + size, Counting::uninterpreted, harness);
  };
  add("row-test-finds-products", [=](auto& harness) { row_test_finds_products(harness, side); });
  add("goal-splits", [=](auto& harness) { goal_splits(harness, side); });
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    add("swaps-commute for " + name_of(axis),
        [=](auto& harness) { swaps_commute(harness, side, axis); });
  }
  add("inverse-costs-the-same", [=](auto& harness) { inverse_costs_the_same(harness, side); });
  return stage;
}

}  // namespace

std::vector<Stage> proofs(const Sizes& sizes) {
  std::vector<Stage> stages{axes(sizes.longest_axis), boards(sizes.widest_board),
                            popcount_lemmas(sizes.longest_axis)};
  std::ranges::transform(sizes.joined_sides, std::back_inserter(stages), joins);
  return stages;
}

}  // namespace chessboard::smt
