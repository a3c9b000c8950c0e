#include "solve/solve.hpp"

#include <chrono>
#include <csignal>
#include <stdexcept>

#include <fmt/format.h>
#include <chessboard/nearest.hpp>
#include <chessboard/solve.hpp>

#include "io/certificate/certificate.hpp"
#include "io/read.hpp"
#include "properties/core/text.hpp"
#include "refusals.hpp"
#include "show/story.hpp"
#include "show/svg.hpp"
#include "show/text.hpp"
#include "system/files.hpp"
#include "system/interruption.hpp"
#include "system/output.hpp"
#include "system/progress_bar.hpp"

namespace chessboard::cli {
namespace {

constexpr Seconds default_time_limit{10};

void refuse_conflicts(const SolveOptions& options) {
  const std::string target = options.target.value_or("");
  refuse_conflicting_rules(options.rules, options.target.has_value(), options.nearest);
  refuse_if(options.json && options.explain,
            "--json does not combine with --explain: a certificate is one line of JSON");
  refuse_if(options.batch && options.explain,
            "--batch does not combine with --explain: a batch prints one line a board");
  refuse_if(options.batch && options.svg,
            "--batch does not combine with --svg: a picture shows one board");
  refuse_shared_standard_input({options.file, target});
  if (const auto& svg = options.svg) {
    refuse_if(!is_standard_output(*svg) && would_replace_other_than_svg(*svg),
              *svg + ": it is no SVG picture, so --svg will not replace it");
  }
}

struct OutOfTime : std::runtime_error {
  using std::runtime_error::runtime_error;
};

using Clock = std::chrono::steady_clock;

/// Runs `search(keep_searching)` until the time is up, or until Ctrl-C.
template <class Search>
auto within_time(const SolveOptions& options, Search search) {
  const Seconds limit = options.time_limit.value_or(default_time_limit);
  const Clock::time_point start = Clock::now();
  const CtrlC ctrl_c;
  ProgressBar bar("searching");
  return search([&] {
    const double done = (Clock::now() - start) / limit;
    bar.show(done);
    return done < 1 && !CtrlC::was_pressed();
  });
}

/// Runs `flow(progress)`. Throws OutOfTime.
template <class Flow>
auto with_progress(const SolveOptions& options, Flow flow) {
  struct Watch {
    std::optional<Seconds> limit;
    Clock::time_point start = limit ? Clock::now() : Clock::time_point{};
    std::optional<ProgressBar> bar{};  // Most boards of a batch are done sooner than one is made.
  } watch{options.time_limit};
  return flow([&watch](double done) {
    if (watch.limit && Clock::now() - watch.start > *watch.limit) {
      throw OutOfTime(fmt::format("undecided: the flow did not end within the time limit of {} s",
                                  watch.limit->count()));
    }
    (watch.bar ? *watch.bar : watch.bar.emplace("solving")).show(done);
  });
}

io::Claim find_claim(const Board& board, const Rules& rules, const SolveOptions& options) {
  if (options.nearest) {
    return within_time(options,
                       [&](const KeepSearching& go_on) { return nearest(board, rules, go_on); });
  }
  return with_progress(options, [&](const Progress& progress) {
    return solve_with_progress(board, rules, progress);
  });
}

void print_count(std::optional<std::uint64_t> swaps) { print(properties::to_text(swaps) + '\n'); }

void print_count(const NearestCount& found, char separator) {
  print(fmt::format("{}{}wrong cells: {}", found.swaps, separator, found.wrong_cells));
  if (!found.exact) {
    std::string_view standing = CtrlC::was_pressed() ? "the best found before Ctrl-C;"
                                                     : "the best found in the time limit;";
    if (found.wrong_cells == found.wrong_cells_at_least) {
      standing = "fewer swaps may do, but the wrong cells are settled, since";
    }
    print(fmt::format("{}not exact: {} the lower bound is {}", separator, standing,
                      found.wrong_cells_at_least));
  }
  print("\n");
}

void print_numbers(const io::Claim& claim) {
  if (const auto* found = std::get_if<Nearest>(&claim)) {
    print_count(
        {found->moves.size(), found->wrong_cells, found->wrong_cells_at_least, found->exact}, '\n');
  } else {
    print_count(properties::swaps_in(std::get<Answer>(claim)));
  }
}

void count_only(const Board& board, const Rules& rules, const SolveOptions& options) {
  if (options.nearest) {
    const auto search = [&](const KeepSearching& go_on) {
      return count_nearest(board, rules, go_on);
    };
    print_count(within_time(options, search), options.batch ? ' ' : '\n');
  } else {
    print_count(with_progress(options, [&](const Progress& progress) {
      return count_swaps_with_progress(board, rules, progress);
    }));
  }
}

/// Prints nothing if it throws OutOfTime, or std::logic_error, which is how a board is refused.
void answer(const Board& board, const Rules& rules, const SolveOptions& options) {
  if (!options.json && !options.explain && !options.svg) {
    count_only(board, rules, options);
    return;
  }
  if (options.svg) {
    require_drawable(board, 0);  // Before a search that may take long.
  }
  const io::Claim claim = find_claim(board, rules, options);
  const std::string picture = options.svg ? draw_svg(tell(board, rules, claim)) : "";
  const bool picture_follows = options.svg && is_standard_output(*options.svg);
  if (options.svg && !picture_follows) {
    write_file(*options.svg, picture);
  }
  if (options.json) {
    io::write_certificate(rules, claim, print);
  } else {
    print_numbers(claim);
  }
  if (options.explain) {
    print_explanation(board, rules, claim);
  }
  if (picture_follows) {
    print(picture);
  }
}

Exit answer_batch(const Rules& rules, const SolveOptions& options) {
  io::Batch batch(options.file);
  const bool interactive = !is_regular_input(options.file);
  Exit status = Exit::answered;
  const auto report = [&](const std::string& message, Exit kind = Exit::bad_input) {
    complain(message);
    const char* const word = kind == Exit::undecided ? "undecided\n" : "error\n";
    print(options.json ? io::error_line(message) : word);
    status = worse(status, kind);
  };
  while (!CtrlC::was_pressed()) {
    try {
      const auto board = batch.next();
      if (!board) {
        return status;
      }
      answer(*board, rules, options);
    } catch (const io::InputError& error) {
      report(error.what());
    } catch (const std::logic_error& refusal) {
      report(batch.place() + ": " + refusal.what());
    } catch (const OutOfTime& late) {
      report(batch.place() + ": " + late.what(), Exit::undecided);
    }
    if (interactive) {
      flush_output();
    }
  }
  complain(batch.place() + ": interrupted, so no later line is answered");
  return worse(status, Exit::undecided);
}

}  // namespace

Exit run(const SolveOptions& options) {
  refuse_conflicts(options);
  std::signal(SIGXFSZ, SIG_IGN);  // Then a limit on file size is an error like a full disk.
  Rules rules = options.rules;
  if (options.target) {
    rules.target = io::read_board_file(*options.target, complain);
  }
  if (options.batch) {
    return answer_batch(rules, options);
  }
  try {
    answer(io::read_board_file(options.file, complain), rules, options);
  } catch (const std::logic_error& refusal) {
    throw io::InputError(input_name(options.file) + ": " + refusal.what());
  } catch (const OutOfTime& late) {
    complain(input_name(options.file) + ": " + late.what());
    return Exit::undecided;
  }
  return Exit::answered;
}

}  // namespace chessboard::cli
