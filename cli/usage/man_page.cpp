#include <fmt/format.h>

#include "usage/usage.hpp"

namespace chessboard::cli {
namespace {

/// As whole lines of roff, which would take some characters for commands or for typography.
std::string roff(std::string_view text) {
  std::string lines = R"(\&)";
  for (const char letter : text) {
    switch (letter) {
      case '-':
        lines += R"(\-)";
        break;
      case '\'':
        lines += R"(\(aq)";
        break;
      case '`':
        lines += R"(\(ga)";
        break;
      case '\\':
        lines += R"(\e)";
        break;
      case '\n':
        lines += "\n\\&";
        break;
      default:
        lines += letter;
    }
  }
  return lines + '\n';
}

std::string options_and_examples(const Synopsis& usage) {
  std::string text;
  for (const auto& list : {usage.arguments, usage.options}) {
    for (const auto& [name, placeholder, help] : list) {
      text +=
          fmt::format(".TP\n.B {}{}", roff(fmt::format("{} {}", name, placeholder)), roff(help));
    }
  }
  return text + ".PP\n.EX\n" + roff(usage.footer) + ".EE\n";
}

}  // namespace

std::string man_page(const Synopsis& usage) {
  std::string page = fmt::format(".TH CHESSBOARD 1\n.SH NAME\n{} \\- {}\n.SH SYNOPSIS\n",
                                 usage.name, usage.description);
  for (const Synopsis& subcommand : usage.subcommands) {
    page += fmt::format(".B {} {}\n[OPTIONS]", usage.name, subcommand.name);
    for (const Synopsis::Option& argument : subcommand.arguments) {
      page += ' ' + argument.name;
    }
    page += "\n.br\n";
  }
  page += ".SH OPTIONS\n" + options_and_examples(usage);
  for (const Synopsis& subcommand : usage.subcommands) {
    page += fmt::format(".SH {} {}\n{}{}", usage.name, subcommand.name,
                        roff(subcommand.description), options_and_examples(subcommand));
  }
  return page;
}

}  // namespace chessboard::cli
