#include "audit/testing/program.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include <fmt/format.h>

#include "audit/sandbox/process.hpp"
#include "audit/source/test_code.hpp"
#include "audit/verdict.hpp"
#include "properties/core/describe.hpp"

namespace chessboard::cli {
namespace {

constexpr Seconds build_limit{120};
constexpr Seconds start_allowance{10};
constexpr std::size_t max_notes = 4;
constexpr auto npos = std::string_view::npos;

std::vector<std::string> command_for(const std::string& pattern, const SolutionFile& source) {
  const Entry& entry = source.entry;
  const std::string call = entry.is_method
                               ? fmt::format("AUDIT_METHOD({},{})", entry.scope, entry.name)
                               : fmt::format("{}::{}", entry.scope, entry.name);
  std::istringstream line(fmt::format(fmt::runtime(pattern), fmt::arg("entry", folded(entry.name)),
                                      fmt::arg("pairs", entry.pairs ? 1 : 0),
                                      fmt::arg("call", call)));
  std::vector<std::string> words;
  for (std::string word; line >> word;) {
    words.push_back(word);
  }
  if (!find_program(words.front())) {
    throw BuildError(fmt::format("{} is not installed (Debian package {})", words.front(),
                                 source.language->package));
  }
  return words;
}

/// The lines of a compiler's output that name an error, without the source that it quotes.
std::string compile_errors(const Ending& ending) {
  std::string text;
  int room = 6;
  for (const std::string_view line : lines_of(ending.errors)) {
    const bool is_error = line.find(": error") != npos || line.find(": fatal error") != npos ||
                          line.find("undefined reference") != npos || line.starts_with("  symbol:");
    if (is_error && room-- > 0) {
      text += fmt::format("\n{}", line);
    }
  }
  return text.empty() ? "the compiler " + describe(ending) : "it does not compile" + text;
}

void compile(const Sandbox& sandbox, const SolutionFile& source) {
  const Language& language = *source.language;
  Ending built;
  const auto is_settled_by = [&](const std::string& text, const std::string& build) {
    sandbox.add_file(language.file_name(), language.adapt(text));
    built = sandbox.run({.command = command_for(build, source), .first_limit = build_limit});
    return built.succeeded() || built.cause != Ending::Cause::exit;
  };
  const std::string trimmed = without_test_code(source.text, source.entry.name);
  const bool settled = std::ranges::any_of(
      language.builds, [&](const std::string& build) { return is_settled_by(trimmed, build); });
  if (!settled && trimmed != source.text) {
    is_settled_by(source.text, language.builds.back());
  }
  if (!built.succeeded()) {
    throw BuildError(compile_errors(built));
  }
}

void append_digits(std::string& text, const Board& board) {
  std::size_t at = text.size();
  text.resize(at + properties::cells_in(board));
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      text[at++] = board.at(row, column) ? '1' : '0';
    }
  }
}

std::string questions(Puzzles puzzles, Role role) {
  std::string text;
  for (const Puzzle& puzzle : puzzles) {
    const std::optional<Board>& target = puzzle.rules.target;
    if (role == Role::command) {
      const std::string board = properties::to_json(puzzle.board);
      text += target ? fmt::format("[{},{}]", board, properties::to_json(*target)) : board;
    } else {
      text += fmt::format("{} {} ", puzzle.board.rows(), puzzle.board.columns());
      append_digits(text, puzzle.board);
      if (target) {
        append_digits(text, *target);
      }
    }
    text += '\n';
  }
  return text;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

/// The word that starts at `at`.
std::string_view word_at(std::string_view text, std::size_t at) {
  return text.substr(at, text.find_first_of(" \n", at) - at);
}

}  // namespace

Program::Program(const SolutionFile& source, bool confined, Seconds time_limit)
    : sandbox_(confined) {
  const Language& language = *source.language;
  sandbox_.add_file(language.driver, driver_text(language));
  if (language.builds.empty()) {
    sandbox_.add_file(language.file_name(), source.text);
  } else {
    compile(sandbox_, source);
  }
  job_ = {.role = Role::driver,
          .command = command_for(language.run, source),
          .first_limit = std::max(time_limit, start_allowance),
          .step_limit = time_limit};
}

Program::Program(const std::string& shell_command, bool confined, Seconds time_limit)
    : sandbox_(confined),
      job_{.role = Role::command,
           .command = {"/bin/sh", "-c", shell_command},
           .first_limit = time_limit,
           .step_limit = time_limit} {}

Ending Program::ask(Puzzles puzzles, const std::function<bool(std::string_view)>& more) {
  const bool is_driver = job_.role == Role::driver;
  bool ready = !is_driver;
  std::size_t left = puzzles.size();
  job_.input = questions(puzzles, job_.role);
  notes_.clear();
  Ending ending = sandbox_.run(job_, [&](std::string_view line) {
    if (is_driver && line.starts_with("refuse ")) {
      throw BuildError(std::string(line.substr(7)));
    }
    if (!ready) {
      if (line.starts_with("note ") && notes_.size() < max_notes) {
        notes_.emplace_back(line.substr(5));
      }
      ready = line == "ready";
      return ready ? Heard::step : Heard::nothing;
    }
    if (trimmed(line).empty()) {
      return Heard::nothing;
    }
    has_answered_ = true;
    return more(trimmed(line)) && --left > 0 ? Heard::step : Heard::enough;
  });
  const bool shell_gave_up = !has_answered_ && (ending.status == 126 || ending.status == 127);
  if (ending.cause == Ending::Cause::exit && (!ready || shell_gave_up)) {
    throw BuildError("before the first board, it " + describe(ending));
  }
  return ending;
}

std::optional<std::int64_t> number_in(std::string_view answer) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(answer.data(), answer.data() + answer.size(), number);
  const std::string_view rest(end, answer.data() + answer.size());
  const bool whole = rest.empty() || (rest[0] == '.' && rest.find_first_not_of('0', 1) == npos);
  return error == std::errc{} && whole ? std::optional(number) : std::nullopt;
}

std::string describe(const Ending& ending) {
  const std::string_view errors = ending.errors;
  if (ending.cause != Ending::Cause::exit) {
    return ending.words;
  }
  // ASan's report is long, and its addresses change from run to run.
  constexpr std::string_view summary = "SUMMARY: AddressSanitizer: ";
  if (const std::size_t kind = errors.rfind(summary); kind != npos) {
    const std::size_t place = errors.find("solution.cpp:");
    return fmt::format("{}\n{}: AddressSanitizer: {}", ending.words,
                       place == npos ? "solution.cpp" : word_at(errors, place),
                       word_at(errors, kind + summary.size()));
  }
  std::vector<std::string_view> lines = lines_of(errors);
  std::erase(lines, "");
  if (const std::size_t at = errors.find("FATAL ERROR: "); at != npos) {  // Node's, above a trace.
    lines = {lines_of(errors.substr(at)).front()};
  }
  std::string text = ending.words;
  for (const std::string_view line :
       std::span(lines).last(std::min<std::size_t>(lines.size(), 4))) {
    text += fmt::format("\n{}", line);
  }
  return text;
}

}  // namespace chessboard::cli
