#include "io/core/pack.hpp"

#include "io/core/text.hpp"

namespace chessboard::io::plain {

std::size_t pack_run(std::string_view text, std::string_view gap, std::span<Board::Word> words,
                     std::size_t count) {
  const std::size_t stride = 1 + gap.size();
  text.remove_prefix(count * stride);
  while (count < words.size() * Board::word_bits && !text.empty() && is_bit(text[0]) &&
         text.substr(1).starts_with(gap)) {
    put_cell(words, count, text[0] == '1');
    text.remove_prefix(stride);
    ++count;
  }
  return count;
}

}  // namespace chessboard::io::plain
