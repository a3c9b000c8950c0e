#include "refusals.hpp"

#include <algorithm>

#include "properties/core/rule_table.hpp"
#include "rule_options.hpp"

namespace chessboard::cli {

void refuse_conflicting_rules(Rules rules, bool has_target, bool nearest) {
  rules.target = has_target ? std::optional(Board(1, 1)) : std::nullopt;
  try {
    refuse_conflicts(rules, nearest);
  } catch (const std::invalid_argument& conflict) {
    std::string flags = "--moves " + std::string(properties::name_of(rules.moves)) + " with";
    properties::for_each_rule(rules, [&](const auto& rule, const auto& value) {
      flags += rule.key != "moves" && rule.is_used_in(value) ? " " + flag_for(rule.key) : "";
    });
    throw std::invalid_argument(flags + (has_target ? " --to" : "") +
                                (nearest ? " --nearest" : "") + ": " + conflict.what());
  }
}

void refuse_shared_standard_input(std::initializer_list<std::string_view> paths) {
  refuse_if(std::ranges::count(paths, std::string_view("-")) > 1,
            "only one of the inputs can come from standard input");
}

}  // namespace chessboard::cli
