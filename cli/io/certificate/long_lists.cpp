#include "long_lists.hpp"

#include <algorithm>
#include <string>

#include <chessboard/solve.hpp>

#include "certificate.hpp"
#include "properties/core/rule_table.hpp"
#include "values.hpp"

namespace chessboard::io {
namespace {

using json::Value;

Move read_move(const Value& move) {
  move.allow_only({"swap", "a", "b"});
  if (move.at("swap").text == "cells") {
    return CellSwap{two_numbers<Cell>(move.at("a")), two_numbers<Cell>(move.at("b"))};
  }
  return LineSwap{axis(move.at("swap"), R"("rows", "columns" or "cells")"), number(move.at("a")),
                  number(move.at("b"))};
}

std::int32_t read_height(const Value& value) {
  const auto height = as_number<std::int32_t>(value);
  if (!height) {
    value.reject("a whole number from -2^31 to 2^31 - 1");
  }
  return *height;
}

/// Whether it is an object that is in the middle of the value for this key.
bool is_at(const Value& open, std::string_view key) {
  return open.token == "{" && open.items.back().text == key;
}

/// The member of this type whose list is being read, or null.
template <class List>
List* open_rule(std::span<const Value> around, Rules& rules) {
  List* open = nullptr;
  properties::for_each_rule_of<List>(rules, [&](const auto& rule, List& list) {
    open = is_at(around[0], "rules") && is_at(around[1], rule.key) ? &list : open;
  });
  return open;
}

}  // namespace

bool LongLists::take(std::span<const Value> around, const Value& item) {
  const auto store = [&](const char* noun, const auto& read) {
    if (++seen[noun] > max_listed_moves) {
      throw json::Mistake(item.place, "more than " + std::to_string(max_listed_moves) + " " + noun);
    }
    try {
      if (!mistake) {
        read();
      }
    } catch (const json::Mistake&) {
      mistake = std::current_exception();
    }
    return true;
  };
  if (around.size() == 2 && is_at(around[0], "moves")) {
    return store("moves", [&] { moves.push_back(read_move(item)); });
  }
  if (around.size() == 4 && is_at(around[1], "parts") && around[2].items.size() < parts.size()) {
    return store("lines in parts",
                 [&] { parts.at(around[2].items.size()).push_back(number(item)); });
  }
  if (around.size() != 3) {
    return false;
  }
  if (auto* pins = open_rule<properties::Pins>(around, rules)) {
    return store("pins", [&] { pins->push_back(number(item)); });
  }
  if (auto* pairs = open_rule<Pairs>(around, rules)) {
    return store("pairs", [&] {
      (*pairs ? **pairs : pairs->emplace()).push_back(two_numbers<LinePair>(item));
    });
  }
  for (const auto& [key, member] : potential_keys) {
    if (is_at(around[0], key) && around[1].token == "[") {
      std::vector<Potential>& list = potentials.*member;
      list.resize(around[1].items.size() + 1);
      return store("numbers in potentials", [&] { list.back().push_back(read_height(item)); });
    }
  }
  return false;
}

}  // namespace chessboard::io
