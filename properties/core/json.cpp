#include "properties/core/json.hpp"

#include "properties/core/rule_table.hpp"
#include "properties/core/text.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/right_answer.hpp"

namespace chessboard::properties {
namespace {

std::string json_of(Moves moves) { return text_of('"', name_of(moves), '"'); }
std::string json_of(bool flag) { return flag ? "true" : "false"; }
std::string json_of(std::size_t line) { return std::to_string(line); }
std::string json_of(LinePair pair) { return '[' + json_of(pair.a) + ',' + json_of(pair.b) + ']'; }

template <class Item>
std::string json_of(const std::vector<Item>& items) {
  std::string text;
  for (const Item& item : items) {
    text.append(text.empty() ? "" : ",").append(json_of(item));
  }
  return '[' + text + ']';
}

std::string json_of(const Pairs& pairs) { return json_of(pairs.value()); }

std::string a_row_a_line(const Board& board) {
  std::string text = "[";
  for (std::size_t row = 0; row < board.rows(); ++row) {
    text.append(row == 0 ? "\n    \"" : ",\n    \"").append(line_of(board, Axis::rows, row)) += '"';
  }
  return text + "\n  ]";
}

}  // namespace

std::string to_json(const Board& board) {
  std::string text = "[";
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      text += column == 0 ? '[' : ',';
      text += board.at(row, column) ? '1' : '0';
    }
    text += row + 1 == board.rows() ? "]]" : "],";
  }
  return text;
}

std::string to_json(const Rules& rules, bool nearest) {
  std::string text = "{";
  for_each_rule(rules, [&](const auto& rule, const auto& value) {
    if (rule.always_written || rule.is_used_in(value)) {
      text.append("\"").append(rule.key).append("\":").append(json_of(value)) += ',';
    }
  });
  return text + "\"nearest\":" + json_of(nearest) +
         ",\"target\":" + json_of(rules.target.has_value()) + '}';
}

std::string as_kept_finding(const Puzzle& puzzle) {
  return as_kept_finding(puzzle, right_answer(puzzle), {});
}

std::string as_kept_finding(const Puzzle& puzzle, const std::optional<Nearness>& right,
                            const std::optional<Puzzle>& earlier) {
  const auto& [board, rules, nearest] = puzzle;
  std::string text = "{\n  \"format\": 2,\n  \"board\": " + a_row_a_line(board);
  text += rules.target ? ",\n  \"to\": " + a_row_a_line(*rules.target) : "";
  text += ",\n  \"rules\": " + to_json(rules, nearest);
  if (right) {
    text += ",\n  \"swaps\": " + (right == out_of_reach ? "-1" : std::to_string(right->swaps));
    text += nearest ? text_of(",\n  \"wrong_cells\": ", right->wrong_cells) : "";
  }
  return text + (earlier ? ",\n  \"after\": " + as_kept_finding(*earlier, {}, {}) : "\n") + "}\n";
}

}  // namespace chessboard::properties
