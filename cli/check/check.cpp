#include "check/check.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "check/optimal.hpp"
#include "io/certificate/certificate.hpp"
#include "io/read.hpp"
#include "refusals.hpp"
#include "show/words.hpp"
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
  return fmt::format("{} can leave {}", counted(nearest.moves.size(), "swap"),
                     counted(nearest.wrong_cells, "wrong cell"));
}

std::string what_holds(const Answer& answer, bool /*optimal*/) {
  return std::holds_alternative<Solution>(answer)
             ? "the moves are allowed and reach the goal, and no shorter list can"
             : "the obstruction is on the board";
}

std::string what_holds(const Nearest& /*nearest*/, bool optimal) {
  return std::string("the moves are allowed and leave that many wrong cells\n") +
         (optimal ? "optimal: no moves leave fewer, and no shorter list leaves as few"
                  : "not checked: that this is the least number of wrong cells or of swaps, and "
                    "the lower bound (--optimal checks them)");
}

Exit check(io::Certificate& certificate, const CheckOptions& options) {
  Rules& rules = certificate.rules;
  const io::Claim& claim = certificate.claim;
  refuse_conflicting_rules(rules, certificate.needs_target, std::holds_alternative<Nearest>(claim));
  refuse_if(certificate.needs_target && !options.target,
            "the certificate is about a target board: name it with --to");
  refuse_if(!certificate.needs_target && options.target,
            "the certificate is about a chessboard, not a target board: leave out --to");
  const Board board = io::read_board_file(options.board, complain);
  if (options.target) {
    rules.target = io::read_board_file(*options.target, complain);
  }
  validate(board, rules);

  const auto examine = [&](const auto& kind) {
    Flaw flaw =
        certificate.contradiction ? certificate.contradiction : find_flaw(board, rules, kind);
    if (const auto* nearest = std::get_if<Nearest>(&claim); nearest != nullptr && options.optimal) {
      flaw = flaw ? flaw : find_better(board, rules, *nearest);
    }
    print(fmt::format("claim: on this {} board, {}\nrules: {}\n", describe_size(board),
                      state(kind, rules), describe(rules)));
    print(flaw ? "rejected: " + *flaw + "\n"
               : "accepted: " + what_holds(kind, options.optimal) + "\n");
    return flaw ? Exit::fault_found : Exit::answered;
  };
  return std::visit(examine, claim);
}

}  // namespace

Exit run(const CheckOptions& options) {
  refuse_shared_standard_input({options.board, options.certificate, options.target.value_or("")});
  const std::string name = input_name(options.certificate);
  auto certificate = io::read_certificate_file(options.certificate);
  try {
    return check(certificate, options);
  } catch (const std::invalid_argument& refusal) {
    throw io::InputError(name + ": " + refusal.what());
  } catch (const std::length_error& refusal) {
    throw io::InputError(input_name(options.board) + ": " + refusal.what());
  }
}

}  // namespace chessboard::cli
