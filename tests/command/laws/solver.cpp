#include <stdexcept>

#include "format.hpp"
#include "invoke.hpp"
#include "laws.hpp"

namespace chessboard::command_laws {
namespace {

using namespace properties;

void require(bool holds, std::string_view otherwise, const Reply& reply) {
  if (!holds) {
    throw std::runtime_error(text_of(otherwise, ": ", reply.text.substr(0, 1000)));
  }
}

template <class Claim>
Claim certified(const Puzzle& puzzle, Claim (*read)(const Json&)) {
  const Reply solved = solve_command(puzzle, {"--json"});
  if (solved.exit == Exit::bad_input && solved.text.find("too many to list") != std::string::npos) {
    throw std::length_error(solved.text);
  }
  require(solved.exit == Exit::answered, "solve fails", solved);
  const Json certificate = Json::parse(solved.text);
  Claim claim = read(certificate);
  require(with_lists_in_order(certificate) == with_lists_in_order(certificate_of(puzzle, claim)) &&
              solved.text.find('\n') == solved.text.size() - 1,
          "the certificate is not in format 1, or names other rules", solved);
  const Reply checked = check_command(puzzle, solved.text, flags_for(puzzle));
  require(checked.exit == Exit::answered, "check does not accept what solve wrote", checked);
  return claim;
}

/// Without --json the command takes another way, which lists no moves.
void require_printed(const Puzzle& puzzle, const std::string& numbers) {
  const Reply counted = solve_command(puzzle, {});
  require(counted.exit == Exit::answered && counted.text == numbers + '\n',
          text_of("the certificate says ", numbers, ", and without --json it prints"), counted);
}

Answer answer_by_command(const Board& board, const Rules& rules) {
  Answer answer = certified({board, rules}, answer_in);
  require_printed({board, rules}, to_text(swaps_in(answer)));
  return answer;
}

Count count_by_command(const Board& board, const Rules& rules) {
  try {
    return swaps_in(certified({board, rules}, answer_in));
  } catch (const std::length_error&) {
    return std::stoull(solve_command({board, rules}, {}).text);
  }
}

Nearest nearest_by_command(const Board& board, const Rules& rules) {
  Nearest found = certified({board, rules, true}, nearest_in);
  require_printed({board, rules, true},
                  text_of(found.moves.size(), "\nwrong cells: ", found.wrong_cells));
  return found;
}

}  // namespace

const Solver& the_command() {
  static const Solver solver{.count = count_by_command,
                             .solve = answer_by_command,
                             .nearest = nearest_by_command,
                             .families = {all_families().begin(), all_families().end()},
                             .range = {.max_side = 600}};
  return solver;
}

}  // namespace chessboard::command_laws
