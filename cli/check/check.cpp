#include "check/check.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "check/nearest.hpp"
#include "io/certificate/certificate.hpp"
#include "io/read.hpp"
#include "properties/core/rule_table.hpp"
#include "properties/core/text.hpp"
#include "refusals.hpp"
#include "show/sentences.hpp"
#include "system/files.hpp"
#include "system/output.hpp"

namespace chessboard::cli {
namespace {

std::string state(const Answer& answer, const Rules& rules) {
  if (const auto* solution = std::get_if<Solution>(&answer)) {
    return fmt::format("the shortest way to {} takes {}", describe_goal(rules),
                       counted(solution->moves.size(), "swap"));
  }
  return fmt::format("no swaps reach {}, because the board breaks {}", describe_goal(rules),
                     broken_invariant(std::get<Obstruction>(answer)));
}

std::string state(const Nearest& nearest, const Rules& /*rules*/) {
  return fmt::format("{} can leave {}, and {}", counted(nearest.moves.size(), "swap"),
                     counted(nearest.wrong_cells, "wrong cell"),
                     nearest.exact
                         ? "nothing does better"
                         : fmt::format("at least {} must stay", nearest.wrong_cells_at_least));
}

Ruling confirm(const Board& /*board*/, const Rules& /*rules*/, const Answer& answer,
               bool /*optimal*/) {
  return {Exit::answered, std::holds_alternative<Solution>(answer)
                              ? "the moves are allowed and reach the goal, and no shorter list can"
                              : "the obstruction is on the board"};
}

Ruling confirm(const Board& board, const Rules& rules, const Nearest& claim, bool optimal) {
  return confirm_nearest(board, rules, claim, optimal);
}

/// The same rules, however their lists were ordered.
Rules in_order(Rules rules) {
  const auto tidy = [](auto& list, auto key) {
    std::ranges::sort(list, {}, key);
    list.erase(std::unique(list.begin(), list.end()), list.end());
  };
  properties::for_each_rule_of<properties::Pins>(
      rules, [&](const auto&, auto& pins) { tidy(pins, std::identity{}); });
  properties::for_each_rule_of<Pairs>(rules, [&](const auto&, Pairs& pairs) {
    if (pairs) {
      for (LinePair& pair : *pairs) {
        pair = {std::min(pair.a, pair.b), std::max(pair.a, pair.b)};
      }
      tidy(*pairs, [](LinePair pair) { return std::pair(pair.a, pair.b); });
    }
  });
  return rules;
}

std::string whole_rules(const Rules& rules, bool has_target, bool nearest) {
  return properties::describe(rules) + (has_target ? "; reach a target board" : "") +
         (nearest ? "; come nearest to a chessboard" : "");
}

Exit check(io::Certificate& certificate, const CheckOptions& options) {
  Rules& rules = certificate.rules;
  const bool nearest = std::holds_alternative<Nearest>(certificate.claim);
  refuse_conflicting_rules(rules, certificate.needs_target, nearest);
  const std::string rules_line =
      "rules: " + whole_rules(rules, certificate.needs_target, nearest) + "\n";
  const Board board = io::read_board_file(options.board, complain);
  if (options.given && (in_order(rules) != in_order(options.rules) || nearest != options.nearest ||
                        certificate.needs_target != options.target.has_value())) {
    print(rules_line + "rejected: the flags ask for other rules: " +
          whole_rules(options.rules, options.target.has_value(), options.nearest) + "\n");
    return Exit::fault_found;
  }
  refuse_if(certificate.needs_target && !options.target,
            "the certificate is about a target board: name it with --to");
  refuse_if(!certificate.needs_target && options.target,
            "the certificate is about a chessboard, not a target board: leave out --to");
  if (options.target) {
    rules.target = io::read_board_file(*options.target, complain);
  }
  validate(board, rules);

  const auto examine = [&](const auto& claim) {
    const Flaw flaw =
        certificate.contradiction ? certificate.contradiction : find_flaw(board, rules, claim);
    const Ruling ruling =
        flaw ? Ruling{Exit::fault_found, *flaw} : confirm(board, rules, claim, options.optimal);
    constexpr std::array verdicts{"accepted", "rejected", "", "undecided"};
    print(fmt::format("claim: on this {} board, {}\n{}{}: {}\n", describe_size(board),
                      state(claim, rules), rules_line,
                      verdicts.at(static_cast<std::size_t>(ruling.exit)), ruling.reason));
    return ruling.exit;
  };
  return std::visit(examine, certificate.claim);
}

}  // namespace

Exit run(const CheckOptions& options) {
  refuse_shared_standard_input({options.board, options.certificate, options.target.value_or("")});
  if (options.given) {
    refuse_conflicting_rules(options.rules, options.target.has_value(), options.nearest);
  }
  const std::string name = input_name(options.certificate);
  auto certificate = io::read_certificate_file(options.certificate);
  try {
    return check(certificate, options);
  } catch (const std::invalid_argument& refusal) {
    throw io::InputError(name + ": " + refusal.what());
  }
}

}  // namespace chessboard::cli
