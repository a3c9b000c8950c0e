#pragma once

// A 64-bit word whose value Z3 chooses. Code that is a template over its word type runs on `Term`
// unchanged and leaves a formula behind. Only symbolic.cpp sees Z3's own header.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace chessboard::smt {

/// A place in the list of expressions of the open `Session`, and valid as long as that is.
enum class Handle : std::size_t {};

/// Stands for a `std::uint64_t`.
struct Term {
  Term(std::uint64_t value);
  explicit Term(Handle made) : handle(made) {}
  Handle handle;
};

/// Stands for a `bool`, but does not convert to one: code that branches on it does not compile.
struct Formula {
  Formula(bool value);
  explicit Formula(Handle made) : handle(made) {}
  Handle handle;
};

Term operator~(Term a);
Term operator&(Term a, Term b);
Term operator^(Term a, Term b);
Term operator+(Term a, Term b);
Term operator-(Term a, Term b);
Term operator<<(Term a, Term b);
Term operator>>(Term a, Term b);
Term select(Formula condition, Term yes, Term no);
Term popcount(Term word);

Formula operator==(Term a, Term b);
Formula operator!=(Term a, Term b);
Formula operator<(Term a, Term b);
Formula operator<=(Term a, Term b);
Formula operator>(Term a, Term b);

Formula operator!(Formula a);
Formula operator&&(Formula a, Formula b);
Formula operator||(Formula a, Formula b);
Formula operator==(Formula a, Formula b);

/// `select` on plain words, so that a harness runs on either kind.
constexpr std::uint64_t select(bool condition, std::uint64_t yes, std::uint64_t no) {
  return condition ? yes : no;
}

/// `bool` or `Formula`.
template <class Word>
using Truth = decltype(Word{0} == Word{0});

/// What `popcount` means. A proof about an unknown function holds for the real one too, and is far
/// shorter; but a counterexample may be an artefact.
enum class Counting : std::uint8_t { adder_tree, uninterpreted };

struct Search {
  enum class Result : std::uint8_t { found, none, unknown };
  Result result = Result::unknown;
  std::vector<std::uint64_t> values{};  ///< If found: of each variable, in the order of creation.
  std::uint64_t work = 0;               ///< In the units of `rlimit`.
};

/// A Z3 context, to which all terms belong while it lives. One may be open at a time. Every claim
/// gets its own, so the work that a query takes does not depend on which claims ran before it.
class Session {
 public:
  explicit Session(Counting counting);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// Any word below 2^bits, for 1 to 64 bits.
  Term variable(std::size_t bits);
  /// Looks for values that make `wanted` true, and gives up after `rlimit` steps.
  Search search(Formula wanted, unsigned rlimit);

  struct State;

 private:
  std::unique_ptr<State> state_;
};

}  // namespace chessboard::smt
