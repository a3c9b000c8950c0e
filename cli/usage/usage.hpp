#pragma once

// The command's own definitions as plain data, and all that is made from them.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chessboard::cli {

struct Synopsis {
  struct Option {
    std::string name;
    /// What stands for its value, such as FILE. Empty for a flag.
    std::string placeholder;
    std::string help;
  };
  std::string name;
  std::string description;
  std::string footer;
  std::vector<Option> arguments{};
  std::vector<Option> options{};
  std::vector<Synopsis> subcommands{};
};

/// `form` is man, bash or zsh. Throws std::invalid_argument for any other.
std::string described(const Synopsis& usage, std::string_view form);
std::string man_page(const Synopsis& usage);

/// As in "; did you mean rows?". Empty if no name is close.
std::string suggestion(std::string_view word, std::span<const std::string_view> names);
/// The message for the first of the unexpected words that is close to an option or a subcommand.
std::optional<std::string> misspelling(const Synopsis& usage,
                                       const std::vector<std::string>& words);

}  // namespace chessboard::cli
