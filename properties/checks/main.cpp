// The program that `chessboard_add_checks` names. The fuzzer is a second one, built by clang.

#include <iostream>

#include "properties/checks/run.hpp"
#include "properties/guard/guard.hpp"
#include "properties/rapidcheck/property.hpp"

namespace chessboard::properties {
namespace {

int run_properties() {
  Run run("properties");
  run.replay_kept();
  set_default_parameters(text_of("seed=", checks_seed(), " max_success=", usual_cases));
  for (const Subject& subject : subjects()) {
    for (const Check& bare : subject.checks()) {
      const Check check = guarded(bare);
      const PropertyRun found = run_property(std::string(check.name), check);
      if (found.smallest) {
        run.fail(failure_of(found, check));
      } else if (found.passed ? found.tried == 0 : check.may_be_idle && found.held < found.tried) {
        run.leave_out(text_of(check.name, ", whose precondition was met in ", found.held, " of ",
                              found.tried, " cases"));
      } else if (!found.passed) {
        run.fail(text_of("RapidCheck could not test ", check.name, ", and says why above"));
      }
    }
  }
  return run.finish();
}

int keep_findings() {
  namespace fs = std::filesystem;
  int count = 0;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(work_folder("found"))) {
    if (file.is_regular_file()) {
      const fs::path kept = setup.kept_folder / file.path().filename();
      fs::create_directories(setup.kept_folder);
      fs::copy_file(file, kept, fs::copy_options::skip_existing);
      std::cout << "kept " << kept.string() << '\n';
      ++count;
    }
  }
  std::cout << (count == 0 ? "The last runs found nothing to keep.\n" : "");
  return 0;
}

int run_command(std::string_view command) {
  if (command == "properties") {
    return run_properties();
  }
  if (command == "sweep") {
    return run_sweep();
  }
  if (command == "proofs") {
    return run_proofs();
  }
  if (command == "fuzz") {
    std::cout
        << "Not run: the fuzzer needs clang and its libFuzzer. On Debian or Ubuntu, install clang, "
           "llvm and libclang-rt-dev, and run cmake again.\n";
    return not_run;
  }
  if (command == "keep") {
    return keep_findings();
  }
  throw std::invalid_argument("expected properties, sweep, proofs or keep");
}

}  // namespace
}  // namespace chessboard::properties

int main(int argc, char** argv) {
  try {
    if (argc > 2) {
      throw std::invalid_argument("expected one argument at most");
    }
    return chessboard::properties::run_command(argc == 2 ? argv[1] : "properties");
  } catch (const std::exception& error) {
    std::cerr << chessboard::properties::setup.name << ": " << error.what() << '\n';
    return 2;
  }
}
