// What the judges have and an installed compiler may not. Only this file of the command
// includes <regex>.

#include <algorithm>
#include <array>
#include <regex>

#include <fmt/format.h>

#include "audit/compile/errors.hpp"

namespace chessboard::cli {
namespace {

struct Lack {
  std::string_view language;
  /// Both must be found: one in the compiler's message, one in the line that it names.
  const char* in_error;
  const char* in_code;
  /// A newer part of the language, or else a library.
  std::string_view what;
  bool is_library = false;
};

constexpr const char* csharp_syntax =
    "CS(1525|1519|1002|1003|1026|1043|1014|1644|8025|0116|0589|1031)";
constexpr const char* rust_crates = R"(\b(rand|itertools|regex)(::|;))";

constexpr auto lacks = std::to_array<Lack>({
    {"C++",
     R"(\b(format|print|println|flat_map|flat_set|mdspan|generator)\W+(No such|is not a member|was not declared|has not been))",
     "", "a part of C++20's or C++23's library"},
    {"C++",
     R"(\b(to|zip|zip_transform|enumerate|adjacent|pairwise|chunk|chunk_by|slide|stride|repeat|iota|contains|cartesian_product|join_with|fold_\w+|starts_with|ends_with|find_last\w*)\W+is not a member of .*(ranges|views))",
     "", "C++23's ranges"},
    {"C++", R"(no member named \W*\w+_range\b)", "", "C++23's ranges"},
    {"C++", "", R"(\(\s*this\s+(auto|const)\b)", "C++23's explicit `this`"},
    {"C++", R"(static\W+invalid in lambda|operator\(\).*must be a non-?static)", "",
     "C++23's static call operator"},
    {"C", "UT_hash_handle|HASH_|uthash", "", "uthash (Debian package uthash-dev)", true},
    {"Java",
     R"(method (getFirst|getLast|addFirst|addLast|removeFirst|removeLast|reversed|firstEntry|lastEntry|putFirst|putLast|sequenced\w+|clamp|ceilDiv|ceilMod|repeat|newHashMap|newHashSet|compress|expand|gather)\(|class Sequenced)",
     "", "a part of Java 21's library"},
    {"Java", "preview feature|not supported in -source|as of release 9, '_'", "", "newer syntax"},
    {"Java", "expected|illegal start",
     R"((instanceof|case)\s+[A-Z][\w.]*\s*\(|\bcase\b.*\bwhen\b|import\s+module\b)",
     "newer syntax"},
    {"Java", "expected", R"(^void\s+main\s*\(\s*\))", "a main method outside a class"},
    {"C#", "CS0815.*(anonymous method|lambda expression|method group)", "", "`var` for a function"},
    {"C#", "", R"([=(,]\s*static\s|"""|\bwith\s*\{|\b(required|file|scoped)\s+\w+\s+\w|\bnu?int\b)",
     "newer syntax"},
    {"C#", "Unexpected symbol `(Console|var)'", R"(^(Console\.|var\s))",
     "statements outside a class"},
    {"C#", csharp_syntax, R"(\bswitch\s*(\{|$))", "a switch expression"},
    {"C#", "", R"(\bnew\s*\(\s*[^)]*\)\s*[;,){])", "`new` without a type"},
    {"C#", csharp_syntax, R"(\[\s*\^|\[[^\]]*\.\.)", "an index from the end, or a range"},
    {"C#", csharp_syntax, R"(([=(,]|\breturn)\s*\[)", "a collection expression"},
    {"C#", "", R"(\bis\s+(not\b|[<>{\[])|\b(is|case)\b.*\s(or|and)\s)", "a newer kind of pattern"},
    {"C#", csharp_syntax,
     R"(\?\?=|>>>|\brecord\s|\binit\s*;|\busing\s+var\b|\b(class|struct)\s+\w+\s*\(|\w!\s*[.;,)]|\(\s*_\s*,\s*_\s*\)|\bforeach\s*\(\s*(var\s*)?\()",
     "newer syntax"},
    {"C#", "CS0136", R"(=>|\bdelegate\b)", "a lambda whose parameter hides a local"},
    {"C#", "CS0453", R"(\?)", "a nullable reference type"},
    {"C#", csharp_syntax,
     R"(^\s*(static\s+)?(?!return\b|else\b|new\b)(\w[\w<>\[\],?]*|\(.*\))\s+\w+\s*\([^;]*\)\s*(\{|=>|$))",
     "a local function"},
    {"C#",
     R"(`(PriorityQueue|BitOperations|PopCount|Int128|Immutable\w+|CollectionsMarshal|MaxBy|MinBy|DistinctBy|CountBy|Chunk|Order|OrderDescending|Log2|TrimEntries|Shared)\b)",
     "", "a part of .NET's newer library"},
    {"C#", R"(`u?(int|long)' does not contain a definition for `(Abs|Max|Min|Clamp|Is[A-Z]\w+)')",
     "", "a part of .NET's newer library"},
    {"C#", "No overload for method `Zip'", "", "a part of .NET's newer library"},
    {"Go", R"(package (slices|maps|cmp|iter|math/rand/v2) is not in|undefined: clear|requires go1)",
     "", "a part of Go 1.21 or later"},
    {"Go", R"(cannot range over .*\b(u?int\d*\)|untyped int constant))", "",
     "Go 1.22's range over a number"},
    {"Go", "emirpasic/gods", "", "the gods library", true},
    {"Rust", "E0658", "", "a feature that later became stable"},
    {"Rust",
     R"(E0(599|425|43[23]).*\b(is_some_and|is_ok_and|is_none_or|div_ceil|ilog2|ilog10|isqrt|chunk_by|repeat_n|as_flattened|is_multiple_of|midpoint|first_chunk|(Lazy|Once)(Lock|Cell))`)",
     "", "a newer part of the library"},
    {"Rust", "E043[23]|E0463", rust_crates, "the crate that it uses", true},
    {"TypeScript", "", R"(\bsatisfies\s|<const\s|\baccessor\s|\busing\s+\w+\s*=)", "newer syntax"},
});

bool is_found(const char* pattern, std::string_view text) {
  text = text.substr(0, 500);  // The matcher recurses once a character.
  return std::regex_search(text.begin(), text.end(), std::regex(pattern));
}

}  // namespace

std::string lack_behind(std::string_view error, std::string_view code, const Language& language) {
  const auto* const lack = std::ranges::find_if(lacks, [&](const Lack& one) {
    return one.language == language.name && is_found(one.in_error, error) &&
           is_found(one.in_code, code);
  });
  if (lack == lacks.end()) {
    return "";
  }
  return lack->is_library ? fmt::format("a judge has {}, which is not installed here", lack->what)
                          : fmt::format("the installed {} compiler is too old for it: it uses {}",
                                        language.name, lack->what);
}

}  // namespace chessboard::cli
