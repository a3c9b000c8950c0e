// Calls a C++ solution; languages.hpp describes the protocol. Nearly everything stands above the
// solution, out of reach of its macros. The linker's --wrap=main leaves its own main uncalled.

#include <cstdio>
#include <cstdlib>
#include <type_traits>
#include <vector>

namespace chessboard_audit {

constexpr int max_side = 30;
std::FILE* answers = nullptr;

[[noreturn]] void refuse(const char* reason) {
  std::fprintf(answers, "refuse %s\n", reason);
  std::fflush(answers);
  std::_Exit(0);
}

struct Grid {
  int rows;
  int columns;
  const char* digits;
};

template <class Cell>
struct Vectors {
  std::vector<std::vector<Cell>> value;

  [[gnu::no_sanitize("address", "undefined")]] explicit Vectors(Grid grid) : value(grid.rows) {
    for (auto& row : value) {
      row = std::vector<Cell>(grid.digits, grid.digits + grid.columns);
      grid.digits += grid.columns;
    }
  }
};

/// Becomes `int**`, or `int[][width]` of whichever width the solution declares.
class Arrays {
 public:
  explicit Arrays(Grid grid) : grid_(grid) {}
  Arrays(const Arrays&) = delete;
  ~Arrays() { std::free(cells_); }

  template <class Cell, std::size_t width>
  using Rows = Cell (*)[width];

  template <class Cell, std::size_t width>
  operator Rows<Cell, width>() {
    if (width < max_side) {
      refuse("its arrays have fewer than 30 columns, and the boards have up to 30");
    }
    return reinterpret_cast<Rows<Cell, width>>(fill<std::remove_const_t<Cell>>(width));
  }
  operator int**() {
    int* const cells = fill<int>(grid_.columns);
    for (int row = 0; row < grid_.rows; ++row) {
      starts_[row] = cells + row * grid_.columns;
    }
    return starts_;
  }

  Arrays& value = *this;

 private:
  template <class Cell>
  Cell* fill(std::size_t width) {
    cells_ = std::calloc(grid_.rows * width, sizeof(Cell));
    Cell* const cells = static_cast<Cell*>(cells_);
    for (int row = 0; row < grid_.rows; ++row) {
      for (int column = 0; column < grid_.columns; ++column) {
        cells[row * width + column] = grid_.digits[row * grid_.columns + column];
      }
    }
    return cells;
  }

  Grid grid_;
  void* cells_ = nullptr;
  int* starts_[max_side] = {};
};

struct Answer {
  enum { truth, integer, fraction } kind;
  long long as_integer;
  double as_fraction;

  template <class Result>
  Answer(Result result) : kind(std::is_same_v<Result, bool> ? truth : integer), as_integer(0), as_fraction(0) {
    if constexpr (std::is_integral_v<Result>) {
      as_integer = static_cast<long long>(result);
    } else {
      kind = fraction;
      as_fraction = static_cast<double>(result);
    }
  }

  void print() const {
    if (kind == truth) {
      std::fputs(as_integer != 0 ? "true\n" : "false\n", answers);
    } else if (kind == integer) {
      std::fprintf(answers, "%lld\n", as_integer);
    } else {
      std::fprintf(answers, "%.17g\n", as_fraction);
    }
  }

  /// What is no whole number becomes one that is never right.
  long long number() const {
    if (kind == fraction && as_fraction > -2 && as_fraction < 1e6 &&
        as_fraction == static_cast<int>(as_fraction)) {
      return static_cast<int>(as_fraction);
    }
    return kind == integer ? as_integer : -2;
  }
};

/// Passes the boards in the first of these forms that the solution takes.
template <class Form, class... Others, class Call>
Answer ask(Call call, Grid grid) {
  using Value = decltype(Form::value)&;
  if constexpr (!AUDIT_PAIRS && std::is_invocable_v<Call, Value>) {
    Form board(grid);
    return call(board.value);
  } else if constexpr (AUDIT_PAIRS && std::is_invocable_v<Call, int&, int&, Value, Value>) {
    Form from(grid);
    Form to({grid.rows, grid.columns, grid.digits + grid.rows * grid.columns});
    return call(grid.rows, grid.columns, from.value, to.value);
  } else if constexpr (sizeof...(Others) > 0) {
    return ask<Others...>(call, grid);
  } else {
    refuse(AUDIT_PAIRS ? "it must take (N, M, A, B), with A and B as vector<vector<int>>, "
                         "int[][WIDTH] or int**"
                       : "it must take one vector<vector<int>>");
  }
}

template <class Call>
Answer ask_in_any_form(Call call, Grid grid) {
  return ask<Vectors<int>, Vectors<long long>, Vectors<long>, Vectors<bool>,
             std::conditional_t<AUDIT_PAIRS, Arrays, Vectors<int>>>(call, grid);
}

template <class Call>
[[gnu::no_sanitize("address", "undefined")]] void serve(Call call) {
  std::FILE* const questions = fdopen(4, "r");
  answers = fdopen(3, "w");
  std::fputs("ready\n", answers);
  std::fflush(answers);
  static char digits[2 * max_side * max_side + 2];
  Grid grid{0, 0, digits};
  while (std::fscanf(questions, "%d %d ", &grid.rows, &grid.columns) == 2 &&
         std::fgets(digits, sizeof digits, questions) != nullptr) {
    for (char* digit = digits; *digit != '\n'; ++digit) {
      *digit -= '0';
    }
    ask_in_any_form(call, grid).print();
    std::fflush(answers);
  }
  std::_Exit(0);
}

template <class Call>
long long answer_to(Call call, std::size_t rows, std::size_t columns, const char* cells) {
  return ask_in_any_form(call, {static_cast<int>(rows), static_cast<int>(columns), cells}).number();
}

/// On the heap, since solutions hold large arrays.
template <class Owner>
struct Fresh {
  Owner* chessboard_audit_instance = new Owner();
  ~Fresh() { delete chessboard_audit_instance; }
};

}  // namespace chessboard_audit

// A judge supplies the whole standard library. Few solutions need more than these headers, which
// compile in a fraction of the time. AUDIT_LIBRARY stands where the file includes <bits/stdc++.h>.
#ifdef AUDIT_COMMON_HEADERS
#define AUDIT_LIBRARY <vector>
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
using namespace std;
#else
#define AUDIT_LIBRARY <bits/stdc++.h>
#endif

#ifdef AUDIT_ALL_HEADERS
#include AUDIT_LIBRARY
using namespace std;
#endif

// Debug output to these would cost a system call for each `<<`.
#ifdef _GLIBCXX_IOSTREAM
static const bool chessboard_audit_silence =
    (std::cout.rdbuf(nullptr), std::cerr.rdbuf(nullptr), std::clog.rdbuf(nullptr), true);
#endif

#include "solution.cpp"
// Before this word, the compiler knows a class that lacks its semicolon for what it is.
struct chessboard_audit_end;

#define AUDIT_METHOD(Owner, name) \
  chessboard_audit::Fresh<struct Owner>().chessboard_audit_instance->name

static constexpr auto chessboard_audit_call =
    [](auto&... audit_arguments) -> decltype(AUDIT_CALL(audit_arguments...)) {
  return AUDIT_CALL(audit_arguments...);
};

extern "C" void __wrap_main() { chessboard_audit::serve(chessboard_audit_call); }

// What the prover calls in place of that.
extern "C" __attribute__((visibility("default"))) auto chessboard_audit_entry(
    std::size_t audit_rows, std::size_t audit_columns, const char* audit_cells) {
  return chessboard_audit::answer_to(chessboard_audit_call, audit_rows, audit_columns, audit_cells);
}
