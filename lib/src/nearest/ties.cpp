#include "nearest/ties.hpp"

#include <utility>

#include "transport/flow.hpp"

namespace chessboard::search {

// The lines that end odd are ones, to be carried to the odd places. A tied line's one starts at a
// fork. From there it goes to the line's place, or to a dump that takes as many as must end even.
// Both of those edges are longer than any path, so nothing else gains by crossing them.
Colouring break_ties(const Side& side, Colouring colouring, const std::vector<Tie>& ties) {
  using namespace transport;
  std::vector<Edge> edges = side.graph().value().edges();
  std::size_t arc_to_line = 2 * edges.size();
  Surplus surplus = side.surplus_of(colouring);
  const auto new_place = [&](std::int32_t ones) {
    surplus.push_back(ones);
    return static_cast<Place>(surplus.size() - 1);
  };
  const auto far = static_cast<std::int32_t>(side.size());
  for (const Tie& tie : ties) {
    const Place dump = new_place(0);
    for (const std::size_t line : tie) {
      const Place fork = new_place(1);
      edges.push_back({fork, static_cast<Place>(line), far});
      edges.push_back({fork, dump, far});
      --surplus[ends_odd(colouring, line) ? line : dump];
    }
  }
  const Graph graph(surplus.size(), std::move(edges));
  const std::optional<Flow> flow = cheapest_flow(graph, surplus, side.keep_flowing());
  if (!flow) {
    return colouring;
  }
  for (const Tie& tie : ties) {
    for (const std::size_t line : tie) {
      if (ends_odd(colouring, line) != (flow->along[arc_to_line] != 0)) {
        recolour(colouring, line);
      }
      arc_to_line += 4;
    }
  }
  return colouring;
}

}  // namespace chessboard::search
