#include "properties/core/check.hpp"

#include <algorithm>
#include <exception>
#include <stdexcept>

namespace chessboard::properties {

Outcome together(const std::vector<Outcome>& outcomes) {
  const auto first = std::ranges::find_if(outcomes, &Outcome::is_broken);
  if (first != outcomes.end()) {
    return *first;
  }
  return std::ranges::any_of(outcomes, &Outcome::is_held) ? held() : vacuous();
}

Outcome Check::on(const Puzzle& puzzle) const {
  if (std::ranges::count(domain.families, family_of(puzzle)) == 0 ||
      !fits(domain.range, shape_of(puzzle.board))) {
    return vacuous();
  }
  try {
    return law(puzzle);
  } catch (const std::exception& error) {
    return broken("the solver crashed: ", error.what());
  }
}

const Check& check_named(std::span<const Check> checks, std::string_view name) {
  const auto found = std::ranges::find(checks, name, &Check::name);
  if (found == checks.end()) {
    throw std::out_of_range("no check is called " + std::string(name));
  }
  return *found;
}

const Check* first_broken(std::span<const Check> checks, const Puzzle& puzzle) {
  const auto found = std::ranges::find_if(checks, [&](const Check& check) {
    return !check.about_the_size && check.on(puzzle).is_broken();
  });
  return found == checks.end() ? nullptr : &*found;
}

}  // namespace chessboard::properties
