#include "properties/core/memory.hpp"

#include <algorithm>
#include <memory>
#include <span>

#include "properties/core/cases.hpp"
#include "properties/core/rule_table.hpp"

namespace chessboard::properties {
namespace {

void spell_out(const Board& board, std::vector<std::uint64_t>& key) {
  key.insert(key.end(), {board.rows(), board.columns()});
  key.insert(key.end(), board.words().begin(), board.words().end());
}

void spell_out(const Rules& rules, std::vector<std::uint64_t>& key) {
  for_each_rule(rules,
                Cases{[&](const auto& /*rule*/, auto choice) {
                        key.push_back(static_cast<std::uint64_t>(choice));
                      },
                      [&](const Rule<Pins>& /*rule*/, const Pins& pins) {
                        key.push_back(pins.size());
                        key.insert(key.end(), pins.begin(), pins.end());
                      },
                      [&](const Rule<Pairs>& /*rule*/, const Pairs& pairs) {
                        key.push_back(pairs ? pairs->size() + 1 : 0);
                        for (const auto [a, b] : pairs ? *pairs : std::span<const LinePair>{}) {
                          key.push_back(a);
                          key.push_back(b);
                        }
                      }});
  if (rules.target) {
    spell_out(*rules.target, key);
  }
}

template <class Result>
void remember(std::function<Result(const Board&, const Rules&)>& function) {
  if (function) {
    // Every copy of the solver must have the function at one address.
    function = [inner = std::make_shared<std::function<Result(const Board&, const Rules&)>>(
                    function)](const Board& board, const Rules& rules) {
      constexpr std::size_t most_cells = 1U << 13U;  // Beyond, a list of moves is dear to keep.
      return cells_in(board) <= most_cells ? Memory::recall(*inner, board, rules)
                                           : (*inner)(board, rules);
    };
  }
}

}  // namespace

Memory*& Memory::current() {
  static thread_local Memory* memory = nullptr;
  return memory;
}

std::size_t Memory::find(std::uintptr_t function, const Board& board, const Rules& rules) {
  const std::size_t start = keys_.size();
  keys_.reserve(256);
  entries_.reserve(16);
  keys_.push_back(function);
  spell_out(board, keys_);
  spell_out(rules, keys_);
  const auto key = std::span(keys_).subspan(start);
  std::uint64_t hash = 0;
  for (const std::uint64_t word : key) {
    hash = (hash * 31) + word;
  }
  const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return entry.hash == hash &&
           std::ranges::equal(key, std::span(keys_).subspan(entry.start, entry.size));
  });
  if (found == entries_.end()) {
    entries_.push_back({start, key.size(), hash});
    return entries_.size() - 1;
  }
  keys_.resize(start);
  return static_cast<std::size_t>(found - entries_.begin());
}

Solver remembered(Solver solver) {
  remember(solver.count);
  remember(solver.solve);
  remember(solver.nearest);
  return solver;
}

}  // namespace chessboard::properties
