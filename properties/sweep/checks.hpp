#pragma once

// Each part runs the library over a whole universe of puzzles and returns how many that was.

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "properties/core/failure.hpp"
#include "properties/generators/boards.hpp"
#include "properties/self_tests/self_test.hpp"

namespace chessboard::properties::sweep {

/// Thrown to end the sweep.
struct Broken : std::runtime_error {
  explicit Broken(const Failure& failure);
};

/// Puts the puzzle to a check of the library, and counts the case or throws. False if it does not
/// apply.
bool expect(const Check& check, const Puzzle& puzzle, bool solvable);
bool expect(std::string_view check, const Puzzle& puzzle, bool solvable);
/// For a puzzle that was built for this check: it must apply, however large the board is.
void expect_judged(std::string_view check, const Puzzle& puzzle, bool solvable);
/// Each self-test of the search's bounds that applies.
void expect_of_the_bounds(const Puzzle& puzzle, bool solvable);
/// Throws if an outcome that the caller has worked out is broken.
void expect(std::string_view check, const Outcome& outcome, const Puzzle& puzzle);
/// Counts a case that the caller put to a public function itself, or to the pass behind it.
void record_one(std::string_view check, std::string_view function, const Puzzle& puzzle,
                bool solvable);

// small.cpp: against the oracle.

/// The boards at steps `begin` to `end` - 1 of the Gray code.
std::uint64_t boards_between(Shape shape, const Rules& rules, std::uint64_t begin,
                             std::uint64_t end);
std::uint64_t every_board(Shape shape, const Rules& rules);
std::uint64_t every_pair(Shape shape, bool adjacent);
std::uint64_t every_nearest(Shape shape, const Rules& rules);
/// Also confirms the diameter and the census on the oracle's own figures.
std::uint64_t every_solvable_board(Shape shape);
/// Every board against the whole catalogue.
std::uint64_t every_invariant(Shape shape, const Rules& rules, bool nearest);

// graphs.cpp: listed pairs and adjacent cells.

std::vector<std::vector<LinePair>> every_graph(std::size_t places);
/// Every board of one and of two lines across, with each single pin, and as near as it gets.
std::uint64_t on_a_graph(std::size_t places, const std::vector<LinePair>& pairs);
/// The checker must accept each answer. Boost.Graph's flow takes seconds from 64 x 64 up.
std::uint64_t large_flows(Shape shape, Family family, bool against_boost);
/// Built so that a path, a part, a list of parts or a count passes 2^16.
std::uint64_t long_graphs();
/// The same for the nearest search, its chains and its ties.
std::uint64_t long_sieves();
/// What a flow tells of its progress.
std::uint64_t watched_flows();
/// A chain of the most places that a graph may have, and the refusal of more.
std::uint64_t graphs_at_their_limit();
/// Boards too long for a graph, under rules that need none along that side.
std::uint64_t just_past_limits_that_do_not_apply();

// edges.cpp: where words, vectors, pages and integers end.

/// Generated puzzles of every family that needs no graph, on this shape and on its transpose.
std::uint64_t every_family(Shape shape);
/// Under each kind of rules, a few lines that must cross this place.
std::uint64_t across_an_edge(std::size_t edge);
/// A chessboard with one row inverted up to this place, or from it on.
std::uint64_t inverted_at_an_edge(std::size_t edge);
/// With neighbours only: a line of ones and then zeros, turned round by every amount.
std::uint64_t every_rotation(std::size_t length);
/// True and false obstructions about each row of a wide board, and each column of its transpose.
std::uint64_t claims_on_every_line(Shape shape);
/// A board of this class and shape under each kind of rules, with forged claims too.
std::uint64_t every_rule(const BoardClass& kind, Shape shape);
/// On every instruction set: a flip at both ends of each word of a row of so many words.
std::uint64_t every_word(std::size_t words);
/// On every instruction set: each cell of a small board of this width, flipped and made invalid.
std::uint64_t every_cell(std::size_t width);
/// On every instruction set: the pass behind `min_swaps`, on sound boards and on what are none.
std::uint64_t two_random_boards(Shape shape);
std::uint64_t spoilt_at_the_ends(Shape shape);

// sides.cpp: sizes and distances that are nothing special.

/// Thin boards with this side, either way round, under every family.
std::uint64_t every_family_at(std::size_t side);
/// Adjacent cells that must cross every side of every cell, and must not cut a corner.
std::uint64_t across_the_grid(Shape shape);
/// Two flips in a row of this length, and in a column, at each distance in the range.
std::uint64_t two_flips_apart(std::size_t length, Stretch distances);

// congruent.cpp: numbers that a narrower integer would take for others.

/// True claims with one bit of one number changed.
std::uint64_t claims_one_bit_off(Family family, Shape shape, std::size_t count);
/// Counts of ones, of wrong cells and of moves that are off by just this power of two.
std::uint64_t counts_off_by(std::size_t power);
/// Listed pairs, and others that are not listed, whose places differ by a power of two.
std::uint64_t pairs_one_bit_apart(std::size_t lines);

// long_searches.cpp: the nearest search, where its integers and its tables end.

/// A random board and a noisy one, with pins that leave few outcomes on the rows.
std::uint64_t long_searches(Shape shape);
/// Each of these takes one of the search's counts past a limit.
std::uint64_t lopsided_searches();
/// Random boards, under pins that leave each count of free columns at even and at odd places.
std::uint64_t every_split_of_places();
/// A board whose wrong cells are only just too crowded for the proof of exactness.
std::uint64_t proof_that_fails_late();
/// A board too large to enumerate, on which only the strip bound can end the search.
std::uint64_t search_that_needs_strips();
/// A board that no bound settles, on which the descent must go on.
std::uint64_t search_that_gains_by_time();
/// Solvable boards whose flow gets all the time that it needs, or none.
std::uint64_t flows_cut_short();

// no_threads.cpp

/// The vector search, where the system refuses every thread that it asks for.
std::uint64_t searches_without_threads();

// huge.cpp: too large for any reference, so the answers are planted.

/// Counts past 2^32, and a list of moves at its limit.
std::uint64_t huge_counts();
/// A side of more than 2^16 words.
std::uint64_t huge_sides();
/// Boards of more than 2^32 cells. The checker needs a minute for them.
std::uint64_t huge_boards(bool with_checker);

}  // namespace chessboard::properties::sweep
