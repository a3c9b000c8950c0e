#include "format.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "properties/core/cases.hpp"

namespace chessboard::command_laws {
namespace {

using properties::Cases;

constexpr std::array lists_of_heights{std::pair{"row_potentials", &Potentials::rows},
                                      std::pair{"column_potentials", &Potentials::columns},
                                      std::pair{"cell_potentials", &Potentials::cells}};

const char* word_for(Axis axis) { return axis == Axis::rows ? "rows" : "columns"; }
Axis axis_in(const Json& word) { return word == "rows" ? Axis::rows : Axis::columns; }
Json both(const Json& first, const Json& second) { return Json::array({first, second}); }

Json with_moves(const properties::Puzzle& puzzle, const std::vector<Move>& moves) {
  const Rules& rules = puzzle.rules;
  constexpr std::array kinds{"lines", "rows", "columns", "cells"};
  Json json{{"format", 1}, {"swaps", moves.size()}, {"moves", Json::array()}};
  json["rules"] = {{"moves", kinds.at(static_cast<std::size_t>(rules.moves))},
                   {"adjacent", rules.adjacent},
                   {"pin_rows", rules.pinned_rows},
                   {"pin_columns", rules.pinned_columns},
                   {"nearest", puzzle.nearest},
                   {"target", rules.target.has_value()}};
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    if (const Pairs& pairs = rules.pairs(axis)) {
      Json& list = json["rules"][axis == Axis::rows ? "row_pairs" : "column_pairs"] = Json::array();
      std::ranges::for_each(*pairs, [&](LinePair pair) { list.push_back(both(pair.a, pair.b)); });
    }
  }
  for (const Move& move : moves) {
    Json& one = json["moves"].emplace_back();
    if (const auto* lines = std::get_if<LineSwap>(&move)) {
      one.emplace("swap", word_for(lines->axis));
      one["a"] = lines->a;
      one["b"] = lines->b;
    } else {
      const auto& [a, b] = std::get<CellSwap>(move);
      one.emplace("swap", "cells");
      one["a"] = both(a.row, a.column);
      one["b"] = both(b.row, b.column);
    }
  }
  return json;
}

Json json_of(const Obstruction& obstruction) {
  return std::visit(
      Cases{[](const OddRectangle& claim) -> Json {
              return {{"invariant", "two-patterns"},
                      {"rows", both(claim.top, claim.bottom)},
                      {"columns", both(claim.left, claim.right)}};
            },
            [](const UnbalancedLine& claim) -> Json {
              return {{"invariant", "balance"},
                      {"axis", word_for(claim.axis)},
                      {"index", claim.index},
                      {"ones", claim.ones}};
            },
            [](const PinnedLines& claim) -> Json {
              const auto& [zero, one] = claim.conflicts;
              const bool has_parts = !claim.parts[0].empty() || !claim.parts[1].empty();
              return {{"invariant", "pinned-lines"},
                      {"axis", word_for(claim.axis)},
                      {has_parts ? "parts" : "conflicts",
                       has_parts ? Json(claim.parts)
                                 : both(both(zero.first, zero.last), both(one.first, one.last))}};
            },
            [](const UnequalCounts& claim) -> Json {
              return {{"invariant", "cell-count"},
                      {"ones", claim.ones},
                      {"goal_ones", claim.goal_ones}};
            }},
      obstruction);
}

Obstruction obstruction_in(const Json& json) {
  if (json.at("invariant") == "two-patterns") {
    return OddRectangle{json.at("rows").at(0), json.at("columns").at(0), json.at("rows").at(1),
                        json.at("columns").at(1)};
  }
  if (json.at("invariant") == "balance") {
    return UnbalancedLine{axis_in(json.at("axis")), json.at("index"), json.at("ones")};
  }
  if (json.at("invariant") == "cell-count") {
    return UnequalCounts{json.at("ones"), json.at("goal_ones")};
  }
  PinnedLines claim{axis_in(json.at("axis"))};
  if (json.contains("parts")) {
    json.at("parts").get_to(claim.parts);
  } else {
    const Json& runs = json.at("conflicts");
    claim.conflicts = {Stretch{runs.at(0).at(0), runs.at(0).at(1)},
                       Stretch{runs.at(1).at(0), runs.at(1).at(1)}};
  }
  return claim;
}

std::vector<Move> moves_in(const Json& certificate) {
  std::vector<Move> moves;
  for (const Json& move : certificate.at("moves")) {
    const Json& a = move.at("a");
    const Json& b = move.at("b");
    moves.push_back(move.at("swap") == "cells"
                        ? Move{CellSwap{{a.at(0), a.at(1)}, {b.at(0), b.at(1)}}}
                        : LineSwap{axis_in(move.at("swap")), a, b});
  }
  return moves;
}

}  // namespace

Json certificate_of(const properties::Puzzle& puzzle, const Answer& claim) {
  if (const auto* obstruction = std::get_if<Obstruction>(&claim)) {
    Json json = with_moves(puzzle, {});
    json["swaps"] = -1;
    json["obstruction"] = json_of(*obstruction);
    return json;
  }
  const auto& [moves, potentials] = std::get<Solution>(claim);
  Json json = with_moves(puzzle, moves);
  for (const auto& [key, member] : lists_of_heights) {
    if (!(potentials.*member).empty()) {
      json[key] = potentials.*member;
    }
  }
  return json;
}

Json certificate_of(const properties::Puzzle& puzzle, const Nearest& claim) {
  Json json = with_moves({puzzle.board, puzzle.rules, true}, claim.moves);
  json["wrong_cells"] = claim.wrong_cells;
  json["wrong_cells_at_least"] = claim.wrong_cells_at_least;
  json["exact"] = claim.exact;
  return json;
}

Answer answer_in(const Json& certificate) {
  if (certificate.contains("obstruction")) {
    return obstruction_in(certificate.at("obstruction"));
  }
  Solution solution{moves_in(certificate)};
  for (const auto& [key, member] : lists_of_heights) {
    certificate.value(key, Json::array()).get_to(solution.potentials.*member);
  }
  return solution;
}

Nearest nearest_in(const Json& certificate) {
  return {moves_in(certificate), certificate.at("wrong_cells"),
          certificate.at("wrong_cells_at_least"), certificate.at("exact")};
}

Json with_lists_in_order(Json certificate) {
  for (Json& rule : certificate.at("rules")) {
    if (rule.is_array()) {
      std::set<Json> items;
      for (const Json& item : rule) {
        items.insert(item.is_array() && item.at(1) < item.at(0) ? both(item.at(1), item.at(0))
                                                                : item);
      }
      rule = items;
    }
  }
  return certificate;
}

}  // namespace chessboard::command_laws
