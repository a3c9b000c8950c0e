#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "nearest/budget.hpp"
#include "nearest/lanes.hpp"
#include "nearest/profile.hpp"
#include "nearest/side.hpp"

namespace chessboard::search {

/// How the enumeration shares out its work. Its outcome depends on neither.
struct Sharing {
  /// 0 is as many as the machine has.
  std::size_t threads = 0;
  /// The size of a batch, in lines times colourings. A step is 16 times as much.
  std::uint64_t batch_size = std::uint64_t{1} << 22U;
};

/// ScalarEnumeration on vectors and threads. It takes colourings in order of their swaps, and keeps
/// the first of the best. `problem.few` must have more than one colouring.
class VectorEnumeration {
 public:
  VectorEnumeration(const Problem& problem, Profile profile, Sharing sharing);

  /// Tries the next batches, and keeps what beats `best`. False if they were the last.
  bool step(Candidate& best, Budget& budget);

 private:
  Batch take_batch();
  [[nodiscard]] std::uint64_t size_of(std::size_t inner, std::size_t outer) const;
  std::vector<std::optional<Hit>> scan_all(const std::vector<Batch>& batches, Score to_beat,
                                           std::size_t threads);
  [[nodiscard]] Colouring colouring_of(const Hit& hit) const;

  const Problem* problem_;
  Profile profile_;
  Sharing sharing_;
  std::vector<Workspace> workspaces_;
  std::size_t most_swaps_;

  // Where the next batch starts.
  std::size_t swaps_ = 0;
  Word inner_ = 0;
  Word outer_ = 0;
};

}  // namespace chessboard::search
