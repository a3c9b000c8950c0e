#include "transport/route.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace chessboard::transport {

Route::Route(Graph graph, std::vector<bool> ones, std::vector<std::vector<bool>> goals,
             const Progress& progress)
    : graph_(std::move(graph)), ones_(std::move(ones)) {
  attempts_.reserve(goals.size());
  const KeepFlowing report = [&](double done) {
    if (progress) {
      progress((static_cast<double>(attempts_.size()) + done) / static_cast<double>(goals.size()));
    }
    return true;
  };
  for (std::vector<bool>& goal : goals) {
    attempts_.push_back(attempt(std::move(goal), report));
  }
}

Route::Attempt Route::attempt(std::vector<bool> goal, const KeepFlowing& keep_flowing) const {
  Surplus surplus(ones_.size());
  for (std::size_t place = 0; place < ones_.size(); ++place) {
    surplus[place] = static_cast<int>(ones_[place]) - static_cast<int>(goal[place]);
  }
  Attempt tried{.goal = std::move(goal)};
  for (std::size_t part = 0; part < graph_.parts(); ++part) {
    std::int64_t excess = 0;
    for (const Place place : graph_.part(part)) {
      excess += surplus[place];
    }
    if (excess != 0 &&
        (tried.excess == 0 || graph_.part(part).size() < graph_.part(tried.part).size())) {
      tried.part = part;
      tried.excess = excess;
    }
  }
  if (tried.excess == 0) {
    tried.flow = cheapest_flow(graph_, surplus, keep_flowing);
  }
  return tried;
}

const Route::Attempt& Route::best() const {
  return *std::ranges::min_element(attempts_, {}, [](const Attempt& tried) {
    return tried.flow ? tried.flow->cost : std::numeric_limits<std::uint64_t>::max();
  });
}

std::optional<std::uint64_t> Route::swaps() const {
  const std::optional<Flow>& flow = best().flow;
  return flow ? std::optional(flow->cost) : std::nullopt;
}

std::vector<std::size_t> Route::part_in_the_way(std::size_t goal) const {
  const auto part = graph_.part(attempts_[goal].part);
  std::vector<std::size_t> places(part.begin(), part.end());
  std::ranges::sort(places);
  return places;
}

void Route::for_each_swap(const std::function<void(Place, Place)>& swap) const {
  transport::for_each_swap(graph_, best().flow.value().along, ones_, best().goal, swap);
}

std::vector<Potential> Route::potentials() const {
  const auto needed = static_cast<std::int32_t>(swaps().value());
  std::vector<Potential> found;
  for (const Attempt& tried : attempts_) {
    Potential& potential = found.emplace_back(graph_.places());
    if (!tried.flow) {
      // No edge leaves the part, so it may stand as high or as low as the bound requires.
      for (const Place place : graph_.part(tried.part)) {
        potential[place] = tried.excess > 0 ? needed : -needed;
      }
      continue;
    }
    // Lowering a whole part changes no bound, and keeps the numbers small.
    const auto level = [&all = tried.flow->potential](Place place) { return all[place]; };
    for (std::size_t index = 0; index < graph_.parts(); ++index) {
      const auto part = graph_.part(index);
      const std::int64_t lowest = level(std::ranges::min(part, {}, level));
      for (const Place place : part) {
        potential[place] = static_cast<std::int32_t>(level(place) - lowest);
      }
    }
  }
  return found;
}

}  // namespace chessboard::transport
