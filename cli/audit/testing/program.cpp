#include "audit/testing/program.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "audit/compile/compile.hpp"
#include "audit/sandbox/trace.hpp"
#include "audit/testing/sight.hpp"
#include "audit/verdict.hpp"
#include "properties/core/json.hpp"

namespace chessboard::cli {
namespace {

constexpr Seconds start_allowance{10};
constexpr std::size_t max_notes = 4;
constexpr std::size_t max_printed = 1000;
constexpr auto npos = std::string_view::npos;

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

}  // namespace

Program::Program(const SolutionFile& source, bool confined, Seconds time_limit)
    : sandbox_(confined, view_for(source)), whole_(source.whole), folder_(source.folder) {
  Compiled compiled = compile(sandbox_, source);
  text_ = std::move(compiled.text);
  build_command_ = std::move(compiled.build_command);
  job_ = {.role = whole_ ? Role::program : Role::driver,
          .command = std::move(compiled.command),
          .first_limit = whole_ ? time_limit : std::max(time_limit, start_allowance),
          .step_limit = time_limit};
}

Program::Program(const std::string& shell_command, bool whole, bool confined, Seconds time_limit)
    : sandbox_(confined, view_for(shell_command)),
      job_{.role = Role::command,
           .command = {"/bin/sh", "-c", shell_command},
           .first_limit = time_limit,
           .step_limit = time_limit},
      whole_(whole) {}

Ending Program::ask(Puzzles puzzles, const Answers& more, int patience) {
  Job job = job_;
  job.first_limit *= patience;
  job.step_limit *= patience;
  if (!reading_.empty()) {
    job.command.push_back(reading_);
  }
  notes_.clear();
  return whole_ ? ask_in_a_run_each(job, puzzles, more) : ask_in_one_run(job, puzzles, more);
}

std::string Program::describe_end(const Ending& ending) const {
  return job_.role == Role::command ? describe(ending) : describe_crash(ending, folder_);
}

bool Program::is_drivers_line(std::string_view line) {
  const std::size_t space = line.find(' ');
  if (job_.role == Role::command || space == npos) {
    return false;
  }
  const std::string_view word = line.substr(0, space);
  const std::string rest(line.substr(space + 1));
  if (word == "refuse") {
    throw BuildError(rest.empty() ? "it cannot be tried" : rest);
  }
  if (word == "note" && notes_.size() < max_notes) {
    notes_.push_back(rest);
  }
  const std::string key = rest.substr(0, rest.find(' '));
  if (word == "reading" && key != rest && readings_.size() < max_notes &&
      std::ranges::count(readings_, key, &Reading::key) == 0) {
    readings_.push_back({key, rest.substr(key.size() + 1)});
  }
  return word == "note" || word == "reading";
}

void Program::check_started(const Ending& ending, bool ready) const {
  const bool shell_gave_up = !has_answered_ && (ending.status == 126 || ending.status == 127);
  if (ending.cause == Ending::Cause::exit && (!ready || shell_gave_up)) {
    throw BuildError("before the first board, it " + describe_end(ending));
  }
}

Ending Program::ask_in_one_run(Job job, Puzzles puzzles, const Answers& more) {
  bool ready = job.role != Role::driver;
  std::size_t left = puzzles.size();
  job.input = questions(puzzles, job.role);
  Ending ending = sandbox_.run(job, [&](std::string_view line) {
    if (is_drivers_line(line) || trimmed(line).empty()) {
      return Heard::nothing;
    }
    if (!ready) {
      ready = line == "ready";
      return ready ? Heard::step : Heard::nothing;
    }
    has_answered_ = true;
    return more(trimmed(line)) && --left > 0 ? Heard::step : Heard::enough;
  });
  check_started(ending, ready);
  return ending;
}

Ending Program::ask_in_a_run_each(Job job, Puzzles puzzles, const Answers& more) {
  for (const Puzzle& puzzle : puzzles) {
    job.input = input_(puzzle.board);
    std::string printed;  // As for a judge, all of it is the answer.
    Ending ending = sandbox_.run(job, [&](std::string_view line) {
      if (!is_drivers_line(line) && !trimmed(line).empty() && printed.size() < max_printed) {
        printed.append(printed.empty() ? "" : " ").append(trimmed(line));
      }
      return Heard::nothing;
    });
    check_started(ending, true);
    if (!ending.succeeded()) {
      return ending;
    }
    has_answered_ = true;
    if (!more(printed)) {
      break;
    }
  }
  return {Ending::Cause::enough};
}

std::optional<std::int64_t> number_in(std::string_view answer) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(answer.data(), answer.data() + answer.size(), number);
  const std::string_view rest(end, answer.data() + answer.size());
  const bool whole = rest.empty() || (rest[0] == '.' && rest.find_first_not_of('0', 1) == npos);
  return error == std::errc{} && whole ? std::optional(number) : std::nullopt;
}

}  // namespace chessboard::cli
