#include "properties/findings/findings.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "properties/core/rule_table.hpp"

namespace chessboard::properties {
namespace {

using Json = nlohmann::json;

/// The first format has the rules' keys beside the board, and the target's rows under `target`.
Json migrated(const Json& first) {
  Json kept{{"format", 2}, {"rules", Json::object()}};
  for (const auto& [key, value] : first.items()) {
    const bool is_a_rule =
        key != "board" && key != "target" && key != "swaps" && key != "wrong_cells";
    (is_a_rule ? kept["rules"] : kept)[key == "target" ? "to" : key] = value;
  }
  return kept;
}

/// Its rows are strings, or lists of numbers.
Board board_in(const Json& rows) {
  Cells cells;
  for (const Json& row : rows) {
    std::vector<int>& numbers =
        cells.emplace_back(row.is_string() ? std::vector<int>{} : row.get<std::vector<int>>());
    for (const char digit : row.is_string() ? row.get<std::string>() : "") {
      numbers.push_back(digit - '0');
    }
  }
  return Board::from_cells(cells);
}

template <class Value>
void read_rule(const Json& json, Value& value) {
  json.get_to(value);
}

void read_rule(const Json& json, Moves& moves) {
  const std::optional<Moves> named = moves_named(json.get<std::string>());
  moves =
      named ? *named : throw std::invalid_argument("moves must be lines, rows, columns or cells");
}

void read_rule(const Json& json, Pairs& pairs) {
  pairs.emplace();
  for (const Json& pair : json) {
    pairs->push_back({pair.at(0), pair.at(1)});
  }
}

}  // namespace

Finding read_finding(const Json& kept) {
  if (!kept.contains("format")) {
    return read_finding(migrated(kept));
  }
  if (kept["format"] != 2) {
    throw std::invalid_argument("it is in format " + kept["format"].dump() +
                                ", which this version does not read");
  }
  Json given = kept.value("rules", Json::object());
  Finding finding{{board_in(kept.at("board")), {}, given.value("nearest", false)}, {}};
  Rules& rules = finding.puzzle.rules;
  for_each_rule(rules, [&](const auto& rule, auto& value) {
    if (const auto found = given.find(rule.key); found != given.end()) {
      read_rule(*found, value);
      given.erase(found);
    }
  });
  given.erase("nearest");
  given.erase("target");
  if (!given.empty()) {
    throw std::invalid_argument("no rule is called " + given.begin().key());
  }
  if (kept.contains("to")) {
    rules.target = board_in(kept["to"]);
  }
  validate(finding.puzzle.board, rules);
  if (kept.contains("swaps")) {
    finding.right_answer =
        kept["swaps"] == -1 ? out_of_reach
                            : Nearness{kept.value("wrong_cells", std::uint64_t{0}), kept["swaps"]};
  }
  return finding;
}

std::vector<Puzzle> read_kept_puzzles(std::istream& file) {
  const Json kept = Json::parse(file);
  std::vector<Puzzle> puzzles;
  if (kept.contains("after")) {
    puzzles.push_back(read_finding(kept["after"]).puzzle);
  }
  puzzles.push_back(read_finding(kept).puzzle);
  return puzzles;
}

}  // namespace chessboard::properties
