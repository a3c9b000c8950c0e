#include "nearest/side.hpp"

#include <array>
#include <cassert>
#include <cmath>
#include <utility>

#include "limits.hpp"
#include "overloaded.hpp"
#include "solver/kernel.hpp"
#include "transport/flow.hpp"

namespace chessboard::search {
namespace {

// Exchanges the two off-diagonal quarters of the square, then those of each quarter, and so on.
void transpose(std::array<Word, word_bits>& square) {
  Word low = 0xFFFF'FFFF;
  for (std::size_t half = word_bits / 2; half != 0; half /= 2, low ^= low << half) {
    for (std::size_t top = 0; top < word_bits; top += 2 * half) {
      for (std::size_t row = top; row < top + half; ++row) {
        const Word differing = ((square[row] >> half) ^ square[row + half]) & low;
        square[row] ^= differing << half;
        square[row + half] ^= differing;
      }
    }
  }
}

Board transposed(const Board& board) {
  const std::size_t stride = words_for(board.rows());
  std::vector<Word> words(board.columns() * stride);
  for (std::size_t top = 0; top < board.rows(); top += word_bits) {
    for (std::size_t left = 0; left < board.columns(); left += word_bits) {
      std::array<Word, word_bits> square{};
      for (std::size_t row = top; row < std::min(top + word_bits, board.rows()); ++row) {
        square[row - top] = board.row(row)[left / word_bits];
      }
      transpose(square);
      for (std::size_t column = left; column < std::min(left + word_bits, board.columns());
           ++column) {
        words[(column * stride) + (top / word_bits)] = square[column - left];
      }
    }
  }
  return {board.columns(), board.rows(), std::move(words)};
}

}  // namespace

Side::Side(const Board& board, const AxisTrack& track, transport::KeepFlowing keep_flowing)
    : board_(&board),
      axis_(track.axis),
      keep_flowing_(std::move(keep_flowing)),
      unmoved_(words_for(size()), ~kernel::even_places) {
  unmoved_.back() &= used_bits(size(), unmoved_.size() - 1);
  const auto any_two = [&](AnyTwo) {
    const std::vector<bool> moves = unpinned(size(), track.pins);
    free_lines_.reserve(size());
    for (std::size_t line = 0; line < size(); ++line) {
      if (moves[line]) {
        free_lines_.push_back(line);
      }
    }
    close_part();
  };
  const auto path = [&](Path) {
    require_graph_fits(size(), axis_ == Axis::rows ? "rows" : "columns",
                       "the nearest chessboard by adjacent swaps");
    adjacent_ = true;
    take_graph(neighbours(unpinned(size(), track.pins)));
  };
  if (track.graph() == nullptr) {
    std::visit(Overloaded{[](Fixed) {}, any_two, path}, track.formula());
  } else if (!track.graph()->edges.empty()) {
    take_graph(track.graph()->edges);
  }
  assert(reaches(unmoved()));
}

void Side::take_graph(std::vector<transport::Edge> edges) {
  const transport::Graph& graph = graph_.emplace(size(), std::move(edges));
  free_lines_.reserve(size());
  for (std::size_t index = 0; index < graph.parts(); ++index) {
    if (const auto part = graph.part(index); part.size() > 1) {
      free_lines_.insert(free_lines_.end(), part.begin(), part.end());
      close_part();
    }
  }
}

void Side::close_part() {
  const std::size_t first = parts_.empty() ? 0 : parts_.back().first + parts_.back().size;
  Part& part = parts_.emplace_back(Part{.first = first, .size = free_lines_.size() - first});
  part.odd_places = static_cast<std::size_t>(std::ranges::count_if(lines_of(part), is_odd));
  odd_places_ += part.odd_places;
}

const Board& Side::lines() const {
  if (axis_ == Axis::rows) {
    return *board_;
  }
  if (!transposed_) {
    transposed_ = transposed(*board_);
  }
  return *transposed_;
}

double Side::colourings() const {
  double count = 1;
  for (const Part& part : parts_) {
    const std::size_t chosen = std::min(part.odd_places, part.size - part.odd_places);
    for (std::size_t k = 0; k < chosen && std::isfinite(count); ++k) {
      count = count * static_cast<double>(part.size - k) / static_cast<double>(k + 1);
    }
  }
  return count;
}

bool Side::can_invert() const {
  return free_lines_.size() == size() && std::ranges::all_of(parts_, [](const Part& part) {
           return 2 * part.odd_places == part.size;
         });
}

#ifndef NDEBUG
bool Side::reaches(const Colouring& colouring) const {
  Colouring fixed = colouring;
  for (const Part& part : parts_) {
    std::size_t odd = 0;
    for (const std::size_t line : lines_of(part)) {
      odd += ends_odd(colouring, line) ? 1U : 0U;
      if (ends_odd(colouring, line) != is_odd(line)) {
        recolour(fixed, line);
      }
    }
    if (odd != part.odd_places) {
      return false;
    }
  }
  return fixed == unmoved();
}
#endif

std::vector<bool> Side::spelled(const Colouring& colouring) const {
  std::vector<bool> odd(size());
  for (std::size_t line = 0; line < size(); ++line) {
    odd[line] = ends_odd(colouring, line);
  }
  return odd;
}

transport::Surplus Side::surplus_of(const Colouring& colouring) const {
  transport::Surplus surplus(size());
  for (std::size_t line = 0; line < size(); ++line) {
    surplus[line] = static_cast<int>(ends_odd(colouring, line)) - static_cast<int>(is_odd(line));
  }
  return surplus;
}

// One swap takes one line from an even place to an odd one, and no swap takes two.
std::uint64_t Side::swaps_at_least(const Colouring& colouring) {
  std::uint64_t swaps = 0;
  for (const Word word : colouring) {
    swaps += kernel::popcount(word & kernel::even_places);
  }
  return swaps;
}

// On a graph, the lines that end odd are ones, to be carried to the odd places.
Way Side::way_to(const Colouring& colouring) const {
  assert(reaches(colouring));
  if (!graph_ || swaps_at_least(colouring) == 0) {
    return {.swaps = swaps_at_least(colouring)};
  }
  const transport::Surplus surplus = surplus_of(colouring);
  std::optional<transport::Flow> flow = cheapest_flow(*graph_, surplus, keep_flowing_);
  if (!flow) {
    flow = flow_along_trees(*graph_, surplus);
  }
  return {.swaps = flow->cost, .crossings = std::move(flow->along)};
}

void Side::list_moves_to(const Colouring& colouring, const std::vector<std::int32_t>& crossings,
                         std::vector<Move>& moves) const {
  if (graph_) {
    for_each_swap(*graph_, crossings, spelled(colouring), spelled(unmoved()),
                  [&](std::size_t a, std::size_t b) { moves.emplace_back(LineSwap{axis_, a, b}); });
    return;
  }
  std::size_t odd = 1;
  for (std::size_t even = 0; even < size(); even += 2) {
    if (ends_odd(colouring, even)) {
      while (ends_odd(colouring, odd)) {
        odd += 2;
      }
      moves.emplace_back(LineSwap{axis_, std::min(even, odd), std::max(even, odd)});
      odd += 2;
    }
  }
}

Problem::Problem(const Board& board, const Rules& rules, const transport::KeepFlowing& keep_flowing)
    : Problem(board, std::get<LineTracks>(tracks_of(board, rules)), keep_flowing) {}

Problem::Problem(const Board& board, const LineTracks& tracks,
                 const transport::KeepFlowing& keep_flowing)
    : few(board, tracks.columns, keep_flowing), many(board, tracks.rows, keep_flowing) {
  if (std::pair(many.colourings(), many.size()) < std::pair(few.colourings(), few.size())) {
    std::swap(few, many);
  }
}

std::vector<Move> moves_to(const Problem& problem, const Candidate& candidate) {
  std::vector<Move> moves;
  moves.reserve(candidate.score.swaps);
  problem.few.list_moves_to(candidate.few, candidate.few_crossings, moves);
  problem.many.list_moves_to(candidate.many, candidate.many_crossings, moves);
  assert(moves.size() == candidate.score.swaps);
  return moves;
}

}  // namespace chessboard::search
