#include "engine/symbolic.hpp"

#include <z3++.h>

#include <stdexcept>
#include <string>

namespace chessboard::smt {

struct Session::State {
  Counting counting = Counting::adder_tree;
  z3::context context;
  std::vector<z3::expr> expressions;
  std::vector<Term> variables;
  std::uint64_t work = 0;
};

namespace {

constexpr unsigned word_bits = 64;
constexpr unsigned count_bits = 7;  // the width of the adder tree's root

// The kernel writes `Word{1}`, which leaves no room to pass a context.
Session::State* open_session = nullptr;

Handle keep(const z3::expr& expression) {
  open_session->expressions.push_back(expression);
  return Handle{open_session->expressions.size() - 1};
}

z3::expr of(Handle handle) {
  return open_session->expressions.at(static_cast<std::size_t>(handle));
}
z3::expr of(Term term) { return of(term.handle); }
z3::expr of(Formula formula) { return of(formula.handle); }

Term as_word(const z3::expr& bits) {
  return Term(keep(z3::zext(bits, word_bits - bits.get_sort().bv_size())));
}

// Each sum is one bit wider than its parts, so none overflows.
z3::expr adder_tree(const z3::expr& word, unsigned first, unsigned width) {
  if (width == 1) {
    return word.extract(first, first);
  }
  const z3::expr low = z3::zext(adder_tree(word, first, width / 2), 1);
  const z3::expr high = z3::zext(adder_tree(word, first + (width / 2), width / 2), 1);
  return low + high;
}

// Straight to propositional logic. Z3's general solver is far slower on an axis, and
// on formulas this small the SAT solver's own simplification costs more than it saves.
z3::solver make_solver(z3::context& context) {
  z3::params plain(context);
  for (const char* pass : {"elim_vars", "probing", "asymm_branch", "subsumption"}) {
    plain.set(pass, false);
  }
  const auto step = [&](const char* name) { return z3::tactic(context, name); };
  return (step("simplify") & step("ackermannize_bv") & step("simplify") & step("bit-blast") &
          z3::with(step("sat"), plain))
      .mk_solver();
}

std::uint64_t work_so_far(const z3::solver& solver) {
  const z3::stats statistics = solver.statistics();
  for (unsigned index = 0; index < statistics.size(); ++index) {
    if (statistics.key(index) == "rlimit count") {
      return statistics.is_uint(index) ? statistics.uint_value(index)
                                       : static_cast<std::uint64_t>(statistics.double_value(index));
    }
  }
  throw std::runtime_error("Z3 does not report its rlimit count");
}

}  // namespace

Term::Term(std::uint64_t value) : handle(keep(open_session->context.bv_val(value, word_bits))) {}
Formula::Formula(bool value) : handle(keep(open_session->context.bool_val(value))) {}

Term operator~(Term a) { return Term(keep(~of(a))); }
Term operator&(Term a, Term b) { return Term(keep(of(a) & of(b))); }
Term operator^(Term a, Term b) { return Term(keep(of(a) ^ of(b))); }
Term operator+(Term a, Term b) { return Term(keep(of(a) + of(b))); }
Term operator-(Term a, Term b) { return Term(keep(of(a) - of(b))); }
Term operator<<(Term a, Term b) { return Term(keep(z3::shl(of(a), of(b)))); }
Term operator>>(Term a, Term b) { return Term(keep(z3::lshr(of(a), of(b)))); }

Term select(Formula condition, Term yes, Term no) {
  return Term(keep(z3::ite(of(condition), of(yes), of(no))));
}

Term popcount(Term word) {
  if (open_session->counting == Counting::adder_tree) {
    return as_word(adder_tree(of(word), 0, word_bits));
  }
  z3::context& context = open_session->context;
  const z3::func_decl unknown =
      context.function("popcount", context.bv_sort(word_bits), context.bv_sort(count_bits));
  return as_word(unknown(of(word)));
}

// Z3's own `<` is signed.
Formula operator<(Term a, Term b) { return Formula(keep(z3::ult(of(a), of(b)))); }
Formula operator<=(Term a, Term b) { return !(b < a); }
Formula operator>(Term a, Term b) { return b < a; }
Formula operator==(Term a, Term b) { return Formula(keep(of(a) == of(b))); }
Formula operator!=(Term a, Term b) { return Formula(keep(of(a) != of(b))); }

Formula operator!(Formula a) { return Formula(keep(!of(a))); }
Formula operator&&(Formula a, Formula b) { return Formula(keep(of(a) && of(b))); }
Formula operator||(Formula a, Formula b) { return Formula(keep(of(a) || of(b))); }
Formula operator==(Formula a, Formula b) { return Formula(keep(of(a) == of(b))); }

Session::Session(Counting counting) : state_(std::make_unique<State>()) {
  if (open_session != nullptr) {
    throw std::logic_error("a Z3 context is open already");
  }
  state_->counting = counting;
  open_session = state_.get();
}

Session::~Session() { open_session = nullptr; }

Term Session::variable(std::size_t bits) {
  const std::string name = "input" + std::to_string(state_->variables.size());
  return state_->variables.emplace_back(
      as_word(state_->context.bv_const(name.c_str(), static_cast<unsigned>(bits))));
}

Search Session::search(Formula wanted, unsigned rlimit) {
  z3::solver solver = make_solver(state_->context);
  solver.set("rlimit", rlimit);
  solver.add(of(wanted));
  const z3::check_result result = solver.check();

  Search search{.work = work_so_far(solver) - state_->work};
  state_->work += search.work;
  if (result == z3::unsat) {
    search.result = Search::Result::none;
  } else if (result == z3::sat) {
    search.result = Search::Result::found;
    const z3::model model = solver.get_model();
    for (const Term variable : state_->variables) {
      search.values.push_back(model.eval(of(variable), true).get_numeral_uint64());
    }
  }
  return search;
}

}  // namespace chessboard::smt
