// Stands in for std::map, std::set and their unordered kin while a solution is proved. The real
// ones branch on a hash or rebalance a tree, and then no two boards would share a path.
// Only the usual keys and orders are replaced, for which == says whether two keys are the same.

#include <array>
#include <bitset>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "harness.hpp"

// The engine stops at a function that has no body, and names it.
void step_through_an_unordered_container_after_a_search_or_an_insertion();

namespace chessboard::compiled {

template <class T> constexpr bool is_plain = std::is_integral_v<T>;
template <> inline constexpr bool is_plain<std::string> = true;
template <std::size_t size> constexpr bool is_plain<std::bitset<size>> = true;
template <class T> constexpr bool is_plain<std::vector<T>> = is_plain<T>;
template <class T, std::size_t size> constexpr bool is_plain<std::array<T, size>> = is_plain<T>;
template <class A, class B> constexpr bool is_plain<std::pair<A, B>> = is_plain<A> && is_plain<B>;
template <class... T> constexpr bool is_plain<std::tuple<T...>> = (is_plain<T> && ...);

/// Every insertion adds a node, on all boards alike. Only `present` differs between them.
template <class Element>
struct Node {
  Element* element;
  bool present;
  Node* older;
  bool erased = false;
};

/// The order of std::map and std::set.
template <class Compare>
struct Sorted {
  void note_insertion() {}
  void note_key(const auto& /*key*/) {}

  /// The nearest present node past `node`. Null stands for the end, on either side.
  template <class Body, class Node>
  Node* step(Body& body, Node* node, bool forwards) {
    return nearest(body, forwards, [&](const auto& key) {
      return node == nullptr || precedes(Body::key_of(node), key, forwards);
    });
  }

  template <class Body>
  auto* nearest(Body& body, bool forwards, auto qualifies) {
    decltype(body.newest) best = nullptr;
    for (auto* node = body.newest; node != nullptr; node = node->older) {
      if (node->present && qualifies(Body::key_of(node)) &&
          (best == nullptr || precedes(Body::key_of(node), Body::key_of(best), forwards))) {
        best = node;
      }
    }
    return best;
  }

  static bool precedes(const auto& a, const auto& b, bool forwards = true) {
    return forwards ? Compare()(a, b) : Compare()(b, a);
  }
};

/// Any order at all. It is drawn as far as it is looked at, and anew after an insertion.
template <class Hash>
struct Shuffled {
  void* drawn[1024];
  int count = 0;

  void note_insertion() { count = 0; }

  /// A hash of the user's own is run for its faults alone.
  template <class Key>
  void note_key(const Key& key) {
    if constexpr (!std::is_same_v<Hash, std::hash<Key>>) {
      chessboard_prove_forget(Forget::sums);
      Hash()(key);
      chessboard_prove_forget(Forget::nothing);
    }
  }

  template <class Body, class Node>
  Node* step(Body& body, Node* node, bool /*forwards*/) {
    int place = node == nullptr ? 0 : place_of(node) + 1;
    if (place > count) {
      step_through_an_unordered_container_after_a_search_or_an_insertion();
    }
    for (; place < count; ++place) {
      if (static_cast<Node*>(drawn[place])->present) {
        return static_cast<Node*>(drawn[place]);
      }
    }
    return draw(body);
  }

  int place_of(void* node) {
    int place = 0;
    while (place < count && drawn[place] != node) {
      ++place;
    }
    return place;
  }

  template <class Body>
  auto* draw(Body& body) {
    int left = static_cast<int>(body.size);
    for (int place = 0; place < count; ++place) {
      left -= static_cast<decltype(body.newest)>(drawn[place])->present;
    }
    decltype(body.newest) chosen = nullptr;
    if (left > 0) {
      int skipped = chessboard_prove_choose_below(left);
      for (auto* node = body.newest; node != nullptr; node = node->older) {
        if (node->present && place_of(node) == count && skipped-- == 0) {
          chosen = node;
        }
      }
      drawn[count++] = chosen;
    }
    return chosen;
  }
};

/// `Element` is a const key for a set, and a pair for a map.
template <class Key, class Element, class Order>
class Table {
  using Entry = Node<Element>;

  struct Body {
    Entry* newest = nullptr;
    std::size_t size = 0;
    Order order;

    static const Key& key_of(const Entry* node) { return Table::key_of(*node->element); }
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
    Entry* node = nullptr;

    // At the end, or on an erased element, these read memory that is not there.
    Element& operator*() const { return *node->element; }
    Element* operator->() const { return node->element; }
    iterator& operator++() { return require(node && !node->erased), advance(true); }
    iterator& operator--() { return advance(false), require(node), *this; }
    iterator operator++(int) { return std::exchange(*this, ++iterator(*this)); }
    iterator operator--(int) { return std::exchange(*this, --iterator(*this)); }
    bool operator==(const iterator& other) const { return node == other.node; }
    iterator& advance(bool forwards) { return node = body->order.step(*body, node, forwards), *this; }
  };
  using const_iterator = iterator;
  using reverse_iterator = std::reverse_iterator<iterator>;

  Table() = default;
  explicit Table(std::size_t /*buckets*/) {}
  Table(std::input_iterator auto first, std::input_iterator auto last) { insert(first, last); }
  Table(std::initializer_list<value_type> elements) { insert(elements); }
  Table(const Table& other) {
    for (Entry* node = other.body_->newest; node != nullptr; node = node->older) {
      if (!node->erased) {
        body_->newest = new Entry{new Element(*node->element), node->present, body_->newest};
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

  iterator begin() const { return end().advance(true); }
  iterator end() const { return {body_, nullptr}; }
  iterator cbegin() const { return begin(); }
  iterator cend() const { return end(); }
  reverse_iterator rbegin() const { return reverse_iterator(end()); }
  reverse_iterator rend() const { return reverse_iterator(begin()); }

  iterator find(const Key& key) const {
    body_->order.note_key(key);
    Entry* found = nullptr;
    Entry* doubtful[1024];
    int doubts = 0;
    chessboard_prove_forget(Forget::guesses);
    for (Entry* node = body_->newest; node != nullptr; node = node->older) {
      if (!node->erased) {
        const bool same = node->present & (Body::key_of(node) == key);
        if (chessboard_prove_is_opaque(same)) {
          doubtful[doubts++] = node;
        } else if (same) {
          found = node;
        }
      }
    }
    chessboard_prove_forget(Forget::nothing);
    // One choice among all doubtful nodes makes far smaller diagrams than a choice for each.
    if (doubts > 0 && found == nullptr && chessboard_prove_choose_below(2) == 1) {
      found = doubtful[chessboard_prove_choose_below(doubts)];
    }
    return {body_, found};
  }
  bool contains(const Key& key) const { return find(key) != end(); }
  std::size_t count(const Key& key) const { return contains(key); }
  iterator lower_bound(const Key& key) const {
    return first_that([&](const Key& other) { return !Order::precedes(other, key); });
  }
  iterator upper_bound(const Key& key) const {
    return first_that([&](const Key& other) { return Order::precedes(key, other); });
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
    Entry* const node = find(key).node;
    return node != nullptr && (remove(node), true);
  }
  void clear() {
    while (Entry* const node = body_->newest) {
      body_->newest = node->older;
      if (!node->erased) {
        delete node->element;
      }
      delete node;
    }
    body_->size = 0;
    body_->order.note_insertion();
  }

 protected:
  template <class... Parts>
  std::pair<iterator, bool> add(const Key& key, Parts&&... parts) {
    const iterator found = find(key);
    const bool is_new = found == end();
    if (chessboard_prove_is_certain(!is_new)) {
      return {found, false};
    }
    body_->newest = new Entry{new Element(std::forward<Parts>(parts)...), is_new, body_->newest};
    body_->size += is_new;
    if (is_new) {
      body_->order.note_insertion();
    }
    return {{body_, is_new ? body_->newest : found.node}, is_new};
  }

  static void require(bool condition) {
    if (!condition) {
      __builtin_trap();
    }
  }

 private:
  static const Key& key_of(const Element& element) {
    if constexpr (std::is_const_v<Element>) {
      return element;
    } else {
      return element.first;
    }
  }

  iterator first_that(auto qualifies) const {
    return {body_, body_->order.nearest(*body_, true, qualifies)};
  }

  void remove(Entry* node) {
    delete node->element;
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

template <class Key, class Mapped, class Hash>
  requires chessboard::compiled::is_plain<Key>
struct unordered_map<Key, Mapped, Hash>
    : chessboard::compiled::Dictionary<Key, Mapped, chessboard::compiled::Shuffled<Hash>> {
  using unordered_map::Dictionary::Dictionary;
};

template <class Key, class Hash>
  requires chessboard::compiled::is_plain<Key>
struct unordered_set<Key, Hash>
    : chessboard::compiled::Table<Key, const Key, chessboard::compiled::Shuffled<Hash>> {
  using unordered_set::Table::Table;
};

}  // namespace std
