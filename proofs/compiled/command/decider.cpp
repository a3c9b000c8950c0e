#include "command/decider.hpp"

#include <algorithm>

namespace chessboard::compiled {
namespace {

/// One of the shapes that this one is at least as large as.
std::optional<Shape> one_within(const std::vector<Shape>& shapes, Shape large) {
  const auto found = std::ranges::find_if(
      shapes, [&](Shape one) { return one.rows <= large.rows && one.columns <= large.columns; });
  return found == shapes.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

Decider::Decider(Prover& prover, Promise claim, const Limits& limits, std::int64_t effort)
    : prover_(&prover), claim_(claim), limits_(limits), effort_(effort), ways_{Way::whole} {
  if (claim != Promise::cell_swaps) {
    ways_.insert(ways_.end(), {Way::in_parts, Way::in_guessed_parts, Way::in_parts_by_columns,
                               Way::whole_by_columns});
  }
  if (claim == Promise::law) {
    ways_.push_back(Way::by_cells);
  }
}

bool Decider::is_in_parts(Way way) {
  return way == Way::in_parts || way == Way::in_guessed_parts || way == Way::in_parts_by_columns;
}

Question Decider::question(Way way, Shape shape) const {
  return [way, shape, claim = claim_]() -> Inputs {
    if (claim == Promise::cell_swaps) {
      const std::vector<Bit> pair = all_pairs(shape);
      return {.rows = shape.rows,
              .columns = shape.columns,
              .bytes = bytes_of(pair),
              .answer = cell_swaps_answer(pair)};
    }
    const Grid board = [&] {
      const Shape turned{shape.columns, shape.rows};
      switch (way) {
        case Way::whole:
          return all_boards(shape);
        case Way::whole_by_columns:
          return all_boards(turned).transposed();
        case Way::in_parts:
        case Way::in_guessed_parts:
          return odd_boards(shape);
        case Way::in_parts_by_columns:
          return odd_boards(turned).transposed();
        case Way::by_cells:
          return boards_by_cells(shape);
        default:
          return two_pattern_boards(shape);
      }
    }();
    return {shape.rows,
            shape.columns,
            bytes_of(board.cells),
            board.assumed,
            claim == Promise::law ? Demand::not_zero : Demand::answer,
            claim == Promise::law ? Word() : classic_answer(board),
            way == Way::in_guessed_parts};
  };
}

Limits Decider::limits_for(Shape shape, std::int64_t effort) const {
  const auto cells = static_cast<std::int64_t>(shape.rows * shape.columns);
  return {limits_.seconds, limits_.nodes, effort * (100'000 + (2000 * cells))};
}

Verdict Decider::decide(Shape shape) {
  if (one_within(too_large_, shape)) {
    return only_look_for_faults(shape);
  }
  Verdict verdict = try_each_way(shape);
  if (verdict.is_worth_retrying) {
    too_large_.push_back(shape);
  }
  return verdict;
}

Verdict Decider::try_each_way(Shape shape) {
  std::optional<Verdict> two_patterns;
  std::optional<Verdict> first_refusal;
  for (std::int64_t effort = usual_effort_;; effort = std::min(4 * effort, effort_)) {
    for (auto way = ways_.begin(); way != ways_.end(); ++way) {
      if (is_in_parts(*way) && !two_patterns) {
        two_patterns =
            prover_->prove(question(Way::two_patterns, shape), limits_for(shape, effort_));
        if (!two_patterns->is_proved()) {
          return *two_patterns;  // Any other way has these boards too.
        }
      }
      // The way that worked last gets more, since trying all the others costs more still.
      const std::int64_t allowed =
          way == ways_.begin() && has_favourite_ ? std::min(4 * effort, effort_) : effort;
      Verdict verdict = prover_->prove(question(*way, shape), limits_for(shape, allowed));
      if (!verdict.is_worth_retrying) {
        if (is_in_parts(*way)) {
          std::ranges::move(two_patterns->examined, std::back_inserter(verdict.examined));
        }
        has_favourite_ = has_favourite_ || way != ways_.begin();
        std::rotate(ways_.begin(), way, way + 1);
        usual_effort_ = effort;
        return verdict;
      }
      first_refusal = first_refusal.value_or(std::move(verdict));
    }
    if (effort == effort_) {
      return first_refusal.value();
    }
  }
}

/// Most faults are on boards with two patterns, which are far cheaper than the rest.
Verdict Decider::only_look_for_faults(Shape shape) {
  if (claim_ != Promise::cell_swaps && !one_within(hopeless_, shape)) {
    Verdict verdict =
        prover_->prove(question(Way::two_patterns, shape), limits_for(shape, effort_));
    if (verdict.kind == Verdict::Kind::fails) {
      return verdict;
    }
    if (verdict.is_worth_retrying) {
      hopeless_.push_back(shape);
    }
  }
  const Shape smaller = *one_within(too_large_, shape);
  return {.kind = Verdict::Kind::undecided,
          .what = "it was not decided at " + std::to_string(smaller.rows) + " x " +
                  std::to_string(smaller.columns) + " either"};
}

FailureCount Decider::count_failures(Shape shape) {
  const Limits limits = limits_for(shape, std::min(4 * usual_effort_, effort_));
  FailureCount count;
  for (const Way way : ways_) {
    FailureCount found = prover_->count_failures(
        question(is_in_parts(way) ? Way::two_patterns : way, shape), limits);
    if (is_in_parts(way) && found.is_exact) {
      found.is_exact = !one_within(too_large_, shape) &&
                       prover_->prove(question(way, shape), limits).is_proved();
    }
    count = found.is_exact || count.decimal == "0" ? found : count;
    if (count.is_exact) {
      break;
    }
  }
  return count;
}

}  // namespace chessboard::compiled
