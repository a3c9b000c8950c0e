#include "properties/checks/run.hpp"

#include <charconv>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <set>

#include "properties/core/evidence.hpp"
#include "properties/core/records.hpp"
#include "properties/core/shell.hpp"
#include "properties/core/split_mix.hpp"
#include "properties/findings/findings.hpp"
#include "properties/guard/guard.hpp"
#include "properties/guard/worker.hpp"

namespace chessboard::properties {
namespace {

namespace fs = std::filesystem;

/// As in "own_solver.balance.3x4-1f0c.json". The same puzzle gets the same name on any machine.
std::string file_name_of(const Failure& failure) {
  std::uint64_t digest = 0;
  for (const char letter : failure.kept) {
    digest = split_mix(digest) ^ static_cast<unsigned char>(letter);
  }
  const auto [rows, columns] = shape_of(failure.puzzle.board);
  return text_of(failure.name, '.', rows, 'x', columns, '-', std::hex, split_mix(digest) >> 32U,
                 ".json");
}

std::vector<Puzzle> puzzles_in(const fs::path& path) {
  try {
    std::ifstream file(path);
    return read_kept_puzzles(file);
  } catch (const std::exception& error) {
    throw std::invalid_argument(path.string() + " is no kept finding: " + error.what());
  }
}

/// A finding stays one for the subject that it was found in, whatever its range has become.
Subject widened(Subject subject, const std::vector<Puzzle>& puzzles) {
  Range& range = subject.solver.range;
  for (const Puzzle& puzzle : puzzles) {
    const auto [rows, columns] = shape_of(puzzle.board);
    range = {std::min({range.min_side, rows, columns}), std::max({range.max_side, rows, columns}),
             range.square && rows == columns};
  }
  return subject;
}

std::optional<Failure> replayed(const Subject& subject, const std::vector<Puzzle>& puzzles) {
  for (const Check& bare : subject.checks()) {
    const Check check = guarded(bare);
    for (const Puzzle& puzzle : puzzles) {
      if (const Outcome outcome = check.about_the_size ? vacuous() : check.on(puzzle);
          outcome.is_broken()) {
        return Failure(check, outcome, puzzle);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::uint64_t setting(const char* variable, std::uint64_t otherwise) {
  const std::string text = environment(variable);
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), otherwise);
  if (!text.empty() &&
      (error != std::errc{} || end != text.data() + text.size() || otherwise == 0)) {
    throw std::invalid_argument(
        text_of(variable, ": expected a whole number above 0, found '", text, "'"));
  }
  return otherwise;
}

std::uint64_t checks_seed() { return setting("CHESSBOARD_SEED", 1); }

fs::path work_folder(std::string_view part) {
  fs::path folder = fs::path(setup.build_folder) / setup.name / part;
  fs::create_directories(folder);
  return folder;
}

Run::Run(std::string strength) : strength_(std::move(strength)) {
  std::cout << std::unitbuf;
  for (const char* name : {"CHESSBOARD_SEED", "RC_PARAMS", "CHESSBOARD_TIME_LIMIT",
                           "CHESSBOARD_FUZZ_SECONDS", "CHESSBOARD_PROOF_SECONDS"}) {
    const char* const value = std::getenv(name);
    settings_ += value == nullptr ? "" : text_of(name, '=', for_a_shell(value), ' ');
  }
  seconds_a_call();
  if (subjects().empty()) {
    throw std::invalid_argument(
        "there is nothing to check: write a CHESSBOARD_SOLVER or a CHESSBOARD_LAW");
  }
  std::size_t place = 0;
  for (const Subject& subject : subjects()) {
    const std::vector<Check> checks = subject.checks();
    if (checks.empty()) {
      throw std::invalid_argument(
          text_of(subject.origin.file, ':', subject.origin.line, ": ",
                  subject.law == nullptr ? none_applies : "its range holds no board"));
    }
    count_evidence(
        {"located", subject.name, subject.origin.file, text_of("line ", subject.origin.line)});
    for (const Check& check : checks) {
      record(check, place++);
    }
  }
  fs::remove_all(work_folder("found") / strength_);
  flush_evidence();
}

void Run::replay_kept() {
  std::error_code if_there_are_none;
  const std::set<fs::path> files(fs::directory_iterator(setup.kept_folder, if_there_are_none), {});
  for (const fs::path& file : files) {
    if (file.extension() != ".json") {
      continue;
    }
    const std::vector<Puzzle> puzzles = puzzles_in(file);
    const std::string name = file.filename();
    bool has_held = true;
    for (const Subject& subject : subjects()) {
      const bool is_its_own = name.starts_with(subject.name + '.');
      if (const auto failure =
              replayed(is_its_own ? widened(subject, puzzles) : subject, puzzles)) {
        std::cout << "FAILED  the kept finding " << file.string() << '\n';
        fail(*failure);
        has_held = false;
      }
    }
    std::cout << (has_held ? text_of("ok      the kept finding ", name, '\n') : "");
  }
}

void Run::fail(const Failure& failure) {
  record(failure);
  flush_evidence();
  std::ofstream(work_folder("found/" + strength_) / file_name_of(failure)) << failure.kept;
  has_findings_ = true;
  fail(failure.report);
}

void Run::fail(std::string_view text) {
  ++failures_;
  std::cout << '\n'
            << text << "\nreproduce: " << settings_ << "ctest --output-on-failure --test-dir "
            << for_a_shell(setup.build_folder) << " -R "
            << for_a_shell(text_of('^', setup.name, "[.]", strength_, '$')) << "\n\n";
}

void Run::leave_out(std::string_view text) const {
  std::cout << "left out: " << text << '\n';
  count_evidence({"left-out", strength_, text});
}

int Run::finish() const {
  if (has_findings_) {
    std::cout << "To keep what was found, as puzzles in " << setup.kept_folder
              << ", build the target " << setup.name << "_keep.\n";
  }
  std::cout << strength_
            << (failures_ == 0
                    ? ": held\n"
                    : text_of(": FAILED, ", failures_, failures_ == 1 ? " time\n" : " times\n"));
  flush_evidence();
  return failures_ == 0 ? 0 : 1;
}

}  // namespace chessboard::properties
