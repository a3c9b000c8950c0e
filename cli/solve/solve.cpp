#include "solve/solve.hpp"

#include <chrono>
#include <csignal>
#include <stdexcept>

#include <fmt/format.h>
#include <chessboard/nearest.hpp>
#include <chessboard/solve.hpp>

#include "io/certificate/certificate.hpp"
#include "io/read.hpp"
#include "refusals.hpp"
#include "show/story.hpp"
#include "show/svg.hpp"
#include "show/text.hpp"
#include "system/files.hpp"
#include "system/output.hpp"
#include "system/progress_bar.hpp"

namespace chessboard::cli {
namespace {

constexpr Seconds default_time_limit{10};

void refuse_conflicts(const SolveOptions& options) {
  const std::string target = options.target.value_or("");
  refuse_conflicting_rules(options.rules, options.target.has_value(), options.nearest);
  refuse_if(options.time_limit && !options.nearest,
            "--time-limit needs --nearest: no other question takes a search");
  refuse_if(options.json && options.explain,
            "--json does not combine with --explain: a certificate is one line of JSON");
  refuse_if(options.batch && options.explain,
            "--batch does not combine with --explain: a batch prints one line a board");
  refuse_if(options.batch && options.svg,
            "--batch does not combine with --svg: a picture shows one board");
  refuse_shared_standard_input({options.file, target});
  if (const auto& svg = options.svg) {
    refuse_if(would_overwrite(*svg, options.file) || would_overwrite(*svg, target),
              *svg + ": the picture would overwrite the board that it shows");
  }
}

io::Claim find_claim(const Board& board, const Rules& rules, const SolveOptions& options) {
  if (!options.nearest) {
    return solve(board, rules);
  }
  const Seconds limit = options.time_limit.value_or(default_time_limit);
  const auto start = std::chrono::steady_clock::now();
  ProgressBar bar("searching");
  return nearest(board, rules, [&] {
    const double done = (std::chrono::steady_clock::now() - start) / limit;
    bar.show(done);
    return done < 1;
  });
}

void print_count(std::optional<std::uint64_t> swaps) {
  print(swaps ? std::to_string(*swaps) + '\n' : "-1\n");
}

void print_numbers(const io::Claim& claim, char separator) {
  if (const auto* nearest = std::get_if<Nearest>(&claim)) {
    print(
        fmt::format("{}{}wrong cells: {}", nearest->moves.size(), separator, nearest->wrong_cells));
    if (!nearest->exact) {
      const std::string_view standing =
          nearest->wrong_cells == nearest->wrong_cells_at_least
              ? "fewer swaps may do, but the wrong cells are settled, since"
              : "the best found in the time limit;";
      print(fmt::format("{}not exact: {} the lower bound is {}", separator, standing,
                        nearest->wrong_cells_at_least));
    }
    print("\n");
  } else if (const auto* solution = std::get_if<Solution>(&std::get<Answer>(claim))) {
    print_count(solution->moves.size());
  } else {
    print_count(std::nullopt);
  }
}

/// Prints nothing if it throws std::logic_error, which is how a board is refused.
void answer(const Board& board, const Rules& rules, const SolveOptions& options) {
  if (!options.nearest && !options.json && !options.explain && !options.svg) {
    print_count(count_swaps(board, rules));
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
    print_numbers(claim, options.batch ? ' ' : '\n');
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
  const auto report = [&](const std::string& message) {
    complain(message);
    print(options.json ? io::error_line(message) : "error\n");
    status = Exit::bad_input;
  };
  while (true) {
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
    }
    if (interactive) {
      flush_output();
    }
  }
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
  }
  return Exit::answered;
}

}  // namespace chessboard::cli
