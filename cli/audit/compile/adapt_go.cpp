#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include <fmt/format.h>

#include "audit/compile/adapt.hpp"

namespace chessboard::cli {
namespace {

/// By the name that the code knows them by.
using Imports = std::map<std::string_view, std::string_view>;

std::string_view package_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// Reads the lines `"path"` and `name "path"` of one import declaration.
void read_imports(std::string_view text, Imports& imports) {
  for (std::size_t open = 0; (open = text.find('"')) != std::string_view::npos;) {
    const std::string_view before = text.substr(0, open);
    const std::string_view line = before.substr(before.find_last_of("\n(;") + 1);
    const std::size_t close = std::min(text.find('"', open + 1), text.size() - 1);
    const std::string_view path = text.substr(open + 1, close - open - 1);
    if (!contains(line, "//")) {
      imports[trimmed(line).empty() ? package_name(path) : trimmed(line)] = path;
    }
    text.remove_prefix(close + 1);
  }
}

bool is_declared_in_go(Tokens tokens, std::string_view name) {
  return has_run(tokens, {"func", name}) || has_run(tokens, {"var", name}) ||
         has_run(tokens, {"const", name}) || has_run(tokens, {"type", name});
}

bool uses_package(Tokens tokens, std::string_view name) {
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    if (tokens[at] == name && tokens[at + 1] == "." && token_at(tokens, at - 1) != "." &&
        std::isupper(static_cast<unsigned char>(tokens[at + 2][0])) != 0) {
      return true;
    }
  }
  return false;
}

/// Go refuses an import that nothing uses, and a judge adds those that are missing. So all are
/// taken out, and those in use go on the line of `package`.
std::string with_imports_in_use(const std::string& text) {
  const std::vector<std::string_view> all = tokens_of(text, Comments::slashes);
  const Tokens tokens = all;
  constexpr auto supplied =
      std::to_array<std::string_view>({"bufio", "bytes", "cmp", "container/heap", "container/list",
                                       "fmt", "maps", "math", "math/big", "math/bits", "math/rand",
                                       "os", "reflect", "slices", "sort", "strconv", "strings"});
  Imports imports;
  for (const std::string_view path : supplied) {
    const std::string_view name = package_name(path);
    if (!is_declared_in_go(tokens, name) && !has_run(tokens, {name, ":", "="})) {
      imports[name] = path;
    }
  }
  std::string body = text;
  std::size_t head_at = 0;  // Below a `//go:build` line, which nothing may precede.
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const auto start = static_cast<std::size_t>(tokens[at].data() - text.data());
    std::size_t end = start;
    if (tokens[at] == "package") {
      head_at = start;
      end = static_cast<std::size_t>(tokens[at + 1].end() - text.data());
    } else if (tokens[at] == "import") {
      end = tokens[at + 1] == "("
                ? static_cast<std::size_t>(bracketed(tokens.subspan(at + 1)).back().end() -
                                           text.data())
                : std::min(text.find('"', text.find('"', start) + 1), text.size() - 1) + 1;
      const std::size_t list = std::min(start + tokens[at].size(), end);
      read_imports(std::string_view(text).substr(list, end - list), imports);
    }
    for (std::size_t index = start; index < end; ++index) {
      body[index] = body[index] == '\n' ? '\n' : ' ';
    }
  }
  std::string head = "package main; ";
  for (const auto& [name, path] : imports) {
    if (name == "." ? std::ranges::count(supplied, path) > 0 : uses_package(tokens, name)) {
      head += fmt::format("import {} \"{}\"; ", name, path);
    }
  }
  return body.insert(head_at, head);
}

}  // namespace

std::string adapt_go(const std::string& text, const SolutionFile& source) {
  Draft draft(text, Comments::slashes);
  const Tokens tokens = draft.tokens();
  std::string tail = "\n";
  // A judge's Go has these two built in, and Go before 1.21 has not.
  for (const auto& [name, sign] : {std::pair{"min", '<'}, std::pair{"max", '>'}}) {
    if (has_run(tokens, {name, "("}) && !is_declared_in_go(tokens, name)) {
      tail += fmt::format(
          "func {}[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 "
          "| ~uint64 | ~float32 | ~float64 | ~string](a T, rest ...T) T {{ for _, b := range rest "
          "{{ if b {} a {{ a = b }} }}; return a }}\n",
          name, sign);
    }
  }
  if (!source.whole) {
    const auto main = std::ranges::search(tokens, std::array{"func", "main"});
    if (!main.empty()) {
      draft.overwrite({main.begin() + 1, 1}, "_");
    }
    const Entry& entry = source.entry;
    tail += fmt::format("func auditAsk(q auditQuestion) int64 {{ return audit{}({}{}, q) }}\n",
                        entry.pairs ? "Pair" : "Board",
                        entry.is_method ? "new(" + entry.scope + ")." : "", entry.name);
  }
  return with_imports_in_use(draft.text()) + tail;
}

}  // namespace chessboard::cli
