// Stands in for std::map, std::set and their unordered kin while a solution is proved. The real
// ones branch on a hash or rebalance a tree, and then no two boards would share a path.
// Only the usual keys and orders are replaced, for which == says whether two keys are the same.

#include <algorithm>
#include <array>
#include <bitset>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "harness.hpp"

namespace chessboard::compiled {

template <class T> constexpr bool is_plain = std::is_integral_v<T>;
template <> inline constexpr bool is_plain<std::string> = true;
template <std::size_t size> constexpr bool is_plain<std::bitset<size>> = true;
template <class T> constexpr bool is_plain<std::vector<T>> = is_plain<T>;
template <class T, std::size_t size> constexpr bool is_plain<std::array<T, size>> = is_plain<T>;
template <class A, class B> constexpr bool is_plain<std::pair<A, B>> = is_plain<A> && is_plain<B>;
template <class... T> constexpr bool is_plain<std::tuple<T...>> = (is_plain<T> && ...);

template <class Compare>
struct Sorted {
  static constexpr bool is_sorted = true;
  static bool precedes(const auto& a, const auto& b) { return Compare()(a, b); }
  static void look_at(const auto& /*key*/) {}
};

/// The elements may come in any order, and a proof has to hold for each.
template <class Hash>
struct Hashed {
  static constexpr bool is_sorted = false;

  /// A hash of the user's own is run for its faults alone.
  template <class Key>
  static void look_at(const Key& key) {
    if constexpr (!std::is_same_v<Hash, std::hash<Key>>) {
      chessboard_prove_forget(Forget::sums);
      Hash()(key);
      chessboard_prove_forget(Forget::nothing);
    }
  }
};

constexpr int most_nodes = 1024;

/// `Element` is a const key for a set, and a pair for a map.
template <class Key, class Element, class Order>
class Table {
  /// An insertion adds one on all boards alike. Where the key was there already, it is not present.
  struct Node {
    Element* element;
    bool present;
    Node* older;
    bool erased = false;

    const Key& key() const { return key_of(*element); }
  };

  /// The order of the nodes is worked out as far as it is looked at, and anew after an insertion.
  struct Body {
    Node* newest = nullptr;
    std::size_t size = 0;
    Node* line[most_nodes];
    int lined_up = 0;
    bool had_doubts = false;

    Node* at(int place) {
      while (lined_up <= place && lined_up < static_cast<int>(size)) {
        Node* const node = next_in_line();
        loosen_count(node);
        line[lined_up++] = node;
      }
      return place < lined_up ? line[place] : nullptr;
    }

    int place_of(const Node* node) {
      int place = 0;
      while (at(place) != node && place < lined_up) {
        ++place;
      }
      return place;
    }

    void take_out_of_line(const Node* node) {
      lined_up = static_cast<int>(std::remove(line, line + lined_up, node) - line);
    }

    /// A count that rests on doubts makes huge diagrams. Any small number may stand for it.
    void loosen_count(Node* chosen) {
      if constexpr (requires { requires std::is_integral_v<typename Element::second_type> &&
                                        !std::is_const_v<Element>; }) {
        bool small = had_doubts;
        for (Node* node = newest; small && node != nullptr; node = node->older) {
          small = !node->erased && chessboard_prove_is_certain((node->element->second & ~31) == 0);
        }
        if (small) {
          chosen->element->second = chessboard_prove_choose_below(32);
        }
      }
    }

    Node* next_in_line() {
      Node* next = nullptr;
      int skip = 0;
      if constexpr (!Order::is_sorted) {
        skip = chessboard_prove_choose_below(static_cast<int>(size) - lined_up);
      }
      for (Node* node = newest; node != nullptr; node = node->older) {
        if (!node->present || std::count(line, line + lined_up, node) != 0) {
          continue;
        }
        if constexpr (Order::is_sorted) {
          next = next == nullptr || Order::precedes(node->key(), next->key()) ? node : next;
        } else {
          next = skip-- == 0 ? node : next;
        }
      }
      return next;
    }
  };

 public:
  using key_type = Key;
  using value_type = std::remove_const_t<Element>;
  using size_type = std::size_t;

  struct iterator {
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = Table::value_type;
    using difference_type = std::ptrdiff_t;
    using pointer = Element*;
    using reference = Element&;

    Body* body = nullptr;
    Node* node = nullptr;

    // Past either end, or on an erased element, these read memory that is not there.
    Element& operator*() const { return *node->element; }
    Element* operator->() const { return node->element; }
    iterator& operator++() {
      if (node->erased) {
        __builtin_trap();
      }
      node = body->at(body->place_of(node) + 1);
      return *this;
    }
    iterator& operator--() {
      node = body->at(body->place_of(node) - 1);
      return *this;
    }
    iterator operator++(int) { return std::exchange(*this, ++iterator(*this)); }
    iterator operator--(int) { return std::exchange(*this, --iterator(*this)); }
    bool operator==(const iterator& other) const { return node == other.node; }
  };
  using const_iterator = iterator;
  using reverse_iterator = std::reverse_iterator<iterator>;

  Table() = default;
  explicit Table(std::size_t /*buckets*/) {}
  Table(std::input_iterator auto first, std::input_iterator auto last) { insert(first, last); }
  Table(std::initializer_list<value_type> elements) { insert(elements); }
  Table(const Table& other) {
    for (Node* node = other.body_->newest; node != nullptr; node = node->older) {
      if (!node->erased) {
        body_->newest = new Node{new Element(*node->element), node->present, body_->newest};
      }
    }
    body_->size = other.size();
  }
  Table(Table&& other) { swap(other); }
  Table& operator=(Table other) { return swap(other), *this; }
  ~Table() {
    clear();
    delete body_;
  }

  void swap(Table& other) { std::swap(body_, other.body_); }
  void reserve(std::size_t /*size*/) {}
  std::size_t size() const { return body_->size; }
  bool empty() const { return size() == 0; }

  iterator begin() const { return {body_, body_->at(0)}; }
  iterator end() const { return {body_, nullptr}; }
  iterator cbegin() const { return begin(); }
  iterator cend() const { return end(); }
  reverse_iterator rbegin() const { return reverse_iterator(end()); }
  reverse_iterator rend() const { return reverse_iterator(begin()); }

  iterator find(const Key& key) const {
    Order::look_at(key);
    Node* found = nullptr;
    Node* doubtful[most_nodes];
    int doubts = 0;
    chessboard_prove_forget(Forget::guesses);
    for (Node* node = body_->newest; node != nullptr; node = node->older) {
      if (!node->erased) {
        const bool same = node->present & (node->key() == key);
        if (chessboard_prove_is_opaque(same)) {
          doubtful[doubts++] = node;
        } else if (same) {
          found = node;
        }
      }
    }
    chessboard_prove_forget(Forget::nothing);
    body_->had_doubts |= doubts > 0;
    // One choice among all doubtful nodes makes far smaller diagrams than a choice for each.
    if (doubts > 0 && found == nullptr && chessboard_prove_choose_below(2) == 1) {
      found = doubtful[chessboard_prove_choose_below(doubts)];
    }
    return {body_, found};
  }
  bool contains(const Key& key) const { return find(key) != end(); }
  std::size_t count(const Key& key) const { return contains(key); }
  iterator lower_bound(const Key& key) const {
    return std::find_if_not(begin(), end(), [&](Element& x) { return Order::precedes(key_of(x), key); });
  }
  iterator upper_bound(const Key& key) const {
    return std::find_if(begin(), end(), [&](Element& x) { return Order::precedes(key, key_of(x)); });
  }

  std::pair<iterator, bool> insert(const value_type& element) { return add(key_of(element), element); }
  iterator insert(iterator /*hint*/, const value_type& element) { return insert(element).first; }
  void insert(std::initializer_list<value_type> all) { insert(all.begin(), all.end()); }
  void insert(std::input_iterator auto first, std::input_iterator auto last) {
    for (; first != last; ++first) {
      emplace(*first);
    }
  }
  template <class... Parts>
  std::pair<iterator, bool> emplace(Parts&&... parts) {
    const value_type element(std::forward<Parts>(parts)...);
    return insert(element);
  }

  iterator erase(iterator place) {
    const iterator next = ++iterator(place);
    remove(place.node);
    return next;
  }
  std::size_t erase(const Key& key) {
    Node* const node = find(key).node;
    return node != nullptr && (remove(node), true);
  }
  void clear() {
    while (Node* const node = body_->newest) {
      body_->newest = node->older;
      if (!node->erased) {
        delete node->element;
      }
      delete node;
    }
    body_->size = 0;
    body_->lined_up = 0;
  }

 protected:
  template <class... Parts>
  std::pair<iterator, bool> add(const Key& key, Parts&&... parts) {
    const iterator found = find(key);
    const bool is_new = found == end();
    if (chessboard_prove_is_certain(!is_new)) {
      return {found, false};
    }
    chessboard_prove_forget(Forget::guesses);
    auto* const element = new Element(std::forward<Parts>(parts)...);
    chessboard_prove_forget(Forget::nothing);
    body_->newest = new Node{element, is_new, body_->newest};
    body_->size += is_new;
    if (is_new) {
      body_->lined_up = 0;
    }
    return {{body_, is_new ? body_->newest : found.node}, is_new};
  }

 private:
  static const Key& key_of(const Element& element) {
    if constexpr (std::is_const_v<Element>) {
      return element;
    } else {
      return element.first;
    }
  }

  void remove(Node* node) {
    delete node->element;
    body_->take_out_of_line(node);
    body_->size -= 1;
    node->present = false;
    node->erased = true;
  }

  Body* body_ = new Body;
};

template <class Key, class Mapped, class Order>
struct Dictionary : Table<Key, std::pair<const Key, Mapped>, Order> {
  using Dictionary::Table::Table;
  using mapped_type = Mapped;

  Mapped& operator[](const Key& key) { return try_emplace(key).first->second; }
  Mapped& at(const Key& key) const {
    const auto found = this->find(key);
    if (found == this->end()) {
      std::__throw_out_of_range("map::at");
    }
    return found->second;
  }
  auto try_emplace(const Key& key, const auto&... parts) {
    return this->add(key, std::piecewise_construct, std::tie(key), std::tie(parts...));
  }
  auto insert_or_assign(const Key& key, const Mapped& value) {
    auto result = try_emplace(key, value);
    result.first->second = value;
    return result;
  }
};

template <class Compare, class Key>
concept UsualOrder =
    is_plain<Key> && (std::is_same_v<Compare, std::less<Key>> || std::is_same_v<Compare, std::less<>> ||
                      std::is_same_v<Compare, std::greater<Key>> ||
                      std::is_same_v<Compare, std::greater<>>);

}  // namespace chessboard::compiled

namespace std {

template <class Key, class Mapped, chessboard::compiled::UsualOrder<Key> Compare>
struct map<Key, Mapped, Compare>
    : chessboard::compiled::Dictionary<Key, Mapped, chessboard::compiled::Sorted<Compare>> {
  using map::Dictionary::Dictionary;
  using key_compare = Compare;
};

template <class Key, chessboard::compiled::UsualOrder<Key> Compare>
struct set<Key, Compare>
    : chessboard::compiled::Table<Key, const Key, chessboard::compiled::Sorted<Compare>> {
  using set::Table::Table;
  using key_compare = Compare;
};

// These must come before their headers, which use `unordered_map<int, int>` themselves.
template <class, class, class, class, class> class unordered_map;
template <class, class, class, class> class unordered_set;

template <class Key, class Mapped, class Hash>
  requires chessboard::compiled::is_plain<Key>
struct unordered_map<Key, Mapped, Hash, equal_to<Key>, allocator<pair<const Key, Mapped>>>
    : chessboard::compiled::Dictionary<Key, Mapped, chessboard::compiled::Hashed<Hash>> {
  using unordered_map::Dictionary::Dictionary;
};

template <class Key, class Hash>
  requires chessboard::compiled::is_plain<Key>
struct unordered_set<Key, Hash, equal_to<Key>, allocator<Key>>
    : chessboard::compiled::Table<Key, const Key, chessboard::compiled::Hashed<Hash>> {
  using unordered_set::Table::Table;
};

}  // namespace std
