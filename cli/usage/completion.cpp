#include <array>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "properties/core/rule_table.hpp"
#include "usage/usage.hpp"

namespace chessboard::cli {
namespace {

constexpr std::array<std::string_view, 3> forms{"man", "bash", "zsh"};

/// Empty if its value is not one of a few words.
std::string words_for(const Synopsis::Option& option) {
  if (option.placeholder == "KIND") {
    return fmt::format("{}", fmt::join(properties::names_of_moves, " "));
  }
  return option.placeholder == "FORM" ? fmt::format("{}", fmt::join(forms, " ")) : "";
}

/// The arms of a `case`, on the subcommand, the word before and the word being typed.
std::string bash_arms(const Synopsis& usage, std::string_view pattern) {
  std::string arms;
  std::string names;
  for (const Synopsis::Option& option : usage.options) {
    names += option.name + ' ';
    if (const std::string words = words_for(option); !words.empty()) {
      arms += fmt::format("    {}:{}:*) words='{}' ;;\n", pattern, option.name, words);
    }
  }
  for (const Synopsis& subcommand : usage.subcommands) {
    names += subcommand.name + ' ';
  }
  return arms + fmt::format("    {}:*:{}) words='{}' ;;\n", pattern,
                            usage.subcommands.empty() ? "-*" : "*", names);
}

std::string for_bash(const Synopsis& usage) {
  std::string arms = bash_arms(usage, "''");
  for (const Synopsis& subcommand : usage.subcommands) {
    arms += bash_arms(subcommand, subcommand.name);
  }
  return fmt::format(R"bash(_chessboard() {{
  local subcommand='' words=''
  [[ $COMP_CWORD == 1 || ${{COMP_WORDS[1]}} == -* ]] || subcommand=${{COMP_WORDS[1]}}
  case $subcommand:$3:$2 in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _chessboard chessboard
)bash",
                     arms);
}

/// Its first line, for use between single quotes in a specification of `_arguments`.
std::string zsh_text(std::string_view text) {
  std::string quoted;
  for (const char letter : text.substr(0, text.find('\n'))) {
    quoted += std::string_view("[]:\\").find(letter) == std::string_view::npos ? "" : "\\";
    quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
  }
  return quoted;
}

std::string zsh_options(const Synopsis& usage) {
  std::string specifications;
  for (const Synopsis::Option& option : usage.options) {
    const std::string words = words_for(option);
    const std::string value = fmt::format(":{}:{}", zsh_text(option.placeholder),
                                          words.empty() ? "_files" : '(' + words + ')');
    specifications += fmt::format(" \\\n    '*{}[{}]{}'", option.name, zsh_text(option.help),
                                  option.placeholder.empty() ? "" : value);
  }
  return specifications;
}

std::string for_zsh(const Synopsis& usage) {
  std::string names;
  std::string arms;
  for (const Synopsis& subcommand : usage.subcommands) {
    names += subcommand.name + ' ';
    arms += fmt::format("  {}) _arguments{}{} ;;\n", subcommand.name, zsh_options(subcommand),
                        subcommand.arguments.empty() ? "" : " '*:file:_files'");
  }
  return fmt::format(R"zsh(#compdef chessboard
local context state state_descr line
local -A opt_args
_arguments{} '1:subcommand:({})' '*::word:->rest' && return
[[ $state == rest ]] && case $line[1] in
{}esac
)zsh",
                     zsh_options(usage), names, arms);
}

}  // namespace

std::string described(const Synopsis& usage, std::string_view form) {
  if (form == "man") {
    return man_page(usage);
  }
  if (form == "bash" || form == "zsh") {
    return form == "bash" ? for_bash(usage) : for_zsh(usage);
  }
  throw std::invalid_argument(fmt::format("--describe: expected man, bash or zsh, found '{}'{}",
                                          form, suggestion(form, forms)));
}

}  // namespace chessboard::cli
