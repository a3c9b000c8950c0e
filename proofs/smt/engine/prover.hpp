#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "engine/harness.hpp"

namespace chessboard::smt {

/// The steps that one query may take. Unlike time, they do not depend on the machine or its load.
inline constexpr unsigned default_rlimit = 100'000'000;

/// One harness at one size.
struct Claim {
  template <class Harness>
  Claim(std::string its_name, std::string its_subject, Counting its_counting, Harness harness)
      : name(std::move(its_name)),
        subject(std::move(its_subject)),
        counting(its_counting),
        symbolic(harness),
        concrete(harness) {}

  std::string name;  ///< An invariant, or "lemma".
  std::string subject;
  Counting counting;
  std::function<void(Symbolic&)> symbolic;
  std::function<void(Concrete&)> concrete;
  unsigned rlimit = default_rlimit;
};

enum class Decision : std::uint8_t {
  proved,
  refuted,      ///< A counterexample, confirmed on plain words.
  unconfirmed,  ///< Z3 and plain words disagree, or the proof lacks a lemma or a witness.
  vacuous,      ///< No input meets the assumptions, or nothing is required.
  unknown,      ///< A query reached its `rlimit`.
};

struct Ruling {
  Decision decision = Decision::unknown;
  std::string story{};        ///< The counterexample, if there is one.
  std::size_t queries = 0;    ///< How many requirements were proved.
  std::uint64_t hardest = 0;  ///< The most steps that a query took.
};

Ruling prove(const Claim& claim);

std::string describe(Decision decision);

}  // namespace chessboard::smt
