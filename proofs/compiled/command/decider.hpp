#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "proof/boards.hpp"
#include "proof/prover.hpp"

namespace chessboard::compiled {

enum class Promise : std::uint8_t { classic, cell_swaps, law };

/// Decides a claim on one shape after another. How large the diagrams grow depends on how the
/// boards are put in variables, so it tries several ways, and goes on with the one that worked.
class Decider {
 public:
  /// `effort` multiplies the work after which a way is given up.
  Decider(Prover& prover, Promise claim, const Limits& limits, std::int64_t effort);

  /// Throws OutOfTime.
  Verdict decide(Shape shape);
  /// Of a shape that fails. Throws OutOfTime.
  FailureCount count_failures(Shape shape);

 private:
  enum class Way : std::uint8_t {
    whole,
    in_parts,
    in_parts_by_columns,
    whole_by_columns,
    in_guessed_parts,
    by_cells,
    two_patterns
  };

  static bool is_in_parts(Way way);
  [[nodiscard]] Question question(Way way, Shape shape) const;
  [[nodiscard]] Limits limits_for(Shape shape, std::int64_t effort) const;
  Verdict try_each_way(Shape shape);
  Verdict only_look_for_faults(Shape shape);

  Prover* prover_;
  Promise claim_;
  Limits limits_;
  std::int64_t effort_;
  std::vector<Way> ways_;
  bool has_favourite_ = false;
  /// The effort that the last shape needed.
  std::int64_t usual_effort_ = 1;
  /// The shapes that no way could decide, and those at which even two patterns were too much.
  std::vector<Shape> too_large_;
  std::vector<Shape> hopeless_;
};

}  // namespace chessboard::compiled
