#include "nearest/lanes.hpp"

#include <algorithm>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nearest/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chessboard::search::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Lanes hold agreement, which is right cells less wrong ones. Against the chessboard that starts
// with 0, a line adds its lean at an even place and takes it away at an odd one.
template <class Lane>
class Scan {
  using D = hn::CappedTag<Lane, Block<Lane>::lanes>;
  using V = hn::Vec<D>;
  static constexpr D d{};

 public:
  Scan(const Problem& problem, const Profile& profile, Tables<Lane>& tables, Score to_beat)
      : problem_(&problem), profile_(&profile), tables_(&tables), to_beat_(to_beat) {}

  std::optional<Hit> run(const Batch& batch, const std::vector<Word>& inner) {
    const std::size_t lines = profile_->lines.size();
    Lane* const outer_part = tables_->outer_part.data();
    Block<Lane>* const leans = tables_->leans.data();
    swaps_ = static_cast<std::uint64_t>(std::popcount(batch.inner.first));
    Word outer = batch.outer.first;
    for (std::size_t done = 0; done < batch.outer.count; ++done, outer = next_subset(outer)) {
      for (std::size_t line = 0; line < lines; ++line) {
        const LineProfile& entry = profile_->lines[line];
        const auto mended = static_cast<std::int64_t>(hwy::PopCount(entry.outer & outer));
        outer_part[line] =
            static_cast<Lane>(entry.lean + (4 * (mended - static_cast<std::int64_t>(swaps_))));
      }
      for (std::size_t first = 0; first < batch.inner.count; first += hn::Lanes(d)) {
        const Block<Lane>* parts = &tables_->inner_part[first / Block<Lane>::lanes * lines];
        // Most colourings fall short even if every line may stand where it likes.
        const V at_most = sum(0, lines, [&](std::size_t line) HWY_ATTR {
          const V whole = hn::Add(hn::Load(d, parts[line].data() + (first % Block<Lane>::lanes)),
                                  hn::Set(d, outer_part[line]));
          hn::Store(whole, d, leans[line].data());
          return hn::Abs(whole);
        });
        if (has_a_chance(at_most)) {
          score_exactly(&inner[first], outer);
        }
      }
    }
    return hit_;
  }

 private:
  template <class Number>
  static V all(Number value) {
    return hn::Set(d, static_cast<Lane>(value));
  }
  static V count(hn::Mask<D> mask) { return hn::VecFromMask(d, mask); }  // -1 for each
  [[nodiscard]] V lean(std::size_t line) const { return hn::Load(d, tables_->leans[line].data()); }

  // What it takes to beat `to_beat_`: more agreement, or as much in fewer swaps of `many`.
  [[nodiscard]] CHESSBOARD_WRAPS std::int64_t agreement() const {
    return static_cast<std::int64_t>(problem_->cells() - (2 * to_beat_.wrong_cells));
  }
  [[nodiscard]] CHESSBOARD_WRAPS std::int64_t swaps_left() const {
    return static_cast<std::int64_t>(to_beat_.swaps - swaps_);
  }

  [[nodiscard]] HWY_INLINE bool has_a_chance(V at_most) const {
    return !hn::AllTrue(d, hn::Lt(at_most, all(agreement() + (swaps_left() > 0 ? 0 : 1))));
  }

  template <class Term>
  [[nodiscard]] HWY_INLINE V sum(std::size_t begin, std::size_t end, Term term) const {
    V total = hn::Zero(d);
    HWY_UNROLL(4)
    for (std::size_t line = begin; line < end; ++line) {
      if constexpr (sizeof(Lane) == sizeof(std::int32_t)) {
        total = hn::Add(total, hn::Mul(term(line), all(profile_->copies[line])));
      } else {
        total = hn::Add(total, term(line));
      }
    }
    return total;
  }

  [[nodiscard]] HWY_INLINE V count_below(std::size_t begin, std::size_t end, V limit) const {
    return hn::Neg(sum(
        begin, end, [&](std::size_t line) HWY_ATTR { return count(hn::Lt(lean(line), limit)); }));
  }
  [[nodiscard]] HWY_INLINE V count_above(std::size_t begin, std::size_t end, V limit) const {
    return hn::Neg(sum(
        begin, end, [&](std::size_t line) HWY_ATTR { return count(hn::Gt(lean(line), limit)); }));
  }

  // The lean of the free line that has `rank` others below it, by bisection.
  [[nodiscard]] HWY_INLINE V level_at(std::size_t rank) const {
    const std::size_t length = problem_->many.length();
    V level = hn::Neg(all(length));
    for (std::size_t step = 2 * std::bit_floor(length); step >= 2; step /= 2) {
      const V raised = hn::Add(level, all(step));
      const auto too_high = hn::Gt(count_below(0, profile_->odd_end, raised), all(rank));
      level = hn::IfThenElse(too_high, level, raised);
    }
    return level;
  }
  [[nodiscard]] HWY_INLINE V distance_from(V level) const {
    return sum(0, profile_->odd_end,
               [&](std::size_t line) HWY_ATTR { return hn::Abs(hn::Sub(lean(line), level)); });
  }

  // The chessboard that starts with 0 wants the leans below some level at the odd places, the other
  // at the even places. Where the two counts of places are within one, a median serves both.
  HWY_NOINLINE void score_exactly(const Word* inner, Word outer) {
    const std::size_t even_places = problem_->many.even_places();
    const std::size_t odd_places = problem_->many.odd_places();
    const std::size_t fewer = std::min(even_places, odd_places);
    const bool shared = even_places + odd_places <= (2 * fewer) + 1;
    const V zero_level = level_at(shared ? fewer : odd_places);
    const V one_level = shared ? zero_level : level_at(even_places);
    const V zero_distance = distance_from(zero_level);
    const V one_distance = shared ? zero_distance : distance_from(one_level);

    const std::size_t evens = profile_->even_end;
    const std::size_t odds = profile_->odd_end;
    const V fixed =
        sum(odds, profile_->lines.size(), [&](std::size_t line) HWY_ATTR { return lean(line); });
    const V surplus = hn::Sub(all(even_places), all(odd_places));
    const V zero = hn::Add(zero_distance, hn::Add(fixed, hn::Mul(zero_level, surplus)));
    const V one = hn::Sub(one_distance, hn::Add(fixed, hn::Mul(one_level, surplus)));
    const V best = hn::Max(zero, one);
    if (!has_a_chance(best)) {
      return;
    }

    // Lines at the level stay if they can, so the swaps are the larger count that must cross.
    const V zero_swaps =
        hn::Max(count_below(0, evens, zero_level), count_above(evens, odds, zero_level));
    const V one_swaps =
        hn::Max(count_above(0, evens, one_level), count_below(evens, odds, one_level));
    const V best_swaps = hn::Min(hn::IfThenElse(hn::Eq(zero, best), zero_swaps, all(fewer)),
                                 hn::IfThenElse(hn::Eq(one, best), one_swaps, all(fewer)));
    keep_best(best, best_swaps, inner, outer);
  }

  HWY_INLINE void keep_best(V best, V best_swaps, const Word* inner, Word outer) {
    const V needed = all(agreement());
    const auto shorter = hn::And(hn::Eq(best, needed), hn::Lt(best_swaps, all(swaps_left())));
    if (hn::AllFalse(d, hn::Or(hn::Gt(best, needed), shorter))) {
      return;
    }
    Block<Lane> agreements{};
    Block<Lane> swaps{};
    hn::Store(best, d, agreements.data());
    hn::Store(best_swaps, d, swaps.data());
    for (std::size_t lane = 0; lane < hn::Lanes(d); ++lane) {
      const Score score{(problem_->cells() - static_cast<std::uint64_t>(agreements[lane])) / 2,
                        swaps_ + static_cast<std::uint64_t>(swaps[lane])};
      if (score < to_beat_) {
        to_beat_ = score;
        hit_ = Hit{score, inner[lane], outer};
      }
    }
  }

  const Problem* problem_;
  const Profile* profile_;
  Tables<Lane>* tables_;
  Score to_beat_;
  std::uint64_t swaps_ = 0;  // of `few`, the same throughout a batch
  std::optional<Hit> hit_;
};

std::optional<Hit> scan_on_target(const Problem& problem, const Profile& profile,
                                  const Batch& batch, Score to_beat, Workspace& workspace) {
  const std::vector<Word>& inner = workspace.inner_subsets;
  return profile.wide ? Scan(problem, profile, workspace.wide, to_beat).run(batch, inner)
                      : Scan(problem, profile, workspace.narrow, to_beat).run(batch, inner);
}

}  // namespace
}  // namespace chessboard::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chessboard::search {
namespace {

// Spare lanes repeat the last subset, which cannot beat itself.
template <class Lane>
void fill_tables(const Profile& profile, Subsets subsets, std::vector<Word>& inner,
                 Tables<Lane>& tables) {
  constexpr std::size_t lanes = Block<Lane>::lanes;
  const std::size_t lines = profile.lines.size();
  const std::size_t blocks = (subsets.count + lanes - 1) / lanes;
  inner.assign(1, subsets.first);
  while (inner.size() < blocks * lanes) {
    inner.push_back(inner.size() < subsets.count ? next_subset(inner.back()) : inner.back());
  }
  tables.inner_part.resize(blocks * lines);
  tables.outer_part.resize(lines);
  tables.leans.resize(lines);
  for (std::size_t entry = 0; entry < blocks * lines; ++entry) {
    const Word wrong = profile.lines[entry % lines].inner;
    const Word* const moved = &inner[entry / lines * lanes];
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      tables.inner_part[entry][lane] = static_cast<Lane>(4 * std::popcount(wrong & moved[lane]));
    }
  }
}

}  // namespace

HWY_EXPORT(scan_on_target);

std::optional<Hit> scan(const Problem& problem, const Profile& profile, const Batch& batch,
                        Score to_beat, Workspace& workspace) {
  if (workspace.tabled != batch.inner) {
    if (profile.wide) {
      fill_tables(profile, batch.inner, workspace.inner_subsets, workspace.wide);
    } else {
      fill_tables(profile, batch.inner, workspace.inner_subsets, workspace.narrow);
    }
    workspace.tabled = batch.inner;
  }
  return HWY_DYNAMIC_DISPATCH(scan_on_target)(problem, profile, batch, to_beat, workspace);
}

}  // namespace chessboard::search
#endif
