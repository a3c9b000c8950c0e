// The strength `fuzz`. libFuzzer runs in a child process. The parent has not called the user's code
// yet, so when the child stops it can repeat the last inputs, shrink one, and show its board.

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "properties/checks/run.hpp"
#include "properties/core/argv.hpp"
#include "properties/core/evidence.hpp"
#include "properties/core/memory.hpp"
#include "properties/core/records.hpp"
#include "properties/fuzzing/mutator.hpp"
#include "properties/guard/guard.hpp"
#include "properties/guard/shared_memory.hpp"
#include "properties/guard/worker.hpp"

namespace chessboard::properties {
namespace {

/// Room for the longest sides and every edit.
constexpr std::size_t longest_input = 600;

struct Fuzzed {
  FuzzDomain domain;
  std::vector<Check> checks;
};

/// What the child leaves for the parent.
struct Trail {
  struct Input {
    std::size_t size;
    std::array<std::uint8_t, longest_input> bytes;
  };
  std::array<Input, 100> latest;
  std::size_t inputs;
  /// The check that is running, and what it saw if it broke.
  const Check* check;
  std::array<char, 1000> detail;
};

std::vector<Fuzzed> fuzzed;
std::shared_ptr<Trail> trail;

/// An input names its own puzzle, whatever the ranges are. It goes to the subjects that take it.
std::optional<Puzzle> puzzle_in(Bytes bytes) {
  static const FuzzDomain fixed{.families = {Family::classic}, .first_families = {Family::classic}};
  const Recipe recipe = read_recipe(bytes, fixed);
  const auto takes_it = [&](const Fuzzed& one) {
    Recipe copy{.family = recipe.family, .shape = recipe.shape};
    return !one.domain.fold(copy);
  };
  return std::ranges::any_of(fuzzed, takes_it)
             ? std::optional(entry_of(recipe.family).decode(recipe))
             : std::nullopt;
}

void gather_subjects(const Run& run) {
  for (const Subject& subject : subjects()) {
    FuzzDomain domain{.families = subject.solver.families,
                      .range = subject.solver.range,
                      .first_families = {Family::classic},
                      .limit = &FamilyEntry::quick_side};
    std::erase_if(domain.families, [&](Family family) {
      return subject.law == nullptr && !takes(subject.solver, family);
    });
    if (domain.range.min_side > max_fuzzed_side) {
      throw std::invalid_argument(
          text_of(subject.name, " cannot be fuzzed: its range begins above ", max_fuzzed_side));
    }
    for (const Family family : domain.families) {
      if (const std::size_t side = domain.range_of(family).max_side; side < domain.range.max_side) {
        run.leave_out(text_of(subject.name, " under ", name_of(family), " on sides over ", side));
      }
    }
    fuzzed.push_back({std::move(domain), subject.checks()});
  }
}

/// Ours come first, so that the user's prevail. A path among those takes the place of the corpus.
void add_flags(int& argc, char**& argv) {
  static std::vector<std::string> words{
      argv[0],
      text_of("-max_len=", longest_input),
      "-len_control=0",
      "-print_funcs=0",
      text_of("-timeout=", std::ceil(5 * seconds_a_call())),
      text_of("-seed=", checks_seed()),
      text_of("-max_total_time=", setting("CHESSBOARD_FUZZ_SECONDS", 10)),
      "-artifact_prefix=" + work_folder("inputs").string() + '/'};
  words.insert(words.end(), argv + 1, argv + argc);
  if (std::all_of(argv + 1, argv + argc, [](const char* word) { return *word == '-'; })) {
    words.push_back(work_folder("corpus"));
  }
  static std::vector<char*> pointers = pointers_to(words);
  argc = static_cast<int>(words.size());
  argv = pointers.data();
}

/// The last input alone, and then after those before it.
Failure explain_stop(const std::vector<Puzzle>& puzzles) {
  for (const bool with_earlier : {false, true}) {
    const Check check = guarded(*trail->check);
    for (const Puzzle& puzzle : std::span(puzzles).last(with_earlier ? puzzles.size() : 1)) {
      if (const Outcome outcome = check.is_fuzzed_on(puzzle) ? check.on(puzzle) : vacuous();
          outcome.is_broken()) {
        return explained(check, outcome, puzzle);
      }
    }
  }
  Outcome seen = broken(trail->detail[0] == '\0' ? "the fuzzer stopped, and its own output says why"
                                                 : trail->detail.data());
  seen.repeats = false;
  return {*trail->check, seen, puzzles.back()};
}

/// Returns only in the child.
void supervise(Run& run) {
  trail = in_shared_memory<Trail>();
  flush_evidence();
  const pid_t child = fork();
  require_call(child >= 0, "cannot start a process");
  if (child == 0) {
    return;
  }
  int status = 0;
  waitpid(child, &status, 0);
  std::vector<Puzzle> puzzles;
  for (std::size_t index = trail->inputs - std::min(trail->inputs, trail->latest.size());
       index < trail->inputs; ++index) {
    const Trail::Input& input = trail->latest.at(index % trail->latest.size());
    puzzles.push_back(puzzle_in(std::span(input.bytes).first(input.size)).value());
  }
  constexpr int interrupted = 72;  // libFuzzer's own status.
  if (status != 0 && (trail->check == nullptr || WEXITSTATUS(status) == interrupted)) {
    run.fail("the fuzzer did not finish");
  } else if (status != 0) {
    run.fail(explain_stop(puzzles));
  } else if (puzzles.empty()) {
    run.fail("nothing was tried: no input names a puzzle in the range of a check");
  }
  _exit(run.finish());
}

}  // namespace
}  // namespace chessboard::properties

using namespace chessboard::properties;

// NOLINTBEGIN(misc-use-internal-linkage): libFuzzer calls them.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  try {
    static Run run("fuzz");
    gather_subjects(run);
    add_flags(*argc, *argv);
    run.replay_kept();
    supervise(run);
  } catch (const std::exception& error) {
    std::cerr << setup.name << ": " << error.what() << '\n';
    _exit(2);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Bytes bytes(data, std::min(size, longest_input));
  const std::optional<Puzzle> puzzle = puzzle_in(bytes);
  if (!puzzle) {
    return 0;
  }
  Trail::Input& input = trail->latest.at(trail->inputs++ % trail->latest.size());
  input.size = bytes.size();
  std::ranges::copy(bytes, input.bytes.begin());
  const CaseClass kind = class_of(*puzzle);
  record_drawn("fuzz", shape_of(puzzle->board), kind);
  count_evidence({"fuzzed", setup.name, kind.verdict});
  const Memory memory;
  for (const Fuzzed& subject : fuzzed) {
    for (const Check& check : subject.checks) {
      const Check* const before = std::exchange(trail->check, &check);
      const Outcome outcome = check.is_fuzzed_on(*puzzle) ? check.on(*puzzle) : vacuous();
      if (outcome.is_broken()) {
        outcome.detail.copy(trail->detail.data(), trail->detail.size() - 1);
        flush_evidence();
        std::abort();
      }
      if (outcome.is_held()) {
        record_held("fuzz", check.name, kind, {});
      } else {
        trail->check = before;  // A leak is seen only after the last check.
      }
    }
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  return mutate({data, max_size}, size, seed, fuzzed[seed % fuzzed.size()].domain,
                LLVMFuzzerMutate);
}
// NOLINTEND(misc-use-internal-linkage)
