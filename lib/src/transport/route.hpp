#pragma once

// From the ones on a graph to the nearest of some goals, with the evidence that the checker wants.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <chessboard/answer.hpp>
#include <chessboard/solve.hpp>

#include "transport/flow.hpp"
#include "transport/graph.hpp"

namespace chessboard::transport {

class Route {
 public:
  Route(Graph graph, std::vector<bool> ones, std::vector<std::vector<bool>> goals,
        const Progress& progress = {});

  /// Nothing if no goal can be reached.
  [[nodiscard]] std::optional<std::uint64_t> swaps() const;
  /// For a goal that cannot be reached: the smallest part with the wrong number of ones, in order.
  [[nodiscard]] std::vector<std::size_t> part_in_the_way(std::size_t goal) const;

  // These two require that a goal can be reached, in at most `max_listed_moves`.
  void for_each_swap(const std::function<void(Place, Place)>& swap) const;
  [[nodiscard]] std::vector<Potential> potentials() const;

 private:
  struct Attempt {
    std::vector<bool> goal;
    /// Nothing if a part is in the way.
    std::optional<Flow> flow{};
    /// Then which, and how many ones it has too many.
    std::size_t part = 0;
    std::int64_t excess = 0;
  };
  [[nodiscard]] Attempt attempt(std::vector<bool> goal, const KeepFlowing& keep_flowing) const;
  [[nodiscard]] const Attempt& best() const;

  Graph graph_;
  std::vector<bool> ones_;
  std::vector<Attempt> attempts_;
};

}  // namespace chessboard::transport
