#include "properties/reference/right_answer.hpp"

#include <algorithm>

#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/reference/planted_nearest.hpp"
#include "properties/reference/tracks.hpp"

namespace chessboard::properties {

// The flow searches a whole graph for each one that it carries.
bool has_quick_flows(Shape shape, const Rules& rules) {
  constexpr std::uint64_t most_steps = std::uint64_t{1} << 28U;
  return std::ranges::all_of(tracks_of(shape, rules), [](const Track& track) {
    return track.graph() == nullptr ||
           std::uint64_t{track.size()} * (track.size() + track.graph()->size()) <= most_steps;
  });
}

std::optional<Nearness> right_answer(const Puzzle& puzzle) {
  const auto& [board, rules, nearest] = puzzle;
  if (!has_quick_flows(shape_of(board), rules)) {
    return std::nullopt;
  }
  if (!nearest) {
    return exactly(plain_count(board, rules)).at_most;
  }
  const Interval known = exhaustive_work(shape_of(board), rules) <= max_exhaustive_work
                             ? exactly(exhaustive_nearest(board, rules))
                             : planted_nearest(board, rules);
  return known.is_exact() ? std::optional(known.at_most) : std::nullopt;
}

}  // namespace chessboard::properties
