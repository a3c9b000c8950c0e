#pragma once

// What `solve` and `check` both refuse, with std::invalid_argument, before they read a board.

#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>

#include <chessboard/rules.hpp>

namespace chessboard::cli {

inline void refuse_if(bool refused, const std::string& reason) {
  if (refused) {
    throw std::invalid_argument(reason);
  }
}

/// The library's reason, after the flags that ask for these rules.
void refuse_conflicting_rules(Rules rules, bool has_target, bool nearest);
void refuse_shared_standard_input(std::initializer_list<std::string_view> paths);

}  // namespace chessboard::cli
