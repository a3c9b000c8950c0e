#include "engine/operations.hpp"

#include <algorithm>
#include <sstream>

namespace chessboard::compiled {
namespace {

unsigned lane_width_of(const std::string& name) {
  const std::size_t digit = name.find_first_of("0123456789");
  return digit == std::string::npos
             ? 64
             : std::min(64U, static_cast<unsigned>(std::stoul(name.substr(digit))));
}

std::vector<Operation> all_operations() {
  std::vector<Operation> all;
  for (const auto table :
       {integer_meanings(), vector_meanings(), float_meanings(), helper_meanings()}) {
    for (const Meaning& meaning : table) {
      std::istringstream names{std::string(meaning.names)};
      for (std::string name; names >> name;) {
        all.push_back({name, meaning.on_words, meaning.on_lanes, lane_width_of(name)});
      }
    }
  }
  std::ranges::sort(all, {}, &Operation::name);
  return all;
}

}  // namespace

std::span<const Operation> operations() {
  static const std::vector<Operation> all = all_operations();
  return all;
}

const Operation* operation_named(std::string_view name) {
  const auto found = std::ranges::lower_bound(operations(), name, {}, &Operation::name);
  return found != operations().end() && found->name == name ? &*found : nullptr;
}

}  // namespace chessboard::compiled
