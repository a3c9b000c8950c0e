#include "audit/languages.hpp"

#include <algorithm>
#include <map>

#include "audit/compile/adapt.hpp"
#include "audit/source/test_code.hpp"

namespace chessboard::cli {
namespace {

/// In the order in which their signs are looked for.
std::vector<Language> make_languages() {
  const std::string checked =
      " -O1 -g1 -w -pipe -fmax-errors=3 -fsanitize=address,undefined -fno-sanitize-recover=all "
      "-DONLINE_JUDGE -idirafter {folder}/. -o solution ";
  // Dropping unused code lets a file link whose own main needs other files.
  const std::string called = checked +
                             "-ffunction-sections -Wl,--gc-sections,--wrap=main "
                             "-DAUDIT_PAIRS={pairs} -DAUDIT_CALL={call} ";
  const std::string asserting =
      "-D_GLIBCXX_ASSERTIONS -D_GLIBCXX_SANITIZE_VECTOR -include bounds.hh ";
  const std::string gxx = called + asserting + "-fno-access-control driver.cc";
  const std::string whole_gxx =
      checked + asserting + "-DAUDIT_LIBRARY=<bits/stdc++.h> solution.cpp";
  const std::string sanitized =
      "env ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:malloc_context_size=0:"
      "quarantine_size_mb=4:print_legend=0:handle_abort=1:stack_trace_format=%S "
      "UBSAN_OPTIONS=print_stacktrace=1:stack_trace_format=%S ./solution";
  // The checks for undefined behaviour become traps. Of AddressSanitizer only the gaps between
  // variables stay, and the engine does the checking. An optimiser moves uses out of their scope.
  const std::vector<std::string> trapping{"-shared",
                                          "-fPIC",
                                          "-fvisibility=hidden",
                                          "-static-libasan",
                                          "-fsanitize-undefined-trap-on-error",
                                          "-fno-sanitize-address-use-after-scope",
                                          "--param=asan-instrument-reads=0",
                                          "--param=asan-instrument-writes=0",
                                          "--param=asan-memintrin=0",
                                          "--param=asan-use-after-return=0"};
  const std::vector<std::string> unoptimised{"-O0", "-fsanitize-address-use-after-scope"};
  const std::string python = "python3 -B -E -X utf8 -W ignore driver.py {entry} {folder}";
  const std::string rustc =
      " -Copt-level=1 -Cdebuginfo=1 -Cdebug-assertions=off --cap-lints=allow "
      "--error-format=short -o solution solution.rs";
  const std::string go =
      "env CGO_ENABLED=0 GOENV=off GOPROXY=off GOTOOLCHAIN=local go build -p=4 -ldflags=-w "
      "-o solution solution.go";
  const std::string mcs =
      "mcs -debug -unsafe -warn:0 -langversion:latest -codepage:utf8 -r:System.Numerics "
      "-d:ONLINE_JUDGE -out:solution.exe solution.cs";
  const Recipe java{
      {"javac -J-Xmx512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "
       "-encoding UTF-8 -nowarn -proc:none -Xmaxerrs 3 -sourcepath none -d . solution.java "
       "AuditDriver.java Pair.java"},
      "java -Xmx512m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp . "
      "audit.AuditDriver {entry}"};
  const Recipe rust{
      {"rustc --edition=2024 --cfg=edition2024" + rustc, "rustc --edition=2021" + rustc},
      "env RUST_BACKTRACE=1 ./solution"};
  const std::string node = "node --max-old-space-size=512 driver.cjs {entry} {folder}";
  const Recipe javascript{{node + " check"}, node};
  const Recipe typescript{{"node transpile.cjs"}, node};
  const Language::Tool node_tool{"node", "nodejs", {"-p", "process.execPath"}};
  const std::vector<std::string_view> scripts{"js", "cjs", "mjs"};
  const std::vector<std::string_view> headers{"h",   "hh",  "hpp", "hxx", "h++", "inc", "inl",
                                              "ipp", "tcc", "tpp", "c",   "cc",  "cpp", "cxx"};
  return {
      {.name = "Python",
       .tags = {"py", "python", "python3", "py3", "python2", "py2"},
       .signs = {"def ", "int(input(", "sys.stdin"},
       .comments = Comments::hash,
       .tools = {{"python3",
                  "python3",
                  {"-E", "-c",
                   "import os, site, sys; print(sys.executable, "
                   "os.path.dirname(os.path.dirname(os.__file__)), site.getusersitepackages(), "
                   "sep='\\n')"}}},
       .modules = {"py"},
       .drivers = {"driver.py", "python2.py"},
       .function = {.run = python},
       .whole = {.run = python}},
      {.name = "Rust",
       .tags = {"rs", "rust"},
       .signs = {"Vec<", "fn main("},
       .comments = Comments::rust,
       .tools = {{"rustc", "rustc", {"--print", "sysroot"}}},
       .drivers = {"driver.rs"},
       .function = rust,
       .whole = rust,
       .to_prove = {"--crate-type=cdylib"},
       .adapt = adapt_rust},
      {.name = "Go",
       .tags = {"go", "golang"},
       .signs = {"[][]int", "func main("},
       .tools = {{"go", "golang-go", {"env", "GOROOT", "GOROOT"}}},  // It needs all of that folder.
       .drivers = {"driver.go"},
       .function = {{go + " driver.go"}, "./solution"},
       .whole = {{go}, "./solution"},
       .trims = {without_test_code},
       .adapt = adapt_go},
      {.name = "C++",
       .tags = {"cpp", "cc", "cxx", "c++", "hpp", "h"},
       .signs = {"vector<", "std::", "namespace std", "#include <c", "<iostream>", "<bits/",
                 "public:"},
       .tools = {{"g++", "g++"}},
       .modules = headers,
       .drivers = {"driver.cc", "bounds.hh", "containers.hh"},
       // The second leaves the file as it is, for names that clash with those of the library.
       .function = {{"g++ -std=gnu++23 -DAUDIT_COMMON_HEADERS" + gxx, "g++ -std=gnu++20" + gxx,
                     "g++ -std=gnu++23 -DAUDIT_ALL_HEADERS" + gxx},
                    sanitized},
       .whole = {{"g++ -std=gnu++17" + whole_gxx,
                  "g++ -std=gnu++23 -include bits/stdc++.h" + whole_gxx},
                 sanitized},
       .to_prove = trapping,
       .unoptimised = unoptimised,
       .trims = {without_test_code},
       .adapt = adapt_includes,
       .call = call_in_cpp},
      {.name = "C",
       .tags = {"c"},
       .signs = {"#include", "int**", "int **"},
       .tools = {{"gcc", "gcc"}},
       .modules = headers,
       .drivers = {"driver.c", "judge.h"},
       // Again the second leaves the file as it is.
       .function = {{"gcc -include judge.h" + called + "driver.c -lm",
                     "gcc" + called + "driver.c -lm",
                     "gcc -std=gnu2x -include judge.h" + called + "driver.c -lm"},
                    sanitized},
       .whole = {{"gcc -DAUDIT_LIBRARY=\"judge.h\"" + checked + "solution.c -lm"}, sanitized},
       .to_prove = trapping,
       .unoptimised = unoptimised,
       .trims = {without_test_code},
       .adapt = adapt_includes,
       .call = call_in_c},
      {.name = "C#",
       .tags = {"cs", "csharp", "c#"},
       .signs = {"using System", ".Length"},
       .tools = {{"mcs", "mono-mcs"}, {"mono", "mono-runtime"}},
       .drivers = {"driver.cs"},
       .function = {{mcs + " driver.cs -main:ChessboardAudit.Driver"},
                    "mono --debug solution.exe {entry}"},
       .whole = {{mcs}, "mono --debug solution.exe"},
       .trims = {without_test_code, without_unused_code},
       .adapt = adapt_csharp},
      {.name = "Java",
       .tags = {"java"},
       .signs = {"int[][]", "System.in"},
       .tools = {{"javac", "default-jdk-headless", {"-J-XshowSettings:properties", "-version"}},
                 {"java", "default-jdk-headless", {"-XshowSettings:properties", "-version"}}},
       .drivers = {"AuditDriver.java", "Pair.java"},
       .function = java,
       .whole = java,
       .trims = {without_test_code, without_unused_code},
       .adapt = adapt_java},
      {.name = "TypeScript",
       .tags = {"ts", "typescript", "mts", "cts"},
       .signs = {": number[]", "): number"},
       .tools = {node_tool, {"tsc", "node-typescript"}},
       .modules = scripts,
       .drivers = {"driver.cjs", "transpile.cjs"},
       .function = typescript,
       .whole = typescript},
      {.name = "JavaScript",
       .tags = {"js", "javascript", "mjs", "cjs", "node"},
       .signs = {"function", "=>", "const "},
       .tools = {node_tool},
       .modules = scripts,
       .drivers = {"driver.cjs"},
       .function = javascript,
       .whole = javascript},
  };
}

template <class Predicate>
const Language* first_language(Predicate fits) {
  const auto found = std::ranges::find_if(languages(), fits);
  return found == languages().end() ? nullptr : &*found;
}

/// A sign that starts with a letter counts only at the start of a word: `typedef` is no `def`.
bool shows(std::string_view code, std::string_view sign) {
  for (std::size_t at = 0; (at = code.find(sign, at)) != std::string_view::npos; ++at) {
    if (at == 0 || !is_word(sign) || !is_word(code.substr(at - 1))) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::span<const Language> languages() {
  static const std::vector<Language> table = make_languages();
  return table;
}

const Language* language_tagged(std::string_view tag) {
  return first_language(
      [&](const Language& language) { return std::ranges::count(language.tags, folded(tag)) > 0; });
}

const Language* language_guessed(std::string_view code) {
  return first_language([&](const Language& language) {
    return std::ranges::any_of(language.signs, [&](auto sign) { return shows(code, sign); });
  });
}

bool is_other_language(std::string_view tag) {
  return is_among(folded(tag),
                  {"kotlin", "kt",     "swift",  "ruby",    "rb",   "scala",  "php",    "dart",
                   "elixir", "erlang", "racket", "haskell", "hs",   "lua",    "perl",   "r",
                   "julia",  "ocaml",  "fsharp", "clojure", "lisp", "scheme", "pascal", "zig",
                   "nim",    "d",      "groovy", "matlab",  "vb",   "objc"});
}

std::string_view driver_text(std::string_view name) {
  static const std::map<std::string_view, std::string_view> drivers{
#include "drivers.inc"
  };
  return drivers.at(name);
}

}  // namespace chessboard::cli
