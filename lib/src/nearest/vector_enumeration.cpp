#include "nearest/vector_enumeration.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cassert>
#include <utility>
#ifdef __STDCPP_THREADS__  // WebAssembly has none.
#include <future>
#include <thread>
#endif

#include "nearest/reply.hpp"

namespace chessboard::search {
namespace {

constexpr std::uint64_t batches_in_step = 16;
// Less work than this is over before a thread has started.
constexpr std::uint64_t batches_worth_threads = 4;
// A table of this many lanes stays in the first-level cache.
constexpr std::size_t table_lanes = 8192;
constexpr std::uint64_t lanes_in_unit_of_work = 16;

// Takes up to `most` subsets of `members` things, and leaves `next` after them.
Subsets take(Word& next, std::size_t members, std::uint64_t most) {
  Subsets taken{.first = next, .count = 0};
  for (; taken.count < most && (next >> members) == 0; next = next_subset(next)) {
    ++taken.count;
  }
  return taken;
}

std::size_t block_lanes(const Profile& profile) {
  return profile.wide ? Block<std::int32_t>::lanes : Block<std::int16_t>::lanes;
}

}  // namespace

// Where a colouring at k swaps has an inverse, that one is as good and takes outer - k swaps.
VectorEnumeration::VectorEnumeration(const Problem& problem, Profile profile, Sharing sharing)
    : problem_(&problem),
      profile_(std::move(profile)),
      sharing_(sharing),
      most_swaps_(profile_.outer.size() / (problem.few.can_invert() ? 2 : 1)) {
  assert(problem.few.colourings() > 1);
}

bool VectorEnumeration::step(Candidate& best, Budget& budget) {
  std::vector<Batch> batches;
  std::uint64_t size = 0;
  while (swaps_ <= most_swaps_ && size < batches_in_step * sharing_.batch_size) {
    batches.push_back(take_batch());
    size += size_of(batches.back().inner.count, batches.back().outer.count);
  }
  std::size_t threads = 1;
#ifdef __STDCPP_THREADS__
  if (size >= batches_worth_threads * sharing_.batch_size) {
    if (sharing_.threads == 0) {
      sharing_.threads = std::max(1U, std::thread::hardware_concurrency());
    }
    threads = std::min(sharing_.threads, batches.size());
  }
#endif

  std::optional<Hit> winner;
  for (const std::optional<Hit>& hit : scan_all(batches, best.score, threads)) {
    if (hit && (!winner || hit->score < winner->score)) {
      winner = hit;
    }
  }
  if (winner) {
    best = complete(*problem_, colouring_of(*winner));
    assert(best.score == winner->score);
    budget.spend(reply_work(problem_->many));
  }
  budget.spend(size / lanes_in_unit_of_work);
  return swaps_ <= most_swaps_;
}

std::uint64_t VectorEnumeration::size_of(std::size_t inner, std::size_t outer) const {
  return std::uint64_t{profile_.lines.size()} * std::max(inner, block_lanes(profile_)) * outer;
}

// One run of inner subsets meets every outer subset before the next run starts.
Batch VectorEnumeration::take_batch() {
  const std::size_t run =
      std::max(block_lanes(profile_), std::bit_floor(table_lanes / profile_.lines.size()));
  Word after_inner = inner_;
  const Subsets inner = take(after_inner, profile_.inner.size(), run);
  const Subsets outer =
      take(outer_, profile_.outer.size(), 1 + (sharing_.batch_size / size_of(inner.count, 1)));
  if ((outer_ >> profile_.outer.size()) != 0) {
    inner_ = after_inner;
    if ((inner_ >> profile_.inner.size()) != 0) {
      ++swaps_;
      inner_ = (Word{1} << swaps_) - 1;
    }
    outer_ = (Word{1} << swaps_) - 1;
  }
  return {.inner = inner, .outer = outer};
}

// A thread prunes only by what it found in earlier batches, so the first of the best is never lost.
std::vector<std::optional<Hit>> VectorEnumeration::scan_all(const std::vector<Batch>& batches,
                                                            Score to_beat, std::size_t threads) {
  workspaces_.resize(std::max(workspaces_.size(), threads));
  std::vector<std::optional<Hit>> hits(batches.size());
  // Each starts on a batch of its own, so that tests see their hits merged even on one core.
  std::atomic<std::size_t> next = threads;
  const auto work = [&](std::size_t thread) {
    Score least = to_beat;
    for (std::size_t index = thread; index < batches.size(); index = next++) {
      hits[index] = scan(*problem_, profile_, batches[index], least, workspaces_[thread]);
      least = hits[index] ? hits[index]->score : least;
    }
  };
#ifdef __STDCPP_THREADS__
  // A future hands on what its thread throws, and is deferred if no thread can be had.
  std::vector<std::future<void>> others;
  for (std::size_t thread = 1; thread < threads; ++thread) {
    others.push_back(std::async(std::launch::async | std::launch::deferred, work, thread));
  }
#endif
  work(0);
#ifdef __STDCPP_THREADS__
  for (std::future<void>& other : others) {
    other.get();
  }
#endif
  return hits;
}

Colouring VectorEnumeration::colouring_of(const Hit& hit) const {
  Colouring colouring = problem_->few.unmoved();
  const auto move = [&](Word subset, const std::vector<std::size_t>& lines) {
    for (; subset != 0; subset &= subset - 1) {
      recolour(colouring, lines[static_cast<std::size_t>(std::countr_zero(subset))]);
    }
  };
  move(hit.inner, profile_.inner);
  move(hit.outer, profile_.outer);
  return colouring;
}

}  // namespace chessboard::search
