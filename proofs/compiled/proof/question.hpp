#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/word.hpp"
#include "process/process.hpp"

namespace chessboard::compiled {

enum class Demand : std::uint8_t {
  answer,    ///< It returns exactly this.
  not_zero,  ///< It returns anything but 0.
  /// It throws. The engine stops where that begins, and only native runs go on to the answer.
  throws,
};

/// Many calls of an entry, and what each must do.
struct Inputs {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::vector<Word> bytes{};
  Diagram assumed = true;
  Demand demand = Demand::answer;
  Word answer{};
  /// As in Request.
  bool guesses_bytes = false;
};

/// Makes its variables and its Inputs. It is asked again for each state that calls can leave.
using Question = std::function<Inputs()>;

/// One of those calls.
struct Sample : Arguments {
  Demand demand = Demand::answer;
  std::int64_t answer = 0;

  [[nodiscard]] bool accepts(std::int64_t given) const {
    return demand == Demand::not_zero ? given != 0 : given == answer;
  }
};

struct Verdict {
  enum class Kind : std::uint8_t { proved, fails, undecided };
  Kind kind = Kind::proved;
  /// What it does, or why that is not known. A sentence that begins in lower case.
  std::string what{};
  std::vector<std::string> source_lines{};
  /// The call that fails, or one on which the proof stuck, after the calls that must come first.
  std::vector<Sample> calls{};
  /// The fault is undefined behaviour, which a native run may survive.
  bool is_undefined = false;
  /// The same inputs might be decided if they were put in another way.
  bool is_worth_retrying = false;
  /// The calls on which the processor has confirmed the proof.
  std::vector<Sample> examined{};

  [[nodiscard]] bool is_proved() const { return kind == Kind::proved; }
};

}  // namespace chessboard::compiled
