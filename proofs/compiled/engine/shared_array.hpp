#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "engine/shared.hpp"

namespace chessboard::compiled {

/// An array of a million items, kept as a tree. A copy costs nothing, and shares with the original
/// whatever neither has changed. So two paths are merged in the time that their differences take.
template <class Item, unsigned levels = 4>
class SharedArray {
  static constexpr std::size_t fan = 32;
  static constexpr unsigned shift = 5 * (levels - 1);

 public:
  static constexpr std::size_t size = fan << shift;

  const Item& operator[](std::size_t index) const {
    if constexpr (levels == 1) {
      return child(index % fan);
    } else {
      return child((index >> shift) % fan)[index];
    }
  }

  Item& edit(std::size_t index) {
    Child& next = own(node_).children[(index >> shift) % fan];
    if constexpr (levels == 1) {
      return next;
    } else {
      return next.edit(index);
    }
  }

  /// Calls `visit(index, item, other's item)` at least wherever the two arrays differ.
  template <class Visit>
  void merge(const SharedArray& other, Visit visit, std::size_t first = 0) {
    for (std::size_t place = 0; place < fan && node_ != other.node_; ++place) {
      Child& mine = own(node_).children[place];
      if constexpr (levels == 1) {
        visit(first + place, mine, other.child(place));
      } else {
        mine.merge(other.child(place), visit, first + (place << shift));
      }
    }
  }

 private:
  using Child = std::conditional_t<levels == 1, Item, SharedArray<Item, levels - 1>>;
  struct Node : Counted<Node> {
    std::array<Child, fan> children{};
  };

  [[nodiscard]] const Child& child(std::size_t place) const {
    return node_ ? node_->children[place] : blank;
  }

  static inline const Child blank{};
  Shared<Node> node_;
};

}  // namespace chessboard::compiled
