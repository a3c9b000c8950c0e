#pragma once

#include "io/core/builder.hpp"

namespace chessboard::io {

struct Token {
  /// A word may be a number or `.name`. A key is `"name":`. A string ends with its line, at the
  /// latest, and what it holds is tokens too.
  enum Kind : std::uint8_t { end, word, sign, key, opener, closer, string_start, string_end };

  Kind kind = end;
  std::string text{};
  Place place{};
  bool touches = false;  // Nothing stands between it and the token before.
};

/// The length of the key in quotes, with its colon, that `text` starts with; else 0.
std::size_t key_length(std::string_view text);

/// Program text or prose, in any language, without its whitespace and comments.
class Tokens {
 public:
  Tokens(Source& source, Builder::Extent extent)
      : source_(&source), one_line_(extent == Builder::Extent::one_line) {}

  Token next();
  /// What is ahead, without waiting for the next line of a batch.
  std::string_view sample(std::size_t most = 256) {
    return one_line_ ? source_->line_ahead(most) : source_->ahead(most).substr(0, most);
  }
  [[nodiscard]] bool in_string() const { return quote_ != 0; }
  bool at_end() { return one_line_ ? source_->at_line_end() : source_->peek() == Source::end; }
  /// Skips whitespace and comments inside a list. Nearly always there are none.
  void skip_filler() {
    if (const int byte = source_->peek();
        (byte < '0' && byte != ',') || byte > '}' || byte == '\\') {
      skip_some_filler(true);
    }
  }

 private:
  void skip_some_filler(bool in_list);

  Source* source_;
  bool one_line_;
  char quote_ = 0;
};

}  // namespace chessboard::io
