#pragma once

// The laws ask many of the same questions about one puzzle, of the solver and of the references.
// While a Memory lives, each is worked out only once.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "properties/core/puzzle.hpp"
#include "properties/reference/nearness.hpp"

namespace chessboard::properties {

class Memory {
 public:
  /// Inside another Memory, that one goes on serving.
  Memory() : outer_(current()) { current() = outer_ != nullptr ? outer_ : this; }
  Memory(const Memory&) = delete;
  Memory& operator=(const Memory&) = delete;
  ~Memory() { current() = outer_; }

  /// While this lives, every question is really asked.
  class Off {
   public:
    Off() : outer_(std::exchange(current(), nullptr)) {}
    Off(const Off&) = delete;
    Off& operator=(const Off&) = delete;
    ~Off() { current() = outer_; }

   private:
    Memory* outer_;
  };

  /// `function(board, rules)`. The function is known by its address.
  template <class Function>
  static auto recall(const Function& function, const Board& board, const Rules& rules) {
    using Result = decltype(function(board, rules));
    Memory* const memory = current();
    if (memory == nullptr || memory->entries_.size() >= most_entries) {
      return function(board, rules);
    }
    const std::size_t index =
        memory->find(reinterpret_cast<std::uintptr_t>(&function), board, rules);
    if (!memory->entries_[index].result.index()) {
      Result result = function(board, rules);  // Which may add entries.
      memory->entries_[index].result = std::move(result);
    }
    return std::get<Result>(memory->entries_[index].result);
  }

 private:
  struct Entry {
    /// The whole question stands in `keys_`, so that no two are ever confused.
    std::size_t start;
    std::size_t size;
    std::uint64_t hash;
    std::variant<std::monostate, Count, Answer, Nearest, Nearness,
                 std::pair<Count, std::optional<Move>>>
        result{};
  };

  /// They are searched one by one.
  static constexpr std::size_t most_entries = 300;

  static Memory*& current();
  /// Adds an entry if there is none.
  std::size_t find(std::uintptr_t function, const Board& board, const Rules& rules);

  Memory* outer_;
  std::vector<std::uint64_t> keys_;
  std::vector<Entry> entries_;
};

/// The same solver, which a Memory spares the questions that it has answered.
Solver remembered(Solver solver);

}  // namespace chessboard::properties
