#include <algorithm>
#include <cstdlib>
#include <ranges>

#include "transport/flow.hpp"

namespace chessboard::transport {

// Whatever a subtree has too many must leave it by the edge above it, and nothing else need cross.
Flow flow_along_trees(const Graph& graph, Surplus surplus) {
  Flow flow{.along = std::vector<std::int32_t>(2 * graph.edges().size()),
            .potential = std::vector<std::int64_t>(graph.places())};
  std::vector<const Arc*> up(graph.places());
  std::vector<bool> placed(graph.places());
  for (std::size_t index = 0; index < graph.parts(); ++index) {
    const auto part = graph.part(index);
    // A part is in breadth-first order, so each place but the first has an earlier neighbour.
    for (const Place place : part) {
      for (const Arc& arc : graph.arcs_from(place)) {
        up[place] = up[place] == nullptr && placed[arc.to] ? &arc : up[place];
      }
      placed[place] = true;
    }
    const auto below_the_root = part.subspan(1);
    for (const Place place : std::views::reverse(below_the_root)) {
      flow.along[up[place]->id] = surplus[place];
      flow.along[up[place]->id ^ 1U] = -surplus[place];
      flow.cost +=
          static_cast<std::uint64_t>(std::int64_t{up[place]->length} * std::abs(surplus[place]));
      surplus[up[place]->to] += surplus[place];
    }
    for (const Place place : below_the_root) {
      const std::int64_t length = up[place]->length;
      flow.potential[place] =
          flow.potential[up[place]->to] + (length * std::clamp(surplus[place], -1, 1));
    }
  }
  return flow;
}

}  // namespace chessboard::transport
