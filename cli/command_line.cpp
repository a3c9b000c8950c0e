// The one file that includes CLI11, which is slow to compile. It only fills structs of options.

#include "command_line.hpp"

#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <variant>

#include <CLI/CLI.hpp>

#include "audit/audit.hpp"
#include "check/check.hpp"
#include "generate/generate.hpp"
#include "option_values.hpp"
#include "properties/core/rule_table.hpp"
#include "solve/solve.hpp"
#include "system/output.hpp"
#include "usage/usage.hpp"

namespace chessboard::cli {
namespace {

/// What --help, --version or --describe asks for.
struct Notice {
  std::string text;
};

Exit run(const Notice& notice) {
  print(notice.text);
  return Exit::answered;
}

/// A subcommand is a struct of options here, an overload of `run`, and an overload of `declare`.
using Request = std::variant<Notice, SolveOptions, CheckOptions, AuditOptions, GenerateOptions>;

/// An option that takes exactly one word, and stores `parse(name, word)`.
template <class Field, class Parse>
CLI::Option* add_value(CLI::App& app, const std::string& name, const std::string& placeholder,
                       Field& field, Parse parse, const std::string& help) {
  const CLI::callback_t store = [&field, name, parse](const CLI::results_t& words) {
    field = parse(name, words.front());
    return true;
  };
  return app.add_option(name, store, help)->type_name(placeholder);
}

/// An option that may be repeated, and stores `parse(name, words)`.
template <class Field, class Parse>
CLI::Option* add_list(CLI::App& app, const std::string& name, const std::string& item, Field& field,
                      Parse parse, const std::string& help) {
  const CLI::callback_t store = [&field, name, parse](const CLI::results_t& words) {
    field = parse(name, words);
    return true;
  };
  return app.add_option(name, store, help)->type_name(item + ",...|@FILE")->take_all();
}

CLI::Option* add_rule(CLI::App& app, const std::string& name, Moves& moves,
                      const std::string& help) {
  return add_value(app, name, "KIND", moves, parse_moves, help);
}
CLI::Option* add_rule(CLI::App& app, const std::string& name, bool& flag, const std::string& help) {
  return app.add_flag(name, flag, help);
}
CLI::Option* add_rule(CLI::App& app, const std::string& name, properties::Pins& pins,
                      const std::string& help) {
  return add_list(app, name, "I,J", pins, parse_pins, help);
}
CLI::Option* add_rule(CLI::App& app, const std::string& name, Pairs& pairs,
                      const std::string& help) {
  return add_list(app, name, "I-J", pairs, parse_pairs, help);
}

void declare(CLI::App& app, RuleOptions& options) {
  std::vector<CLI::Option*> flags;
  properties::for_each_rule(options.rules, [&](const auto& rule, auto& value) {
    flags.push_back(add_rule(app, flag_for(rule.key), value, std::string(rule.meaning)));
  });
  flags.push_back(app.add_flag("--nearest", options.nearest,
                               "Leave the fewest wrong cells, in the fewest swaps"));
  for (CLI::Option* flag : flags) {
    flag->each([&options](const std::string& /*word*/) { options.given = true; });
  }
  add_value(app, "--to", "FILE", options.target, parse_path,
            "With --moves cells: reach this board, not a chessboard");
}

void declare(CLI::App& app, SolveOptions& options) {
  app.description("Print the fewest swaps that turn a board into a chessboard, or -1");
  add_value(app, "FILE", "", options.file, parse_path, "The board; - or none is standard input");
  declare(app, static_cast<RuleOptions&>(options));
  add_value(app, "--time-limit", "SECONDS", options.time_limit, parse_seconds,
            "Stop after this long (default: 10 with --nearest, else no limit)");
  app.add_flag("--json", options.json, "Print a certificate, which `chessboard check` reads");
  app.add_flag("--explain", options.explain, "Show each move, or why there is no solution");
  add_value(app, "--svg", "OUT", options.svg, parse_path, "Draw the same as a picture");
  app.add_flag("--batch", options.batch, "Read one bracketed board a line; answer each in a line");
  app.footer(R"(Examples:
  echo '[[0,1,1,0],[1,0,0,1]]' | chessboard solve --explain
  chessboard solve --adjacent --pin-rows 0,3 board.txt
  chessboard solve --column-pairs 0-1,1-3 board.txt
  chessboard solve --moves cells --to goal.txt board.txt
  chessboard solve --nearest --svg nearest.svg board.txt
  chessboard solve --batch --json boards.txt)");
}

void declare(CLI::App& app, CheckOptions& options) {
  app.description(
      "Check a certificate against its board, without the solver.\n"
      "With any flag for rules, a certificate for other rules is rejected");
  add_value(app, "BOARD", "", options.board, parse_path, "The board; - is standard input")
      ->required();
  add_value(app, "CERTIFICATE", "", options.certificate, parse_path,
            "What `chessboard solve --json` printed")
      ->required();
  declare(app, static_cast<RuleOptions&>(options));
  app.add_flag("--optimal", options.optimal,
               "Also reject a nearest result that is not the best, though it does not claim to be");
  app.footer(R"(Examples:
  chessboard solve --json board.txt | chessboard check board.txt -
  chessboard check board.txt certificate.json --moves lines
  chessboard check board.txt certificate.json --to goal.txt
  chessboard solve --nearest --json board.txt | chessboard check --optimal board.txt -)");
}

void declare(CLI::App& app, AuditOptions& options) {
  app.description("Test someone's solution, and show the smallest board that it gets wrong");
  app.add_option("FILE", options.paths,
                 "Solutions in C, C++, C#, Go, Java, JavaScript, Python, Rust or TypeScript, "
                 "or folders of them")
      ->type_name("");
  app.add_option("--exec", options.command,
                 "Test a command that reads one JSON board a line and writes one integer a line")
      ->type_name("COMMAND");
  add_value(app, "--moves", "KIND", options.moves, parse_moves,
            "With --exec: lines (the default), or cells to send pairs [A,B]");
  app.add_flag("--stdin", options.whole,
               "Run each as a whole program that reads n and the rows, and prints the answer");
  app.add_flag("--prove", options.prove,
               "For C, C++ and Rust: go on to decide every board of side 2 to 30");
  app.add_flag("--no-sandbox", options.no_sandbox,
               "Let the code reach your files and the network. Only for code that you trust");
  app.add_flag("--json", options.json, "Print one line of JSON for each file");
  app.add_flag("--csv", options.csv, "Print one row for each file, for a spreadsheet");
  add_value(app, "--seed", "N", options.seed, parse_whole, "Draw other large boards (default 1)");
  add_value(app, "--time-limit", "SECONDS", options.time_limit, parse_seconds,
            "How long one board may take (default 5). All get 12 times that, at least 60");
  app.footer(R"(Examples:
  chessboard audit solution.py
  chessboard audit --prove solution.cpp
  chessboard audit --stdin program.c
  chessboard audit --csv submissions/ > marks.csv
  chessboard audit --exec 'ruby solver.rb')");
}

void declare(CLI::App& app, GenerateOptions& options) {
  app.description("Write a test set for the classic puzzle, from 2 x 2 to 30 x 30");
  add_value(app, "--count", "N", options.count, parse_whole, "How many boards (default 100)");
  add_value(app, "--seed", "N", options.seed, parse_whole, "Draw other boards (default 1)");
  add_value(app, "--out", "DIR", options.folder, parse_path,
            "Write numbered .in and .ans files there, not JSON lines");
  app.footer(R"(Examples:
  chessboard generate > tests.jsonl
  chessboard generate --count 40 --seed 7 --out data)");
}

template <class Options>
void add_subcommand(CLI::App& app, const std::string& name, Request& chosen) {
  const auto options = std::make_shared<Options>();
  CLI::App& subcommand = *app.add_subcommand(name);
  declare(subcommand, *options);
  subcommand.callback([options, &chosen] { chosen = *options; });
}

Synopsis usage_of(const CLI::App& app) {
  Synopsis usage{app.get_name(), app.get_description(), app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    (option->get_positional() ? usage.arguments : usage.options)
        .push_back({option->get_name(), option->get_type_name(), option->get_description()});
  }
  for (const CLI::App* subcommand : app.get_subcommands({})) {
    usage.subcommands.push_back(usage_of(*subcommand));
  }
  return usage;
}

/// Throws std::invalid_argument on bad usage.
Request parse_command(int argc, const char* const* argv) {
  Request chosen;
  CLI::App app("Swap the rows and columns of a board of zeros and ones until it is a chessboard",
               "chessboard");
  app.set_version_flag("--version", "chessboard " CHESSBOARD_VERSION);
  std::optional<std::string> form;
  add_value(
      app, "--describe", "FORM", form,
      [](std::string_view, std::string_view word) { return std::string(word); },
      "Print the man page (man), or the completion for a shell (bash, zsh)");
  app.require_subcommand(0, 1);
  add_subcommand<SolveOptions>(app, "solve", chosen);
  add_subcommand<CheckOptions>(app, "check", chosen);
  add_subcommand<AuditOptions>(app, "audit", chosen);
  add_subcommand<GenerateOptions>(app, "generate", chosen);
  app.footer(R"(Examples:
  echo '[[0,1,1,0],[1,0,0,1]]' | chessboard solve
  chessboard solve --json board.txt > certificate.json
  chessboard check board.txt certificate.json
  chessboard audit solution.py
  chessboard solve --help

Exit status: 0 answered (-1 is an answer), 1 a fault was found, 2 bad input or usage,
3 undecided: no fault was found, but what was asked was not shown.)");
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    return Notice{app.help()};
  } catch (const CLI::CallForVersion&) {
    return Notice{app.version() + "\n"};
  } catch (const CLI::ParseError& error) {
    const CLI::App& used = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
    throw std::invalid_argument(
        misspelling(usage_of(used), app.remaining(true)).value_or(error.what()) + " (see --help)");
  }
  if (form) {
    return Notice{described(usage_of(app), *form)};
  }
  if (app.get_subcommands().empty()) {
    throw std::invalid_argument("a subcommand is needed, such as solve (see --help)");
  }
  return chosen;
}

}  // namespace

Exit run_command(int argc, const char* const* argv) {
  try {
    const Exit status =
        std::visit([](const auto& options) { return run(options); }, parse_command(argc, argv));
    flush_output();
    return status;
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return Exit::bad_input;
}

}  // namespace chessboard::cli
