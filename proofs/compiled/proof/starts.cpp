#include "proof/starts.hpp"

#include <algorithm>
#include <random>

namespace chessboard::compiled {
namespace {

constexpr std::size_t most_states = 40;

Addresses common(const Addresses& few, const Addresses& many) {
  Addresses both;
  std::ranges::copy_if(few, std::inserter(both, both.end()),
                       [&](Address one) { return many.contains(one); });
  return both;
}

}  // namespace

Sample sample_of(const Inputs& inputs, const Example& example, std::optional<std::uint64_t> seed) {
  Sample sample{{inputs.rows, inputs.columns},
                inputs.demand,
                static_cast<std::int64_t>(inputs.answer.on(example))};
  std::mt19937_64 dice(seed.value_or(0));
  for (const Word& byte : inputs.bytes) {
    const std::uint64_t flips = seed ? dice() & byte.on(example, &Bit::opaque) : 0;
    sample.bytes.push_back(static_cast<std::uint8_t>(byte.on(example) ^ flips));
  }
  return sample;
}

Starts::Pointer Starts::next_for(std::size_t question) const {
  const auto runs = runs_.find(question);
  for (const Pointer& start : distinct_) {
    const auto covers = [&](const Run& run) {
      return run.start == start ||
             (run.changes_nothing && run.start->leftovers.agrees_with(start->leftovers, run.read));
    };
    if (runs == runs_.end() || std::ranges::none_of(runs->second, covers)) {
      return start;
    }
  }
  return nullptr;
}

void Starts::record(std::size_t question, const Pointer& start, const Inputs& inputs,
                    const Outcome& outcome) {
  Run run{start, addresses_read(*outcome.space)};
  note_reads(run.read);
  run.changes_nothing = !outcome.memory || !outcome.memory->has_changed_globals();
  Addresses tracked = read_;
  std::erase_if(tracked, [&](Address address) { return opaque_.contains(address); });
  std::size_t kinds = 0;
  for (Diagram rest = outcome.returned & !run.changes_nothing; !rest.never();) {
    const Example example = rest.example(kinds);
    auto [leftovers, alike, varying] = left_by(example, *outcome.memory, tracked);
    rest = rest - alike;
    if (++kinds > most_states) {
      make_opaque(common(varying, tracked));
      return;
    }
    std::ranges::copy_if(varying, std::inserter(run.varying, run.varying.end()),
                         [&](Address address) { return !read_.contains(address); });
    for (const Address address : opaque_) {
      leftovers.bytes[address] = {.opaque = 0xff};
    }
    Start reached{std::move(leftovers), start->history,
                  start->is_exact && opaque_.empty() && !has_guessed()};
    reached.history.push_back(sample_of(inputs, example));
    add_if_new(std::make_shared<const Start>(std::move(reached)));
    if (distinct_.size() > most_states) {
      make_opaque(
          common(distinct_.back()->leftovers.differences(distinct_.end()[-2]->leftovers), tracked));
      return;
    }
  }
  runs_[question].push_back(std::move(run));
}

void Starts::note_reads(const Addresses& read) {
  const std::size_t known = read_.size();
  read_.insert(read.begin(), read.end());
  if (read_.size() == known) {
    return;
  }
  for (auto& [question, runs] : runs_) {
    std::erase_if(runs, [&](const Run& run) { return !common(run.varying, read).empty(); });
  }
  for (const Pointer& reached : std::exchange(alike_, {})) {
    add_if_new(reached);
  }
}

void Starts::add_if_new(const Pointer& reached) {
  const auto is_same = [&](const Pointer& other) { return other->leftovers == reached->leftovers; };
  const auto is_alike = [&](const Pointer& other) {
    return other->leftovers.agrees_with(reached->leftovers, read_);
  };
  if (std::ranges::none_of(distinct_, is_same) && std::ranges::none_of(alike_, is_same)) {
    (std::ranges::any_of(distinct_, is_alike) ? alike_ : distinct_).push_back(reached);
  }
}

void Starts::make_opaque(const Addresses& addresses) {
  if (addresses.empty()) {
    throw TooLarge("its calls leave too many different states behind");
  }
  opaque_.insert(addresses.begin(), addresses.end());
  distinct_.resize(1);
  alike_.clear();
  runs_.clear();
}

}  // namespace chessboard::compiled
