#include "audit/languages.hpp"

#include <algorithm>
#include <map>

#include "audit/source/adapt.hpp"

namespace chessboard::cli {
namespace {

std::vector<Language> make_languages() {
  // Dropping unused code lets a file link whose own main needs other files.
  const std::string gxx =
      "g++ -std=gnu++20 -O1 -g1 -w -pipe -fmax-errors=3 -fno-access-control "
      "-fsanitize=address,undefined -fno-sanitize-recover=all "
      "-ffunction-sections -Wl,--gc-sections,--wrap=main "
      "-DAUDIT_PAIRS={pairs} -DAUDIT_CALL={call} driver.cc -o solution";
  return {
      {.name = "Python",
       .tags = {"py", "python", "python3", "py3"},
       .signs = {"def "},
       .comments = Comments::hash,
       .driver = "driver.py",
       .run = "python3 -B -E -X utf8 -W ignore driver.py {entry}",
       .package = "python3"},
      {.name = "C++",
       .tags = {"cpp", "cc", "cxx", "c++", "hpp", "h"},
       .signs = {"vector<", "#include"},
       .driver = "driver.cc",
       // The second leaves the file as it is, for names that clash with those of the library.
       .builds = {gxx + " -DAUDIT_COMMON_HEADERS", gxx, gxx + " -DAUDIT_ALL_HEADERS"},
       .run = "env ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:malloc_context_size=0:"
              "quarantine_size_mb=4:print_legend=0 ./solution",
       .package = "g++",
       .adapt = adapt_cpp},
      {.name = "C#",
       .tags = {"cs", "csharp", "c#"},
       .signs = {"using System", ".Length"},
       .driver = "driver.cs",
       .builds = {"mcs -debug -unsafe -warn:0 -langversion:latest -codepage:utf8 "
                  "-r:System.Numerics -main:ChessboardAudit.Driver -out:solution.exe "
                  "solution.cs driver.cs"},
       .run = "mono --debug solution.exe {entry}",
       .package = "mono-mcs",
       .adapt = adapt_csharp},
      {.name = "Java",
       .tags = {"java"},
       .signs = {"int[][]"},
       .driver = "AuditDriver.java",
       .builds = {"javac -J-Xmx512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 "
                  "-J-XX:-UsePerfData -encoding UTF-8 -nowarn -proc:none -Xmaxerrs 3 -d . "
                  "solution.java AuditDriver.java"},
       .run = "java -Xmx512m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -cp . audit.AuditDriver "
              "{entry}",
       .package = "default-jdk-headless",
       .adapt = adapt_java},
      {.name = "JavaScript",
       .tags = {"js", "javascript", "mjs", "cjs"},
       .signs = {"function", "=>", "const "},
       .driver = "driver.cjs",
       .run = "node --max-old-space-size=512 driver.cjs {entry}",
       .package = "nodejs"},
  };
}

template <class Predicate>
const Language* first_language(Predicate fits) {
  const auto found = std::ranges::find_if(languages(), fits);
  return found == languages().end() ? nullptr : &*found;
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
    return std::ranges::any_of(language.signs, [&](std::string_view sign) {
      return code.find(sign) != std::string_view::npos;
    });
  });
}

std::string_view driver_text(const Language& language) {
  static const std::map<std::string_view, std::string_view> drivers{
#include "drivers.inc"
  };
  return drivers.at(language.driver);
}

}  // namespace chessboard::cli
