#pragma once

// What the tests that reach inside the library's nearest search share.

#include <cstdint>
#include <string_view>
#include <vector>

#include "nearest/search.hpp"
#include "properties/core/check.hpp"
#include "properties/reference/nearness.hpp"

namespace chessboard::properties::laws {

inline const KeepSearching always = [] { return true; };
inline const KeepSearching never = [] { return false; };

/// A budget that ends after so much work, where a whole slice would be milliseconds.
search::Budget budget_of(std::uint64_t work);

/// A solvable row of side x side cells, with the pairs of a grid. From about 200 its flow takes
/// more than the free slices.
Puzzle with_a_flow(Choices& choices, std::size_t side);

double work_of(const Puzzle& puzzle);
bool is_quickly_enumerable(const Puzzle& puzzle);
/// What the references know of the answer.
Interval truth_of(const Puzzle& puzzle);

inline Nearness nearness(search::Score score) { return {score.wrong_cells, score.swaps}; }
search::Candidate unmoved(const search::Problem& problem);

/// Its moves leave what it says, and neither its bound nor `exact` says too much.
Outcome is_sound(const Puzzle& puzzle, std::string_view what, const Nearest& found,
                 const Interval& truth);
Outcome is_sound(const Puzzle& puzzle, const search::Problem& problem, std::string_view what,
                 const search::Standing& standing, const Interval& truth);

/// `nearest-vector`: on this processor's widest vectors. Vacuous if there is nothing to enumerate.
Outcome vector_search_finds(const Puzzle& puzzle, Nearness least, search::Sharing sharing = {});

}  // namespace chessboard::properties::laws
