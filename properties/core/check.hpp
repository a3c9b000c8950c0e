#pragma once

// A check is a law with its subject filled in: a function of a puzzle alone. RapidCheck, the sweep,
// the fuzzers and `audit` run checks, and differ only in where the puzzles come from.

#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "properties/core/text.hpp"
#include "properties/generators/puzzles.hpp"

namespace chessboard::properties {

/// What a law makes of one puzzle.
struct Outcome {
  /// `vacuous`: the precondition was not met, so the case shows nothing and is not counted.
  enum class Status : std::uint8_t { held, vacuous, broken };
  Status status = Status::held;
  std::string detail{};
  /// If the subject is several functions: those that held, or those among which it broke.
  std::vector<std::string_view> functions{};
  /// If not, it broke in a process that had been asked other puzzles, and does not in a new one.
  bool repeats = true;
  /// Then this may have two puzzles which break it in a new process, one after the other.
  std::vector<Puzzle> history{};

  [[nodiscard]] bool is_held() const { return status == Status::held; }
  [[nodiscard]] bool is_broken() const { return status == Status::broken; }
};

inline Outcome held() { return {}; }
inline Outcome vacuous() { return {.status = Outcome::Status::vacuous}; }
/// The parts, printed one after another, say what went wrong.
template <class... Parts>
Outcome broken(const Parts&... parts) {
  return {Outcome::Status::broken, text_of(parts...)};
}
/// The first that broke. Otherwise held, unless all are vacuous.
Outcome together(const std::vector<Outcome>& outcomes);

inline constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

struct Check {
  std::string_view name;
  std::string_view statement;
  /// The puzzles that it takes, and how to draw them.
  Domain domain;
  /// A fuzzer puts each input to each check, so a costly one is kept to boards of so many cells.
  std::size_t most_fuzzed_cells = any_number;
  /// It speaks of all boards of the puzzle's size, and not of the puzzle's own.
  bool about_the_size = false;
  /// Someone else's range may have no room for its precondition: 2 x 2 never needs a swap.
  bool may_be_idle = false;
  /// Someone's own law has no statement, and may be about another puzzle than ours.
  bool shows_right_answer = true;
  std::function<Outcome(const Puzzle&)> law;

  /// Vacuous outside the domain. A subject that throws has broken it.
  [[nodiscard]] Outcome on(const Puzzle& puzzle) const;
  [[nodiscard]] bool is_fuzzed_on(const Puzzle& puzzle) const {
    return !about_the_size && cells_in(puzzle.board) <= most_fuzzed_cells;
  }
};

/// Throws std::out_of_range if there is none.
const Check& check_named(std::span<const Check> checks, std::string_view name);
/// Or null. Those about a whole size are passed over.
const Check* first_broken(std::span<const Check> checks, const Puzzle& puzzle);

inline constexpr std::string_view none_applies =
    "no invariant applies: the solver needs a function for at least one of its families, and a "
    "range that holds a board";

}  // namespace chessboard::properties
