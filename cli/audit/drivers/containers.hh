// Stands in for std::map, std::set and their unordered kin where a proof with the real ones does
// not scale. Those branch on a hash or rebalance a tree, and then no two boards share a path.
// Where the standard leaves a choice, a proof must hold for each. A member that is missing here
// keeps the file from compiling, and the real containers are then all that is tried.

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

// proofs/compiled/host/hints.cpp says what these mean.
extern "C" {
std::uint64_t chessboard_prove_choose_up_to(std::uint64_t most);
std::uint64_t chessboard_prove_greatest(std::uint64_t value);
bool chessboard_prove_is_opaque(std::uint64_t value);
void chessboard_prove_forget(const void* bytes, std::size_t size);
[[noreturn]] void chessboard_prove_give_up();
}

namespace chessboard_audit {

/// Copying such a type has no effect, and == says whether two are the same key.
template <class T> constexpr bool is_plain = std::is_integral_v<T>;
template <> inline constexpr bool is_plain<std::string> = true;
template <std::size_t size> constexpr bool is_plain<std::bitset<size>> = true;
template <class T> constexpr bool is_plain<std::vector<T>> = is_plain<T>;
template <class T, std::size_t size> constexpr bool is_plain<std::array<T, size>> = is_plain<T>;
template <class A, class B> constexpr bool is_plain<std::pair<A, B>> = is_plain<A> && is_plain<B>;
template <class... T> constexpr bool is_plain<std::tuple<T...>> = (is_plain<T> && ...);
template <class T> concept Plain = is_plain<T>;

/// Not a solution's own order, nor its specialisation of one of the library's.
template <class Compare, class Key>
concept UsualOrder = Plain<Key> && !requires(Key key) { operator<(key, key); } &&
                     !requires(Key key) { operator>(key, key); } &&
                     std::is_same_v<typename Compare::chessboard_usual, Compare>;

/// Only the library can have a hash for these, and running one would make huge diagrams.
template <class Key>
concept UsualHash = std::is_integral_v<Key> || std::is_same_v<Key, std::string>;

inline bool is_certain(bool fact) { return chessboard_prove_greatest(!fact) == 0; }

inline void require(bool fact) {
  if (!fact) {
    chessboard_prove_give_up();
  }
}

/// To compare two rows of guesses would take a node for every row that there can be.
template <class Key>
void forget_if_in_doubt(const Key& key) {
  if constexpr (std::is_integral_v<Key>) {
    chessboard_prove_forget(&key, sizeof key);
  } else if constexpr (requires { requires std::is_integral_v<std::decay_t<decltype(*key.data())>>; }) {
    chessboard_prove_forget(key.data(), key.size() * sizeof(*key.data()));
  }
}

/// `Element` is a const key for a set, and a pair for a map. With no `Compare` it is unordered.
template <class Key, class Element, class Compare>
class Table {
  static constexpr bool is_sorted = !std::is_void_v<Compare>;
  static constexpr std::size_t most_nodes = 1024;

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
    Node* doubtful[most_nodes];
    std::size_t lined_up = 0;
    bool had_doubts = false;

    Node* at(std::size_t place) {
      while (lined_up <= place && lined_up < size) {
        require(lined_up < most_nodes);
        Node* const node = next_in_line();
        if (had_doubts) {
          loosen_count(node);
        }
        line[lined_up++] = node;
      }
      return place < lined_up ? line[place] : nullptr;
    }

    std::size_t place_of(const Node* node) {
      std::size_t place = 0;
      while (at(place) != node && place < lined_up) {
        ++place;
      }
      return place;
    }

    bool is_in_line(const Node* node) const {
      bool found = false;
      for (std::size_t place = 0; place < lined_up; ++place) {
        found |= line[place] == node;
      }
      return found;
    }

    /// A count that rests on many choices makes huge diagrams. So any number may stand for it, up
    /// to the greatest that any key has.
    void loosen_count(Node* chosen) {
      if constexpr (requires { requires std::is_integral_v<typename Element::second_type> &&
                                        !std::is_const_v<Element>; }) {
        std::uint64_t most = 0;
        for (Node* node = newest; node != nullptr; node = node->older) {
          most = std::max(most, node->erased ? 0 : chessboard_prove_greatest(node->element->second));
        }
        if (most < most_nodes) {
          chosen->element->second = chessboard_prove_choose_up_to(most);
        }
      }
    }

    Node* next_in_line() {
      Node* next = nullptr;
      std::size_t skip = is_sorted ? 0 : chessboard_prove_choose_up_to(size - lined_up - 1);
      for (Node* node = newest; node != nullptr; node = node->older) {
        if (!node->present || is_in_line(node)) {
          continue;
        }
        if constexpr (is_sorted) {
          next = next == nullptr || Compare()(node->key(), next->key()) ? node : next;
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
    using iterator_category =
        std::conditional_t<is_sorted, std::bidirectional_iterator_tag, std::forward_iterator_tag>;
    using value_type = Table::value_type;
    using difference_type = std::ptrdiff_t;
    using pointer = Element*;
    using reference = Element&;

    Body* body = nullptr;
    Node* node = nullptr;

    Element& operator*() const { return *operator->(); }
    Element* operator->() const { return require(node != nullptr && !node->erased), node->element; }
    iterator& operator++() {
      require(node != nullptr && !node->erased);
      node = body->at(body->place_of(node) + 1);
      return *this;
    }
    iterator& operator--() requires is_sorted {
      const std::size_t place = body->place_of(node);
      require(place > 0 && (node == nullptr || !node->erased));
      node = body->at(place - 1);
      return *this;
    }
    iterator operator++(int) { return std::exchange(*this, ++iterator(*this)); }
    iterator operator--(int) requires is_sorted { return std::exchange(*this, --iterator(*this)); }
    /// As in libstdc++, each sorted container has an end of its own, and the others share one.
    bool operator==(const iterator& other) const {
      return node == other.node && (!is_sorted || body == other.body);
    }
  };
  using const_iterator = iterator;
  using reverse_iterator = std::reverse_iterator<iterator>;

  Table() = default;
  explicit Table(std::size_t buckets) requires(!is_sorted) { reserve(buckets); }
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
  Table(Table&& other) noexcept { swap(other); }
  Table& operator=(Table other) { return swap(other), *this; }
  ~Table() {
    clear();
    delete body_;
  }

  /// A real sorted container keeps its end when its elements go, so each gets a new body.
  void swap(Table& other) {
    std::swap(body_, other.body_);
    for (Table* table : {this, &other}) {
      const Body* const old = std::exchange(table->body_, new Body);
      table->body_->newest = old->newest;
      table->body_->size = old->size;
      table->body_->had_doubts = old->had_doubts;
      delete old;
    }
  }
  void reserve(std::size_t size) requires(!is_sorted) {
    require(size < 1U << 20U);
    body_->lined_up = 0;
  }
  std::size_t size() const { return body_->size; }
  bool empty() const { return size() == 0; }

  iterator begin() const { return {body_, body_->at(0)}; }
  iterator end() const { return {body_, nullptr}; }
  iterator cbegin() const { return begin(); }
  iterator cend() const { return end(); }
  reverse_iterator rbegin() const requires is_sorted { return reverse_iterator(end()); }
  reverse_iterator rend() const requires is_sorted { return reverse_iterator(begin()); }

  iterator find(const Key& key) const {
    forget_if_in_doubt(key);
    Node* found = nullptr;
    std::size_t doubts = 0;
    for (Node* node = body_->newest; node != nullptr; node = node->older) {
      if (!node->erased) {
        const bool same = node->present & (node->key() == key);
        forget_if_in_doubt(same);
        if (chessboard_prove_is_opaque(same)) {
          require(doubts < most_nodes);
          body_->doubtful[doubts++] = node;
        } else if (same) {
          found = node;
        }
      }
    }
    body_->had_doubts |= doubts > 0;
    // One choice among all doubtful nodes makes far smaller diagrams than a choice for each.
    if (doubts > 0 && found == nullptr && chessboard_prove_choose_up_to(1) == 1) {
      found = body_->doubtful[chessboard_prove_choose_up_to(doubts - 1)];
      body_->loosen_count(found);
    }
    return {body_, found};
  }
  bool contains(const Key& key) const { return find(key).node != nullptr; }
  std::size_t count(const Key& key) const { return contains(key); }
  iterator lower_bound(const Key& key) const requires is_sorted {
    return std::find_if_not(begin(), end(), [&](Element& x) { return Compare()(key_of(x), key); });
  }
  iterator upper_bound(const Key& key) const requires is_sorted {
    return std::find_if(begin(), end(), [&](Element& x) { return Compare()(key, key_of(x)); });
  }

  std::pair<iterator, bool> insert(const value_type& element) { return add(key_of(element), element); }
  std::pair<iterator, bool> insert(value_type&& element) requires std::is_const_v<Element> {
    return take_if_new(insert(std::as_const(element)), element);
  }
  iterator insert(iterator /*hint*/, const value_type& element) { return insert(element).first; }
  iterator insert(iterator hint, value_type&& element) = delete;
  void insert(std::initializer_list<value_type> all) { insert(all.begin(), all.end()); }
  void insert(std::input_iterator auto first, std::input_iterator auto last) {
    for (; first != last; ++first) {
      emplace(*first);
    }
  }
  /// Whether a real one takes the parts when the key is there already depends on its version.
  template <class... Parts>
  std::pair<iterator, bool> emplace(Parts&&... parts) {
    const value_type element(std::as_const(parts)...);
    const auto result = insert(element);
    if constexpr (((std::is_class_v<Parts> && !std::is_trivially_copyable_v<Parts>) || ...)) {
      if (result.second || chessboard_prove_choose_up_to(1) == 1) {
        const value_type taken(std::forward<Parts>(parts)...);
      }
    }
    return result;
  }

  iterator erase(iterator place) {
    require(place.body == body_);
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
  std::pair<iterator, bool> add(const Key& key, const Parts&... parts) {
    Node* const found = find(key).node;
    const bool is_new = found == nullptr;
    if (is_certain(!is_new)) {
      return {{body_, found}, false};
    }
    body_->newest = new Node{new Element(parts...), is_new, body_->newest};
    body_->size += is_new;
    body_->lined_up = is_new ? 0 : body_->lined_up;
    return {{body_, is_new ? body_->newest : found}, is_new};
  }

  /// Leaves what was inserted by a move as a real container leaves it.
  template <class Moved>
  static std::pair<iterator, bool> take_if_new(std::pair<iterator, bool> result, Moved& moved) {
    if (!std::is_trivially_copyable_v<Moved> && result.second) {
      const Moved taken(std::move(moved));
    }
    return result;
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
    Node** const line = body_->line;
    body_->lined_up = std::remove(line, line + body_->lined_up, node) - line;
    body_->size -= 1;
    node->present = false;
    node->erased = true;
  }

  Body* body_ = new Body;
};

template <class Key, class Mapped, class Compare>
struct Dictionary : Table<Key, std::pair<const Key, Mapped>, Compare> {
  using Dictionary::Table::Table;
  using Dictionary::Table::insert;
  using mapped_type = Mapped;

  Mapped& operator[](const Key& key) { return this->add(key, key, Mapped()).first->second; }
  Mapped& operator[](Key&& key) {
    return this->take_if_new(this->add(key, key, Mapped()), key).first->second;
  }
  Mapped& at(const Key& key) const {
    const auto found = this->find(key);
    if (found.node == nullptr) {
      std::__throw_out_of_range("map::at");
    }
    return found->second;
  }
  template <class Pair = std::pair<Key, Mapped>>
    requires(!std::is_reference_v<Pair> && std::is_constructible_v<std::pair<const Key, Mapped>, Pair>)
  auto insert(Pair&& element) {
    return this->emplace(std::move(element));
  }
};

}  // namespace chessboard_audit

namespace std {

// A solution's own specialisation takes the place of these, and lacks their mark.
template <chessboard_audit::Plain Key>
struct less<Key> {
  using chessboard_usual = less;
  constexpr bool operator()(const Key& a, const Key& b) const { return a < b; }
};
template <chessboard_audit::Plain Key>
struct greater<Key> {
  using chessboard_usual = greater;
  constexpr bool operator()(const Key& a, const Key& b) const { return a > b; }
};
template <chessboard_audit::Plain Key>
struct equal_to<Key> {
  using chessboard_usual = equal_to;
  constexpr bool operator()(const Key& a, const Key& b) const { return a == b; }
};

template <class Key, chessboard_audit::Plain Mapped, chessboard_audit::UsualOrder<Key> Compare>
struct map<Key, Mapped, Compare> : chessboard_audit::Dictionary<Key, Mapped, Compare> {
  using map::Dictionary::Dictionary;
  using key_compare = Compare;
};

template <class Key, chessboard_audit::UsualOrder<Key> Compare>
struct set<Key, Compare> : chessboard_audit::Table<Key, const Key, Compare> {
  using set::Table::Table;
  using key_compare = Compare;
};

// These must come before their headers, which use `unordered_map<int, int>` themselves.
template <class, class, class, class, class> class unordered_map;
template <class, class, class, class> class unordered_set;

template <chessboard_audit::UsualHash Key, chessboard_audit::Plain Mapped>
  requires chessboard_audit::UsualOrder<equal_to<Key>, Key>
struct unordered_map<Key, Mapped, hash<Key>, equal_to<Key>, allocator<pair<const Key, Mapped>>>
    : chessboard_audit::Dictionary<Key, Mapped, void> {
  using unordered_map::Dictionary::Dictionary;
};

template <chessboard_audit::UsualHash Key>
  requires chessboard_audit::UsualOrder<equal_to<Key>, Key>
struct unordered_set<Key, hash<Key>, equal_to<Key>, allocator<Key>>
    : chessboard_audit::Table<Key, const Key, void> {
  using unordered_set::Table::Table;
};

}  // namespace std
