// chessboard-prove. docs/proofs.md says how it works.

#include <getopt.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <iostream>
#include <set>

#include "command/decider.hpp"

namespace chessboard::compiled {
namespace {

constexpr std::string_view usage = R"(usage: chessboard-prove --entry NAME [OPTION...] LIBRARY.so...

Proves a claim about the machine code of
    extern "C" int64_t NAME(size_t rows, size_t columns, const uint8_t* cells)
on every board of each shape. Several libraries are builds of one program, and each is proved.

  --claim classic|cell-swaps|law  it gives the classic answer (the default); it gives the fewest cell
                                  swaps between the two boards in `cells`; it never returns 0
  --min-side N, --max-side N      the shapes, by default from 1 x 1 to 30 x 30
  --square                        only squares
  --seconds S                     of processor time in all (300)
  --time-limit S                  for one call on the processor (5)
  --memory MIB                    for the diagrams (600)
  --effort N                      how far the diagrams of one shape may grow (64)
  --examined                      list the boards on which the processor confirmed a proof

It prints a line for each shape, with tabs between the fields: the verdict, the shape as in 3x4, and
then these, each as NAME=VALUE.

  examined      how many boards the processor ran to confirm it
  what          what the program does, or why that is not known
  board, after  a board as 01/10, or with a target as 01/10>10/01; those to be asked before it
  expected      the right answer
  at            a line of the source, the innermost call first
  undefined     present if a real run may survive the fault
  count, exact  how many boards of the shape fail, and whether no more do

Exit 0: every shape is proved. 1: one fails. 2: bad usage. 3: undecided.
)";

struct Options {
  std::vector<std::string> libraries;
  std::string entry;
  Promise claim = Promise::classic;
  std::size_t min_side = 1;
  std::size_t max_side = 30;
  bool square = false;
  double seconds = 300;
  double time_limit = 5;
  int memory = 600;
  std::int64_t effort = 64;
  bool lists_examined = false;
  bool wants_help = false;
};

template <class Number>
void read_number(Number& number, std::string_view option, std::string_view text) {
  constexpr Number most = 1'000'000;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end != text.end() || !(number > 0 && number <= most)) {
    throw std::invalid_argument("--" + std::string(option) +
                                ": expected a number above 0 and up to a million, found '" +
                                std::string(text) + "'");
  }
}

Promise claim_named(std::string_view name) {
  constexpr std::array<std::string_view, 3> names{"classic", "cell-swaps", "law"};
  const auto* found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw std::invalid_argument("--claim: expected classic, cell-swaps or law, found '" +
                                std::string(name) + "'");
  }
  return static_cast<Promise>(found - names.begin());
}

Options read_options(int argc, char** argv) {
  const auto known = std::to_array<option>({{"entry", required_argument, nullptr, 'e'},
                                            {"claim", required_argument, nullptr, 'c'},
                                            {"min-side", required_argument, nullptr, 'a'},
                                            {"max-side", required_argument, nullptr, 'z'},
                                            {"square", no_argument, nullptr, 'q'},
                                            {"seconds", required_argument, nullptr, 's'},
                                            {"time-limit", required_argument, nullptr, 't'},
                                            {"memory", required_argument, nullptr, 'm'},
                                            {"effort", required_argument, nullptr, 'f'},
                                            {"examined", no_argument, nullptr, 'x'},
                                            {"help", no_argument, nullptr, 'h'},
                                            {}});
  Options options;
  opterr = 0;
  for (int which = 0, letter = 0;
       (letter = getopt_long(argc, argv, "", known.data(), &which)) != -1;) {
    const char* const name = known.at(static_cast<std::size_t>(which)).name;
    switch (letter) {
      case 'e':
        options.entry = optarg;
        break;
      case 'c':
        options.claim = claim_named(optarg);
        break;
      case 'a':
        read_number(options.min_side, name, optarg);
        break;
      case 'z':
        read_number(options.max_side, name, optarg);
        break;
      case 'q':
        options.square = true;
        break;
      case 's':
        read_number(options.seconds, name, optarg);
        break;
      case 't':
        read_number(options.time_limit, name, optarg);
        break;
      case 'm':
        read_number(options.memory, name, optarg);
        break;
      case 'f':
        read_number(options.effort, name, optarg);
        break;
      case 'x':
        options.lists_examined = true;
        break;
      case 'h':
        options.wants_help = true;
        return options;
      default:
        throw std::invalid_argument("unknown or incomplete option " +
                                    std::string(argv[optind - 1]) + " (see --help)");
    }
  }
  options.libraries.assign(argv + optind, argv + argc);
  if (options.entry.empty() || options.libraries.empty()) {
    throw std::invalid_argument("give --entry and a library (see --help)");
  }
  if (options.min_side > options.max_side || options.max_side > 1000) {
    throw std::invalid_argument("--max-side must be from --min-side to 1000");
  }
  return options;
}

/// As 01/10, and with a target as 01/10>10/01.
std::string text_of(const Sample& call) {
  std::string text;
  for (std::size_t cell = 0; cell < call.bytes.size(); ++cell) {
    if (cell > 0 && cell % call.columns == 0) {
      text += cell == call.rows * call.columns ? '>' : '/';
    }
    text += static_cast<char>('0' + call.bytes[cell]);
  }
  return text;
}

void print_field(std::string_view name, std::string value) {
  std::ranges::replace_if(value, [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
  std::cout << '\t' << name << '=' << value;
}

void print_verdict(Shape shape, const Verdict& verdict, const Options& options) {
  constexpr std::array kinds{"proved", "fails", "undecided"};
  std::cout << kinds.at(static_cast<std::size_t>(verdict.kind)) << '\t' << shape.rows << 'x'
            << shape.columns;
  if (verdict.is_proved()) {
    std::set<std::string> boards;
    std::ranges::transform(verdict.examined, std::inserter(boards, boards.end()), text_of);
    print_field("examined", std::to_string(boards.size()));
    for (const std::string& board : options.lists_examined ? boards : std::set<std::string>{}) {
      print_field("board", board);
    }
    return;
  }
  print_field("what", verdict.what);
  for (const Sample& call : verdict.calls) {
    print_field(&call == &verdict.calls.back() ? "board" : "after", text_of(call));
  }
  if (!verdict.calls.empty() && options.claim != Promise::law) {
    print_field("expected", std::to_string(verdict.calls.back().answer));
  }
  for (const std::string& line : verdict.source_lines) {
    print_field("at", line);
  }
  if (verdict.is_undefined) {
    print_field("undefined", "yes");
  }
}

void print_count(Decider& decider, Shape shape, const Verdict& verdict) {
  FailureCount count;
  try {
    count = verdict.calls.size() == 1 ? decider.count_failures(shape) : count;
  } catch (const OutOfTime&) {
    count = {};
  }
  // The one that was found may be one that the engine cannot follow.
  print_field("count", count.decimal == "0" ? "1" : count.decimal);
  print_field("exact", count.is_exact && count.decimal != "0" ? "yes" : "no");
}

int decide_shapes(const Options& options) {
  constexpr int nodes_a_mebibyte = 11'000;  // With the table's free half, and BuDDy's caches.
  Prover prover(options.libraries, options.entry, options.time_limit);
  Decider decider(
      prover, options.claim,
      {.seconds = options.seconds, .nodes = std::min(options.memory, 50'000) * nodes_a_mebibyte},
      options.effort);
  int status = 0;
  std::string why_not_tried;
  for (const Shape shape : shapes_between(options.min_side, options.max_side)) {
    if (options.square && shape.rows != shape.columns) {
      continue;
    }
    Verdict verdict{.kind = Verdict::Kind::undecided, .what = why_not_tried};
    try {
      verdict = why_not_tried.empty() ? decider.decide(shape) : verdict;
    } catch (const OutOfTime& reason) {
      verdict.what = why_not_tried = reason.what();
    }
    print_verdict(shape, verdict, options);
    if (verdict.kind == Verdict::Kind::fails) {
      print_count(decider, shape, verdict);
      why_not_tried = "it was not tried, since an earlier shape fails";
      status = 1;
    }
    status = status == 0 && !verdict.is_proved() ? 3 : status;
    std::cout << '\n' << std::flush;
  }
  return status;
}

}  // namespace
}  // namespace chessboard::compiled

int main(int argc, char** argv) {
  using namespace chessboard::compiled;
  try {
    const Options options = read_options(argc, argv);
    if (options.wants_help) {
      std::cout << usage;
      return 0;
    }
    return decide_shapes(options);
  } catch (const std::exception& error) {
    std::cerr << "chessboard-prove: " << error.what() << '\n';
    return 2;
  }
}
