#include "audit/testing/prover_run.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "audit/compile/compile.hpp"
#include "audit/sandbox/trace.hpp"
#include "audit/testing/sight.hpp"
#include "properties/core/prover_line.hpp"
#include "refusals.hpp"

namespace chessboard::cli {
namespace {

using properties::ProverLine;

void take_in(ProverLine line, const std::string& folder, ProverRun& run) {
  auto& values = line.values;
  for (const std::string& place : line.places) {
    values["at"] = values["at"].empty() ? place_in(place, folder) : values["at"];
  }
  if (line.verdict == "fails") {
    run.refutation = {std::move(line.puzzles),      values["what"],  values["at"],
                      values["undefined"] == "yes", values["count"], values["exact"] == "yes"};
  } else if (line.verdict == "proved" && run.stopped.empty()) {
    run.proved_up_to = line.shape.rows;
    std::ranges::move(line.puzzles, std::back_inserter(run.examined));
  } else if (run.stopped.empty()) {
    run.stopped = values["what"] + (values["at"].empty() ? "" : ", at " + values["at"]);
  }
}

std::string first_line(const Ending& ending) {
  const std::string error = ending.errors.substr(0, ending.errors.find('\n'));
  return ending.text + (error.empty() ? "" : ": " + error);
}

}  // namespace

std::string find_prover() {
  const std::string path =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("chessboard-prove");
  refuse_if(!std::filesystem::exists(path),
            "--prove needs the program chessboard-prove beside this one. On x86-64 Linux, "
            "`./run build --prover` builds it and installs the packages that it needs");
  return path;
}

ProverRun run_prover(const SolutionFile& source, const Program& program, bool confined,
                     const ProverJob& job, const std::function<void(double)>& progress) {
  // The solution has run in the first sandbox, and may have changed its files.
  View view = view_for(source);
  view.paths.insert(view.paths.end(), {find_prover(), find_prover() + "-host"});
  const Sandbox sandbox(confined, std::move(view));
  const Language& language = *source.language;
  add_drivers(sandbox, language);
  sandbox.add_file(language.file_name(), program.text());
  Job build{.command = program.build_command(), .first_limit = build_limit};
  std::ranges::copy(language.to_prove, std::back_inserter(build.command));
  std::ranges::copy(job.options, std::back_inserter(build.command));
  if (const Ending built = sandbox.run(build); !built.succeeded()) {
    return {.stopped = "as it was built for the prover, the compiler " + first_line(built)};
  }
  // The prover must stop by itself, or a board that it has found is lost. It counts only its own
  // processor time, so the sandbox's limit is a last resort.
  const Job prove{
      .role = Role::program,
      .command = {find_prover(), "--entry=chessboard_audit_entry", "--square", "--examined",
                  "--min-side=2", fmt::format("--max-side={}", job.last_side),
                  fmt::format("--seconds={}", job.budget.count()),
                  fmt::format("--time-limit={}", job.time_limit.count()),
                  fmt::format("--effort={}", job.effort), "solution"},
      .first_limit = (2 * job.budget) + (4 * job.time_limit) + Seconds(30),
      .spared_by_load = true};
  ProverRun run;
  const Ending ending = sandbox.run(prove, [&](std::string_view text) {
    const ProverLine line(text);
    take_in(line, source.folder, run);
    progress(static_cast<double>(line.shape.rows) / static_cast<double>(job.last_side));
    return run.refutation || (!run.stopped.empty() && !job.goes_on) ? Heard::enough
                                                                    : Heard::nothing;
  });
  if (!run.refutation && run.stopped.empty() && !ending.succeeded()) {
    run.stopped = "the prover " + first_line(ending);
  }
  return run;
}

}  // namespace chessboard::cli
