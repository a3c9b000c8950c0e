#pragma once

// Each member of Rules, once. Flags, certificates, kept findings, printers and shrinkers are all
// driven from here, by the member's type.

#include <array>
#include <optional>
#include <string_view>
#include <tuple>

#include <chessboard/rules.hpp>

namespace chessboard::properties {

template <class Value>
struct Rule {
  Value Rules::* member;
  /// Its name in JSON, from which a flag's is made.
  std::string_view key;
  /// Its name in a sentence. Empty if the sentence's start says it.
  std::string_view label;
  std::string_view meaning;
  /// The axis whose lines it names.
  std::optional<Axis> axis{};
  /// Readers of format 1 refuse a key that they do not know, so a new one is written only if used.
  bool always_written = false;

  [[nodiscard]] static bool is_used_in(const Value& value) { return value != Value{}; }
};

using Pins = std::vector<std::size_t>;

inline constexpr std::tuple rule_table{
    Rule<Moves>{&Rules::moves,
                "moves",
                "",
                "What may swap: lines (the default), rows, columns or cells",
                {},
                true},
    Rule<bool>{
        &Rules::adjacent, "adjacent", "", "Only neighbouring lines, or cells, may swap", {}, true},
    Rule<Pins>{&Rules::pinned_rows, "pin_rows", "pinned rows",
               "These rows never move; the first is 0", Axis::rows, true},
    Rule<Pins>{&Rules::pinned_columns, "pin_columns", "pinned columns", "These columns never move",
               Axis::columns, true},
    Rule<Pairs>{&Rules::row_pairs, "row_pairs", "only these pairs of rows",
                "Only the rows at these pairs of places may swap", Axis::rows},
    Rule<Pairs>{&Rules::column_pairs, "column_pairs", "only these pairs of columns",
                "Only the columns at these pairs of places may swap", Axis::columns},
};

/// Calls `visit(rule, value)` on each member but the target, which is a board and is kept apart.
template <class SomeRules, class Visit>
void for_each_rule(SomeRules& rules, Visit visit) {
  // A new member stops this line from compiling, so that it gets its row above.
  [[maybe_unused]] const auto& [moves, adjacent, pinned_rows, pinned_columns, target, row_pairs,
                                column_pairs] = rules;
  std::apply([&](const auto&... rule) { (visit(rule, rules.*rule.member), ...); }, rule_table);
}

/// The same, on the members of one type alone.
template <class Value, class SomeRules, class Visit>
void for_each_rule_of(SomeRules& rules, Visit visit) {
  for_each_rule(rules, [&]<class Own>(const Rule<Own>& rule, auto& value) {
    if constexpr (std::is_same_v<Own, Value>) {
      visit(rule, value);
    }
  });
}

inline constexpr std::array<std::string_view, 4> names_of_moves{"lines", "rows", "columns",
                                                                "cells"};

inline std::string_view name_of(Moves moves) {
  return names_of_moves.at(static_cast<std::size_t>(moves));
}
inline std::string_view name_of(Axis axis) { return axis == Axis::rows ? "rows" : "columns"; }

inline std::optional<Moves> moves_named(std::string_view name) {
  for (const Moves moves : {Moves::lines, Moves::rows, Moves::columns, Moves::cells}) {
    if (name == name_of(moves)) {
      return moves;
    }
  }
  return std::nullopt;
}

}  // namespace chessboard::properties
