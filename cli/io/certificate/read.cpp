#include <array>
#include <cstdint>
#include <exception>
#include <functional>
#include <tuple>
#include <utility>

#include "certificate.hpp"
#include "io/core/encoding.hpp"
#include "io/core/open.hpp"
#include "json.hpp"
#include "long_lists.hpp"
#include "properties/core/rule_table.hpp"
#include "values.hpp"

namespace chessboard::io {
namespace {

using json::Value;

using Parts = decltype(PinnedLines::parts);

Parts read_parts(const Value& value, Parts parts) {
  const auto lists =
      pair<std::array<const Value*, 2>>(value, [](const Value& part) { return &part; });
  for (const std::size_t index : {0U, 1U}) {
    if (lists.at(index)->list().empty() && parts.at(index).empty()) {
      throw json::Mistake(lists.at(index)->place, "a part needs at least one line");
    }
  }
  return parts;
}

Obstruction read_obstruction(const Value& value, LongLists& lists) {
  const Value& invariant = value.at("invariant");
  if (invariant.text == OddRectangle::invariant) {
    value.allow_only({"invariant", "rows", "columns"});
    const auto [top, bottom] = two_numbers<Stretch>(value.at("rows"));
    const auto [left, right] = two_numbers<Stretch>(value.at("columns"));
    return OddRectangle{top, left, bottom, right};
  }
  if (invariant.text == UnbalancedLine::invariant) {
    value.allow_only({"invariant", "axis", "index", "ones"});
    return UnbalancedLine{axis(value.at("axis")), number(value.at("index")),
                          number(value.at("ones"))};
  }
  if (invariant.text == PinnedLines::invariant && value.find("parts") != nullptr) {
    value.allow_only({"invariant", "axis", "parts"});
    return PinnedLines{.axis = axis(value.at("axis")),
                       .parts = read_parts(value.at("parts"), std::move(lists.parts))};
  }
  if (invariant.text == PinnedLines::invariant) {
    value.allow_only({"invariant", "axis", "conflicts"});
    return PinnedLines{axis(value.at("axis")),
                       pair<std::array<Stretch, 2>>(value.at("conflicts"), two_numbers<Stretch>)};
  }
  if (invariant.text != UnequalCounts::invariant) {
    invariant.reject(R"("two-patterns", "balance", "pinned-lines" or "cell-count")");
  }
  value.allow_only({"invariant", "ones", "goal_ones"});
  return UnequalCounts{number(value.at("ones")), number(value.at("goal_ones"))};
}

bool is_set(const Value& rules, std::string_view key) {
  const Value* value = rules.find(key);
  return value != nullptr && value->boolean();
}

void read_rule(const Value& value, bool& flag) { flag = value.boolean(); }

void read_rule(const Value& value, Moves& moves) {
  const auto named = properties::moves_named(value.text);
  if (!named) {
    value.reject(R"("lines", "rows", "columns" or "cells")");
  }
  moves = *named;
}

// The items of these two were taken as they came.
void read_rule(const Value& value, properties::Pins& /*pins*/) { std::ignore = value.list(); }
void read_rule(const Value& value, Pairs& pairs) {
  if (value.list().empty() && !pairs) {
    pairs.emplace();
  }
}

Rules read_rules(const Value& value, LongLists& lists) {
  Rules rules = std::move(lists.rules);
  std::vector<std::string_view> keys{"nearest", "target"};
  properties::for_each_rule(rules, [&](const auto& rule, auto&) { keys.push_back(rule.key); });
  value.allow_only(keys);
  properties::for_each_rule(rules, [&](const auto& rule, auto& member) {
    if (const Value* given = value.find(rule.key)) {
      read_rule(*given, member);
    }
  });
  return rules;
}

Flaw contradiction(const Value& root, std::size_t moves) {
  const Value& swaps = root.at("swaps");
  const bool obstructed = root.find("obstruction") != nullptr;
  const std::string prefix = "\"swaps\" is " + swaps.token + ", but ";
  const std::string listed = "the length of \"moves\" is " + std::to_string(moves);
  if (swaps.token == "-1") {
    if (moves != 0) {
      return prefix + listed;
    }
    return obstructed ? Flaw{} : prefix + "no obstruction is given";
  }
  if (number(swaps, "-1 or a whole number from 0 to 2^53 - 1") != moves) {
    return prefix + listed;
  }
  return obstructed ? prefix + "an obstruction is given" : Flaw{};
}

Potentials read_potentials(const Value& root, Potentials potentials) {
  for (const auto& [key, member] : potential_keys) {
    if (const Value* value = root.find(key)) {
      for (const Value& potential : value->list()) {
        std::ignore = potential.list();
      }
      (potentials.*member).resize(value->items.size());
    }
  }
  return potentials;
}

Claim read_claim(const Value& root, LongLists& lists) {
  if (is_set(root.at("rules"), "nearest")) {
    root.allow_only(
        {"format", "rules", "swaps", "moves", "wrong_cells", "exact", "wrong_cells_at_least"});
    Nearest nearest{.moves = std::move(lists.moves)};
    nearest.wrong_cells = number(root.at("wrong_cells"));
    nearest.wrong_cells_at_least = number(root.at("wrong_cells_at_least"));
    nearest.exact = root.at("exact").boolean();
    return nearest;
  }
  if (const Value* obstruction = root.find("obstruction")) {
    root.allow_only({"format", "rules", "swaps", "moves", "obstruction"});
    return Answer{read_obstruction(*obstruction, lists)};
  }
  root.allow_only({"format", "rules", "swaps", "moves", "row_potentials", "column_potentials",
                   "cell_potentials"});
  return Answer{
      Solution{std::move(lists.moves), read_potentials(root, std::move(lists.potentials))}};
}

Certificate read(Source& source) {
  LongLists lists;
  const Value root = json::parse(source, std::bind_front(&LongLists::take, &lists));
  if (root.at("format").token != "1") {
    root.at("format").reject("format 1, the only one that this version reads");
  }
  if (lists.mistake) {
    std::rethrow_exception(lists.mistake);
  }
  std::ignore = root.at("moves").list();
  Certificate certificate;
  certificate.rules = read_rules(root.at("rules"), lists);
  certificate.needs_target = is_set(root.at("rules"), "target");
  certificate.contradiction = contradiction(root, lists.moves.size());
  certificate.claim = read_claim(root, lists);
  return certificate;
}

Certificate read_or_refuse(Source source) {
  try {
    return read(source);
  } catch (const json::Mistake& mistake) {
    source.fail(mistake.place, mistake.what());
  }
}

}  // namespace

Certificate read_certificate(std::string_view text, const std::string& name) {
  return read_or_refuse({name, text});
}

Certificate read_certificate_file(const std::string& path) {
  return read_or_refuse(decoded(open_file(path)));
}

}  // namespace chessboard::io
