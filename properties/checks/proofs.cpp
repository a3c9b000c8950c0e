// The strength `proofs`: chessboard-prove on the user's own build, and on one with trapping checks.

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "properties/checks/run.hpp"
#include "properties/core/argv.hpp"
#include "properties/core/evidence.hpp"
#include "properties/core/prover_line.hpp"
#include "properties/guard/guard.hpp"
#include "properties/guard/shared_memory.hpp"
#include "properties/guard/worker.hpp"

namespace chessboard::properties {
namespace {

struct Printed {
  std::string text;
  int status = 0;
};

Printed output_of(std::vector<std::string> command) {
  const std::vector<char*> words = pointers_to(command);
  std::array<int, 2> ends{};
  require_call(pipe(ends.data()) == 0, "cannot make a pipe");
  const pid_t child = fork();
  require_call(child >= 0, "cannot start the prover");
  if (child == 0) {
    dup2(ends[1], STDOUT_FILENO);
    execv(words[0], words.data());
    std::perror(words[0]);
    _exit(2);
  }
  close(ends[1]);
  Printed printed;
  std::array<char, 4096> part{};
  for (ssize_t size = 0; (size = read(ends[0], part.data(), part.size())) > 0;) {
    printed.text.append(part.data(), static_cast<std::size_t>(size));
  }
  close(ends[0]);
  waitpid(child, &printed.status, 0);
  return printed;
}

std::string text_of_shape(Shape shape) { return text_of(shape.rows, " x ", shape.columns); }

std::string what_it_says(ProverLine line) {
  std::string text = line.values["what"];
  for (const std::string& place : line.places) {
    text += "\n  | at " + place;
  }
  return text;
}

/// By the first check that a real run breaks. Undefined behaviour may break none.
Failure refutation(const Subject& subject, const ProverLine& line) {
  const std::vector<Check> checks = subject.checks();
  for (const Check& bare : line.values.contains("undefined") ? std::vector<Check>{} : checks) {
    const Check check = guarded(bare);
    for (const Puzzle& puzzle : line.puzzles) {
      if (Outcome outcome = check.about_the_size ? vacuous() : check.on(puzzle);
          outcome.is_broken()) {
        outcome.detail += line.places.empty() ? "" : "\n  | at " + line.places.front();
        return line.places.empty() ? explained(check, outcome, puzzle)
                                   : Failure(check, outcome, puzzle);
      }
    }
  }
  Check whole = checks.front();
  whole.name = subject.name;
  whole.statement =
      subject.law == nullptr ? "It gives the right answer, with no undefined behaviour." : "";
  Outcome outcome = broken(what_it_says(line));
  outcome.repeats = line.puzzles.size() == 1;
  outcome.history = outcome.repeats ? std::vector<Puzzle>{} : line.puzzles;
  return {whole, outcome, line.puzzles.back()};
}

void prove(Run& run, std::size_t number, bool pairs) {
  const Subject& subject = subjects()[number];
  const Range& range = subject.solver.range;
  const std::size_t least = std::max<std::size_t>(range.min_side, 1);
  const std::size_t most = std::min(range.max_side, setup.prove_up_to);
  const std::string_view claim = pairs ? "cell-swaps" : "classic";
  setenv(subject_variable, text_of(number, pairs ? " pairs" : "").c_str(), 1);
  std::vector<std::string> command{setup.prover,
                                   "--entry=chessboard_checks_entry",
                                   text_of("--claim=", subject.law != nullptr ? "law" : claim),
                                   text_of("--min-side=", least),
                                   text_of("--max-side=", most),
                                   text_of("--seconds=", setting("CHESSBOARD_PROOF_SECONDS", 600)),
                                   text_of("--time-limit=", seconds_a_call()),
                                   setup.library,
                                   setup.trapping_library};
  command.insert(command.end(), range.square ? 1 : 0, "--square");
  const Printed printed = output_of(command);

  std::string proved;
  std::optional<ProverLine> first_other;
  std::istringstream lines(printed.text);
  for (std::string text; std::getline(lines, text);) {
    const ProverLine line(text);
    if (line.verdict == "proved") {
      proved += (proved.empty() ? "" : ", ") + text_of_shape(line.shape);
    } else if (line.verdict == "fails" || !first_other) {
      first_other = line;
    }
  }
  const bool is_whole = printed.status == 0;
  const std::string shapes =
      is_whole ? text_of(range.square ? "every square" : "every shape", " from ",
                         text_of_shape({least, least}), " to ", text_of_shape({most, most}))
               : proved;
  if (!shapes.empty()) {
    const std::string name = subject.name + (pairs ? ", with cell swaps" : "");
    std::cout << "proved  " << name << ", on all boards of " << shapes << '\n';
    count_evidence({"shapes", name, shapes});
  }
  if (first_other && first_other->verdict == "fails") {
    run.fail(refutation(subject, *first_other));
  } else if (first_other) {
    run.fail(text_of(subject.name, " is undecided at ", text_of_shape(first_other->shape), ": ",
                     what_it_says(*first_other),
                     "\nThat is no fault of its own. A lower PROVE_UP_TO asks for less."));
  } else if (!is_whole) {
    run.fail(text_of(subject.name, " is not proved: the prover failed"));
  }
}

}  // namespace

int run_proofs() {
  if (*setup.prover == '\0') {
    std::cout << "Not run: there is no chessboard-prove. It is for x86-64 Linux. On Debian or "
                 "Ubuntu, install "
                 "valgrind, libbdd-dev and libdw-dev, and build or install chessboard again.\n";
    return not_run;
  }
  Run run("proofs");
  bool is_all_tried = true;
  for (std::size_t number = 0; number < subjects().size(); ++number) {
    const Subject& subject = subjects()[number];
    for (const Family family : subject.solver.families) {
      const bool is_known = subject.law != nullptr ||
                            (takes(subject.solver, family) &&
                             (family == Family::classic || family == Family::cells_to_target));
      const bool has_shapes = subject.solver.range.min_side <= setup.prove_up_to;
      if (is_known && has_shapes) {
        prove(run, number, family == Family::cells_to_target);
      } else {
        run.leave_out(subject.name + (is_known ? ", whose range begins above PROVE_UP_TO"
                                               : text_of(" under ", name_of(family),
                                                         ", which the prover does not know")));
        is_all_tried = false;
      }
    }
  }
  const int status = is_all_tried || run.has_failed() ? run.finish() : not_run;
  std::cout << (status == not_run ? "Not run in full: see what is left out above.\n" : "");
  return status;
}

}  // namespace chessboard::properties
