// Code blocks that Markdown and reStructuredText mark without a fence.

#include <algorithm>

#include "audit/source/write_up.hpp"

namespace chessboard::cli {
namespace {

bool is_indented(std::string_view line) {
  return line.starts_with("   ") || line.starts_with('\t');
}

/// Source code saved as text has indented parts too, but also code at its margin.
bool is_code_at_margin(std::string_view line) {
  return line.starts_with("class ") || line.starts_with("def ") || line.starts_with('}') ||
         (!is_indented(line) && trimmed(line).ends_with('{'));
}

/// Unlike a sentence in a list, which may be indented and name the function.
bool opens_a_body(std::string_view line) {
  const std::string_view code = trimmed(line.substr(0, std::min(line.find('#'), line.find("//"))));
  return code.ends_with('{') || (code.starts_with("def ") && contains(code, ":"));
}

std::string without_html(std::string code) {
  for (const std::string_view tag : {"<pre", "</pre", "<code", "</code", "<span", "</span"}) {
    for (std::size_t at = 0; (at = code.find(tag, at)) != std::string::npos;) {
      code.erase(at, std::min(code.find_first_of(">\n", at), code.size()) - at + 1);
    }
  }
  code = replaced(replaced(code, "&lt;", "<"), "&gt;", ">");
  return replaced(replaced(replaced(code, "&quot;", "\""), "&#39;", "'"), "&amp;", "&");
}

}  // namespace

void add_unfenced_blocks(WriteUp& write_up) {
  const std::vector<std::string_view> lines = lines_of(write_up.outside);
  if (write_up.blocks.empty() && !contains(write_up.outside, "</pre>") &&
      std::ranges::any_of(lines, is_code_at_margin)) {
    return;
  }
  for (auto first = lines.begin(); first != lines.end();) {
    const bool is_html = trimmed(*first).starts_with("<pre");
    auto end = std::find_if(first, lines.end(), [&](std::string_view line) {
      return is_html ? contains(line, "</pre>") : !is_indented(line) && !trimmed(line).empty();
    });
    if (end == first || trimmed(*first).empty() || (is_html && end != lines.end())) {
      end = is_html ? end + 1 : first + 1;
    }
    const std::string code = std::string(first->begin(), (end - 1)->end()) + "\n";
    const std::string plain = is_html ? without_html(code) : code;
    if ((is_html || is_indented(*first)) && std::ranges::any_of(lines_of(plain), opens_a_body)) {
      const auto line = static_cast<std::size_t>(first - lines.begin()) + 1;
      write_up.blocks.push_back({.line = line, .tag = "", .code = plain, .is_fenced = false});
    }
    first = end;
  }
  std::ranges::sort(write_up.blocks, {}, &WriteUp::Block::line);
}

}  // namespace chessboard::cli
