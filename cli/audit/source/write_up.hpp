#pragma once

// Markdown, with solutions in its code blocks.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "audit/source/source.hpp"

namespace chessboard::cli {

struct WriteUp {
  struct Block {
    /// That of its fence, or else its first.
    std::size_t line = 0;
    std::string tag;
    std::string code;
    bool is_fenced = true;
  };
  std::vector<Block> blocks;
  /// The text, with empty lines where the fenced blocks were.
  std::string outside;
};

WriteUp split_fences(std::string_view text);

/// Adds the blocks that have no fence, but are indented or stand in HTML's <pre>.
void add_unfenced_blocks(WriteUp& write_up);

/// Each block that holds a solution, with the blocks that define its helpers. A template or a call
/// counts only where there is nothing else. A block without a tag is in `file`'s language, if any.
std::vector<SolutionFile> solutions_in(const WriteUp& write_up, const SolutionFile& file);

/// Whether the code shows a sign of reading standard input, in any language.
bool reads_input(std::string_view code);

}  // namespace chessboard::cli
