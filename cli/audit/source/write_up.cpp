#include "audit/source/write_up.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

namespace chessboard::cli {
namespace {

/// How many characters of quotation marks, list marks and indentation a line starts with.
std::size_t margin_of(std::string_view line) {
  return std::min(line.find_first_not_of(" \t>-*.0123456789"), line.size());
}

const Language* language_of(const WriteUp::Block& block, const Language* of_file) {
  const Language* const tagged = language_tagged(block.tag);
  if (tagged != nullptr) {
    return tagged->name == "C" && contains(block.code, "vector<") ? language_tagged("cpp") : tagged;
  }
  if (is_other_language(block.tag) ||
      is_among(folded(block.tag), {"pseudocode", "pseudo", "diff", "sh", "bash", "shell", "console",
                                   "output", "pycon", "mermaid", "latex", "math", "json"})) {
    return nullptr;
  }
  return of_file != nullptr ? of_file : language_guessed(block.code);
}

Comments comments_of(const SolutionFile& block) {
  return block.language == nullptr ? Comments::slashes : block.language->comments;
}

/// Whether it is more than a template to fill in, or an example of a call.
bool is_filled_in(const SolutionFile& block) {
  if (block.whole) {
    return reads_input(block.text);
  }
  const std::vector<std::string_view> tokens = tokens_of(block.text, comments_of(block));
  const bool ends_in_value = block.language == nullptr || comments_of(block) == Comments::rust;
  const auto does_work = [&](std::string_view token) {
    return is_among(token, {"return", "if", "for", "while", "lambda"}) ||
           (ends_in_value && std::isdigit(static_cast<unsigned char>(token[0])) != 0);
  };
  return !block.entry.name.empty() && defines(tokens, block.entry.name) &&
         (std::ranges::any_of(tokens, does_work) || has_run(tokens, {"=", ">"}));
}

/// Whether `other` defines a function that `text` calls and lacks.
bool supplies(const SolutionFile& other, const std::string& text) {
  const std::vector<std::string_view> ours = tokens_of(text, comments_of(other));
  const std::vector<std::string_view> theirs = tokens_of(other.text, comments_of(other));
  std::set<std::string_view> called;
  for (std::size_t at = 0; at + 1 < ours.size(); ++at) {
    if (ours[at + 1] == "(" && is_word(ours[at]) && token_at(ours, at - 1) != "." &&
        !is_among(ours[at], {"if", "for", "while", "switch", "return", "function", "func"})) {
      called.insert(ours[at]);
    }
  }
  return std::ranges::any_of(
      called, [&](std::string_view name) { return defines(theirs, name) && !defines(ours, name); });
}

/// Both in one text, each at its own lines. The other's solution, if any, goes by another name.
std::string joined(const std::string& text, const SolutionFile& other) {
  Draft draft(other.text, comments_of(other));
  for (const std::string_view& token : draft.tokens()) {
    if (token == other.entry.name || token == "Solution") {
      draft.overwrite({&token, 1}, "x");
    }
  }
  const std::vector<std::string_view> ours = lines_of(text);
  const std::vector<std::string_view> theirs = lines_of(draft.text());
  std::string both;
  for (std::size_t line = 0; line < std::max(ours.size(), theirs.size()); ++line) {
    both.append(token_at(ours, line).empty() ? token_at(theirs, line) : ours[line]).append("\n");
  }
  return both;
}

SolutionFile with_helpers(SolutionFile solution, const std::vector<SolutionFile>& blocks) {
  std::set<std::size_t> taken{solution.fence_line};
  for (std::size_t known = 0; known != taken.size() && solution.language != nullptr;) {
    known = taken.size();
    const auto take = [&](const SolutionFile& other) {
      if (other.language == solution.language && !taken.contains(other.fence_line) &&
          supplies(other, solution.text)) {
        taken.insert(other.fence_line);
        solution.text = joined(solution.text, other);
      }
    };
    // The nearest definition above wins, and then the nearest below.
    const auto own = std::ranges::find(blocks, solution.fence_line, &SolutionFile::fence_line);
    std::for_each(std::make_reverse_iterator(own), blocks.rend(), take);
    std::for_each(own, blocks.end(), take);
  }
  return solution;
}

}  // namespace

WriteUp split_fences(std::string_view text) {
  WriteUp write_up;
  std::string_view fence;  // The one that is open.
  std::size_t margin = 0;
  for (std::size_t number = 0; std::string_view line : lines_of(text)) {
    ++number;
    const std::string_view start = line.substr(margin_of(line));
    const std::size_t length = start.find_first_not_of(start.starts_with('~') ? '~' : '`');
    const std::string_view marks = start.substr(0, length);
    std::string_view info = start.substr(marks.size());
    if (fence.empty() && marks.size() >= 3 && !contains(info, "```")) {
      fence = marks;
      margin = margin_of(line);
      info.remove_prefix(std::min(info.find_first_not_of(" {."), info.size()));
      write_up.blocks.push_back(
          {number, std::string(info.substr(0, info.find_first_of(" [{},:"))), ""});
    } else if (fence.empty()) {
      write_up.outside.append(line);
    } else if (marks.starts_with(fence)) {
      fence = {};
    } else {
      line.remove_prefix(std::min({margin, line.find_first_not_of(" \t>"), line.size()}));
      write_up.blocks.back().code.append(line).append("\n");
    }
    write_up.outside += '\n';
  }
  return write_up;
}

std::vector<SolutionFile> solutions_in(const WriteUp& write_up, const SolutionFile& file) {
  std::vector<SolutionFile> blocks;
  for (const WriteUp::Block& block : write_up.blocks) {
    const Language* const language = language_of(block, file.language);
    if (language != nullptr || is_other_language(block.tag)) {
      SolutionFile& one = blocks.emplace_back(
          SolutionFile{language,
                       std::string(block.line - (block.is_fenced ? 0 : 1), '\n') + block.code,
                       {},
                       file.whole,
                       file.folder,
                       block.line});
      one.entry = find_entry(one.text, comments_of(one)).value_or(Entry{});
    }
  }
  // Beside the classic puzzle, a block with only minSwaps of one line is its helper.
  const bool classic = std::ranges::any_of(
      blocks, [](const SolutionFile& one) { return !one.entry.pairs && is_filled_in(one); });
  std::vector<SolutionFile> solutions;
  for (const SolutionFile& block : blocks) {
    const bool helper =
        classic && block.entry.pairs && std::ranges::count(block.entry.parameters, ',') < 3;
    if (is_filled_in(block) && (file.whole || !helper)) {
      solutions.push_back(with_helpers(block, blocks));
    }
  }
  const auto stub = std::ranges::find_if(blocks, [](const SolutionFile& one) {
    return one.language != nullptr && !one.whole && !one.entry.name.empty();
  });
  return solutions.empty() && stub != blocks.end() ? std::vector{*stub} : solutions;
}

bool reads_input(std::string_view code) {
  constexpr std::array signs{"input(",    "stdin",  "cin",  "scan",     "getchar",
                             "system.in", "open(0", "read", "fileinput"};
  const std::string letters = folded(code);
  return std::ranges::any_of(signs, [&](std::string_view sign) { return contains(letters, sign); });
}

}  // namespace chessboard::cli
