#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "checker/claims.hpp"
#include "overloaded.hpp"

namespace chessboard::checker {
namespace {

/// What is wrong with swapping two places that are on the track.
Flaw objection(const Track& track, std::size_t a, std::size_t b) {
  const Graph::Edge edge = std::minmax(a, b);
  if (a == b) {
    return track.places == Places::cells ? "swaps a cell with itself" : "swaps a line with itself";
  }
  const auto unless = [](bool allowed, const char* what) {
    return allowed ? Flaw{} : "swaps " + std::string(what);
  };
  if (track.is_pinned(a) || track.is_pinned(b)) {
    return "swaps a line that may not move";
  }
  return std::visit(
      Overloaded{[](AnyTwo) { return Flaw{}; },
                 [&](Path) {
                   return unless(edge.second - edge.first == 1, "lines that are not adjacent");
                 },
                 [&](const Graph& graph) {
                   return unless(std::ranges::binary_search(graph.edges, edge), graph.otherwise);
                 }},
      track.swaps);
}

/// A board under moves. Lines are only renumbered, so that any swap costs O(1).
class Game {
 public:
  explicit Game(const std::vector<Track>& tracks)
      : tracks_(&tracks),
        board_(tracks[0].board),
        rows_(board_->rows()),
        columns_(board_->columns()) {
    std::iota(rows_.begin(), rows_.end(), std::size_t{0});
    std::iota(columns_.begin(), columns_.end(), std::size_t{0});
    if (swap_cells(tracks)) {
      copy_ = *board_;
    }
  }

  Flaw play(const LineSwap& swap) {
    std::vector<std::size_t>& lines = swap.axis == Axis::rows ? rows_ : columns_;
    if (std::max(swap.a, swap.b) >= lines.size()) {
      return "is outside the board";
    }
    std::swap(lines[swap.a], lines[swap.b]);
    return copy_ ? "swaps a line that may not move"
                 : objection(along(*tracks_, swap.axis), swap.a, swap.b);
  }

  Flaw play(const CellSwap& swap) {
    const auto [a, b] = swap;
    if (!copy_) {
      return "swaps cells, and the rules swap lines";
    }
    if (std::max(a.row, b.row) >= rows_.size() || std::max(a.column, b.column) >= columns_.size()) {
      return "is outside the board";
    }
    copy_->apply(swap);
    return objection(tracks_->front(), (a.row * columns_.size()) + a.column,
                     (b.row * columns_.size()) + b.column);
  }

  [[nodiscard]] std::uint64_t wrong_cells() const {
    const Board& cells = copy_ ? *copy_ : *board_;
    const Track& track = tracks_->front();
    std::uint64_t wrong = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      for (std::size_t column = 0; column < columns_.size(); ++column) {
        wrong += cells.at(rows_[row], columns_[column]) != track.wanted(0, row, column) ? 1U : 0U;
      }
    }
    // What is right for one chessboard is wrong for the other.
    return track.target != nullptr
               ? wrong
               : std::min(wrong, (std::uint64_t{rows_.size()} * columns_.size()) - wrong);
  }

 private:
  const std::vector<Track>* tracks_;
  const Board* board_;
  /// Which line of the first board now stands at each place.
  std::vector<std::size_t> rows_;
  std::vector<std::size_t> columns_;
  /// Only cell swaps need one.
  std::optional<Board> copy_;
};

}  // namespace

Replay replay(const std::vector<Track>& tracks, const std::vector<Move>& moves) {
  Game game(tracks);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (const Flaw flaw =
            std::visit([&](const auto& swap) { return game.play(swap); }, moves[index])) {
      return {.flaw = "move " + std::to_string(index + 1) + " " + *flaw};
    }
  }
  return {.flaw = std::nullopt, .wrong_cells = game.wrong_cells()};
}

}  // namespace chessboard::checker
