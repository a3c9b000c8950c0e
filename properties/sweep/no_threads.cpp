#include <future>
#include <system_error>

#include <pthread.h>

#include "properties/generators/boards.hpp"
#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/self_tests/searching.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {
namespace {

/// While it lives, a new thread asks for a larger stack than any machine has.
class NoThreads {
 public:
  NoThreads() {
    pthread_getattr_default_np(&attributes_);
    pthread_attr_getstacksize(&attributes_, &usual_stack_);
    ask_for(std::size_t{1} << 62U);
  }
  ~NoThreads() {
    ask_for(usual_stack_);
    pthread_attr_destroy(&attributes_);
  }
  NoThreads(const NoThreads&) = delete;
  NoThreads& operator=(const NoThreads&) = delete;

 private:
  void ask_for(std::size_t stack) {
    pthread_attr_setstacksize(&attributes_, stack);
    pthread_setattr_default_np(&attributes_);
  }

  pthread_attr_t attributes_{};
  std::size_t usual_stack_ = 0;
};

bool can_start_a_thread() {
  try {
    std::async(std::launch::async, [] {}).get();
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

}  // namespace

std::uint64_t searches_without_threads() {
  constexpr std::uint64_t boards = 100;
  SeededChoices choices(1);
  const NoThreads no_threads;
  for (std::uint64_t count = 0; count < boards; ++count) {
    const Puzzle puzzle{uniform_board(choices, {14, 14}), {}, true};
    expect("nearest-vector",
           can_start_a_thread()
               ? broken("a thread can still be started, so this would show nothing")
               : laws::vector_search_finds(puzzle, exhaustive_nearest(puzzle.board, puzzle.rules),
                                           {.threads = 3, .batch_size = 64}),
           puzzle);
  }
  return boards;
}

}  // namespace chessboard::properties::sweep
