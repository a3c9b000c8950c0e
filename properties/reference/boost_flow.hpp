#pragma once

// Boost.Graph's minimum-cost flow, behind a small interface. It is slow to compile, and to run: it
// searches the whole network once for each one that it carries.

#include <cstddef>
#include <cstdint>
#include <vector>

namespace chessboard::properties {

/// Places are numbered from 0.
struct Network {
  /// Any number of ones may go along it, one way, each at this cost.
  struct Road {
    std::size_t from = 0;
    std::size_t to = 0;
    std::int64_t cost = 1;
  };
  /// A single one may set out from the place, at this cost, which is not negative.
  struct Offer {
    std::size_t place = 0;
    std::int64_t cost = 0;
  };

  std::size_t places = 0;
  std::vector<Road> roads{};
  std::vector<Offer> offers{};
  /// Each takes a single one.
  std::vector<std::size_t> gaps{};
};

struct Carried {
  std::size_t ones = 0;
  std::int64_t cost = 0;
  std::vector<Network::Road> roads_used{};
};

/// As many ones as can be carried, at the least cost.
Carried boost_flow(const Network& network);

}  // namespace chessboard::properties
