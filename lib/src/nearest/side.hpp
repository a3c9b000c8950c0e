#pragma once

// Which cells are wrong depends only on which lines end at odd places, so the search colours lines
// instead of ordering them. docs/nearest.md has the whole argument.

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

#include "bits.hpp"
#include "solver/tracks.hpp"
#include "transport/flow.hpp"

namespace chessboard::search {

/// Less is better, and wrong cells come first.
struct Score {
  std::uint64_t wrong_cells = 0;
  std::uint64_t swaps = 0;
  auto operator<=>(const Score&) const = default;
};

/// Bit i says that line i ends at an odd place. Packed like a row of a board.
using Colouring = std::vector<Word>;

inline bool is_odd(std::size_t place) { return place % 2 == 1; }
inline bool ends_odd(const Colouring& colouring, std::size_t line) {
  return ((colouring[line / word_bits] >> (line % word_bits)) & 1U) != 0;
}
inline void recolour(Colouring& colouring, std::size_t line) {
  colouring[line / word_bits] ^= Word{1} << (line % word_bits);
}

/// Free lines that swaps can put in any order: so many of them, from the `first` in their list on.
struct Part {
  std::size_t first = 0;
  std::size_t size = 0;
  std::size_t odd_places = 0;
};

/// How swaps reach a colouring.
struct Way {
  std::uint64_t swaps = 0;
  /// On a graph, how many lines cross each arc. It is kept, since a flow may take long.
  std::vector<std::int32_t> crossings{};
};

/// The lines of one axis, and what the rules let them do. Swaps reach exactly the colourings that
/// keep the colour of each line that is not free, and make `odd_places` lines of each part odd.
class Side {
 public:
  /// Keeps a reference to the board.
  Side(const Board& board, const AxisTrack& track, transport::KeepFlowing keep_flowing = {});

  [[nodiscard]] std::size_t size() const { return board_->lines(axis_); }
  /// The cells in one line.
  [[nodiscard]] std::size_t length() const {
    return axis_ == Axis::rows ? board_->columns() : board_->rows();
  }
  /// Each line as a row. Columns are transposed on first use, so this is for one thread only.
  [[nodiscard]] const Board& lines() const;

  /// Set if only neighbours or listed pairs swap. Without it, the free lines are all one part.
  [[nodiscard]] const std::optional<transport::Graph>& graph() const { return graph_; }
  /// If only neighbours swap, each part is a chain, and its lines are in order.
  [[nodiscard]] bool is_adjacent() const { return adjacent_; }
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] std::span<const std::size_t> lines_of(const Part& part) const {
    return std::span(free_lines_).subspan(part.first, part.size);
  }
  /// The lines that may move, part by part. Without a graph they are in order.
  [[nodiscard]] const std::vector<std::size_t>& free_lines() const { return free_lines_; }
  /// How many of them stand at odd places, and how many at even ones.
  [[nodiscard]] std::size_t odd_places() const { return odd_places_; }
  [[nodiscard]] std::size_t even_places() const { return free_lines_.size() - odd_places_; }
  /// How many colourings swaps reach, roughly; infinity if a double cannot say.
  [[nodiscard]] double colourings() const;
  /// Whether swaps can give every line the other colour, which only exchanges the two chessboards.
  [[nodiscard]] bool can_invert() const;
  [[nodiscard]] bool reaches(const Colouring& colouring) const;

  [[nodiscard]] const Colouring& unmoved() const { return unmoved_; }
  /// The lines that end odd, less the odd places.
  [[nodiscard]] transport::Surplus surplus_of(const Colouring& colouring) const;
  /// The swaps if any two lines could swap.
  [[nodiscard]] static std::uint64_t swaps_at_least(const Colouring& colouring);
  /// The shortest, unless its flow is ended early.
  [[nodiscard]] Way way_to(const Colouring& colouring) const;
  void list_moves_to(const Colouring& colouring, const std::vector<std::int32_t>& crossings,
                     std::vector<Move>& moves) const;
  [[nodiscard]] const transport::KeepFlowing& keep_flowing() const { return keep_flowing_; }

 private:
  [[nodiscard]] std::vector<bool> spelled(const Colouring& colouring) const;
  void take_graph(std::vector<transport::Edge> edges);
  /// The free lines that are in no part yet become one.
  void close_part();

  const Board* board_;
  Axis axis_;
  bool adjacent_ = false;
  transport::KeepFlowing keep_flowing_;
  Colouring unmoved_;
  std::optional<transport::Graph> graph_;
  std::vector<Part> parts_;
  std::vector<std::size_t> free_lines_;
  std::size_t odd_places_ = 0;
  mutable std::optional<Board> transposed_;
};

/// Both sides of a board. `few` has no more colourings than `many`, so it is the one to enumerate.
struct Problem {
  Problem(const Board& board, const Rules& rules, const transport::KeepFlowing& keep_flowing = {});
  [[nodiscard]] std::uint64_t cells() const { return std::uint64_t{few.size()} * many.size(); }
  [[nodiscard]] bool has_graph() const { return few.graph() || many.graph(); }

  Side few;
  Side many;

 private:
  Problem(const Board& board, const LineTracks& tracks, const transport::KeepFlowing& keep_flowing);
};

/// A colouring of each side that swaps reach, and what the two score together.
struct Candidate {
  Score score;
  Colouring few;
  Colouring many;
  /// Those of the way to each, on a graph.
  std::vector<std::int32_t> few_crossings{};
  std::vector<std::int32_t> many_crossings{};
  bool operator==(const Candidate&) const = default;
};

std::vector<Move> moves_to(const Problem& problem, const Candidate& candidate);

}  // namespace chessboard::search
