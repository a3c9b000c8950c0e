#pragma once

#include <array>

#include "io/forms/tokens.hpp"

namespace chessboard::io {

/// Follows the brackets, calls and operators around a board. Text is never evaluated, so whatever
/// acts on the board, and is not known to leave it as it is, is a change.
class Expression {
 public:
  explicit Expression(Tokens& tokens) : tokens_(&tokens) {}

  /// Takes each token outside the board. `may_assign`: a statement here could change its variable.
  void add(const Token& token, bool may_assign);
  /// Stands for all the tokens of the board.
  void add_board(const Token& opener, Place end);

  /// The token that came `distance` before the last.
  [[nodiscard]] const Token& last(std::size_t distance = 0) const {
    return recent_[(count_ - 1 - distance) % recent_.size()];
  }
  /// How many brackets and strings are open.
  [[nodiscard]] std::size_t depth() const { return frames_.size() - 1; }
  /// The last key of the innermost record, without its quotes.
  [[nodiscard]] const std::string& key() const { return frames_.back().key; }
  /// From the `[2][3] =` of a C declaration, if the last tokens are that.
  [[nodiscard]] std::optional<Declared> declared_size() const;
  [[nodiscard]] const std::optional<Token>& change() const { return change_; }

 private:
  /// An open bracket or string.
  struct Frame {
    char opener = 0;
    std::string key{};
    std::optional<Token> change{};  // What would change a board that stood in it.
    bool passes_value = false;      // As `array(` does, but neither `solve(` nor a record.
    bool holds_board = false;
  };

  [[nodiscard]] bool is_named(const Token& opener) const;
  [[nodiscard]] std::optional<Token> change_before(const Token& opener) const;
  [[nodiscard]] bool acts_on_value(const Token& token) const;
  [[nodiscard]] bool acts_on_variable(const Token& token) const;
  void open(const Token& opener, bool holds_board);
  void close(const Token& closer);

  Tokens* tokens_;
  std::vector<Frame> frames_{Frame{}};
  std::array<Token, 8> recent_;
  std::size_t count_ = 0;
  std::string variable_;
  std::pair<std::uint64_t, std::size_t> assertion_;  // The line and depth of the last one.
  std::optional<std::uint64_t> value_end_;  // The line, if the board's value has just ended.
  std::optional<Token> change_;
};

}  // namespace chessboard::io
