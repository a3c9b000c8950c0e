#include "proofs/model/claim.hpp"

#include <vector>

namespace chessboard::model {
namespace {

template <class... Numbers>
std::string numbers(Numbers... all) {
  return ((' ' + std::to_string(all)) + ...);
}

std::string packed(std::integral auto number) { return numbers(number); }
std::string packed(const LinePair& pair) { return numbers(pair.a, pair.b); }
std::string packed(const Move& move) {
  if (const auto* lines = std::get_if<LineSwap>(&move)) {
    return numbers(lines->axis == Axis::rows ? 0 : 1, lines->a, lines->b);
  }
  const auto& [a, b] = std::get<CellSwap>(move);
  return numbers(2, a.row, a.column, b.row, b.column);
}

template <class Item>
std::string packed(const std::vector<Item>& items) {
  std::string text = numbers(items.size());
  for (const Item& item : items) {
    text += packed(item);
  }
  return text;
}

std::string packed(const Pairs& pairs) { return pairs ? packed(*pairs) : numbers(-1); }

}  // namespace

std::string pack_claim(const Rules& rules, const Answer& claim) {
  const std::string pairs = packed(rules.row_pairs) + packed(rules.column_pairs);
  if (const auto* solution = std::get_if<Solution>(&claim)) {
    const auto& [rows, columns, cells] = solution->potentials;
    return pairs + numbers(0) + packed(solution->moves) + packed(rows) + packed(columns) +
           packed(cells);
  }
  const auto* pinned = std::get_if<PinnedLines>(&std::get<Obstruction>(claim));
  if (pinned == nullptr || !(pinned->axis == Axis::rows ? rules.row_pairs : rules.column_pairs)) {
    return pairs + numbers(3);
  }
  std::vector parts(pinned->parts.begin(), pinned->parts.end());
  for (std::size_t start = 0; start < parts.size(); ++start) {
    const auto [first, last] = pinned->conflicts.at(start);
    for (std::size_t line = first; pinned->parts.at(start).empty() && line <= last; ++line) {
      parts[start].push_back(line);
    }
  }
  return pairs + numbers(pinned->axis == Axis::rows ? 1 : 2) + packed(parts);
}

}  // namespace chessboard::model
