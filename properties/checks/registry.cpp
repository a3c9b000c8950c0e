// Apart from subjects.cpp, so that what the prover loads has none of the laws in it.

#include <algorithm>
#include <cctype>

#include "properties/checks/subjects.hpp"

namespace chessboard::properties {
namespace {

/// The name that the macro's text begins with, without its namespaces, and unlike any other.
std::string name_in(std::string_view text) {
  const auto is_in_a_name = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == ':';
  };
  text = text.substr(
      0, static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_a_name) - text.begin()));
  const std::string stem(text.empty() ? "solver" : text.substr(text.rfind(':') + 1));
  std::string name = stem;
  for (int number = 2; std::ranges::count(subjects(), name, &Subject::name) > 0; ++number) {
    name = stem + '_' + std::to_string(number);
  }
  return name;
}

}  // namespace

std::deque<Subject>& subjects() {
  static std::deque<Subject> all;
  return all;
}

bool add_solver(const Origin& origin, const Solver& solver) {
  subjects().push_back({name_in(origin.text), origin, solver});
  return true;
}

bool add_solver(const Origin& origin, Solver solver, const Range& range) {
  solver.range = range;
  return add_solver(origin, solver);
}

bool add_law(const Origin& origin, bool (*law)(const Cells&), const Range& range) {
  subjects().push_back({name_in(origin.text), origin, {.range = range}, law});
  return true;
}

}  // namespace chessboard::properties
