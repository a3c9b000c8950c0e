#include "io/read.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <exception>
#include <utility>

#include <chessboard/solve.hpp>

#include "certificate.hpp"
#include "io/core/encoding.hpp"
#include "io/core/open.hpp"
#include "json.hpp"
#include "names.hpp"

namespace chessboard::io {
namespace {

using json::Value;

// Past 2^53, programs that hold JSON numbers as doubles round them.
std::uint64_t number(const Value& value,
                     std::string_view wanted = "a whole number from 0 to 2^53 - 1") {
  const char* const first = value.token.data();
  const char* const last = first + value.token.size();
  std::uint64_t result = 0;
  const auto [end, error] = std::from_chars(first, last, result);
  if (error != std::errc{} || end != last || result >= std::uint64_t{1} << 53U) {
    value.reject(wanted);
  }
  return result;
}

template <class Pair, class Read>
Pair pair(const Value& value, Read read) {
  if (value.list().size() != 2) {
    throw json::Mistake(value.place,
                        "expected a list of 2 items, found " + std::to_string(value.items.size()));
  }
  return {read(value.items[0]), read(value.items[1])};
}

template <class Pair>
Pair two_numbers(const Value& value) {
  return pair<Pair>(value, [](const Value& item) { return number(item); });
}

Axis axis(const Value& value, std::string_view wanted = R"("rows" or "columns")") {
  if (value.text != "rows" && value.text != "columns") {
    value.reject(wanted);
  }
  return value.text == "rows" ? Axis::rows : Axis::columns;
}

Move read_move(const Value& move) {
  move.allow_only({"swap", "a", "b"});
  if (move.at("swap").text == "cells") {
    return CellSwap{two_numbers<Cell>(move.at("a")), two_numbers<Cell>(move.at("b"))};
  }
  return LineSwap{axis(move.at("swap"), R"("rows", "columns" or "cells")"), number(move.at("a")),
                  number(move.at("b"))};
}

Obstruction read_obstruction(const Value& value) {
  const Value& invariant = value.at("invariant");
  if (invariant.text == OddRectangle::invariant) {
    value.allow_only({"invariant", "rows", "columns"});
    const auto [top, bottom] = two_numbers<Stretch>(value.at("rows"));
    const auto [left, right] = two_numbers<Stretch>(value.at("columns"));
    return OddRectangle{top, left, bottom, right};
  }
  if (invariant.text == UnbalancedLine::invariant) {
    value.allow_only({"invariant", "axis", "index", "ones"});
    return UnbalancedLine{axis(value.at("axis")), number(value.at("index")),
                          number(value.at("ones"))};
  }
  if (invariant.text == PinnedLines::invariant) {
    value.allow_only({"invariant", "axis", "conflicts"});
    return PinnedLines{axis(value.at("axis")),
                       pair<std::array<Stretch, 2>>(value.at("conflicts"), two_numbers<Stretch>)};
  }
  if (invariant.text != UnequalCounts::invariant) {
    invariant.reject(R"("two-patterns", "balance", "pinned-lines" or "cell-count")");
  }
  value.allow_only({"invariant", "ones", "goal_ones"});
  return UnequalCounts{number(value.at("ones")), number(value.at("goal_ones"))};
}

bool is_set(const Value& rules, std::string_view key) {
  const Value* value = rules.find(key);
  return value != nullptr && value->boolean();
}

std::vector<std::size_t> read_pins(const Value& rules, std::string_view key) {
  std::vector<std::size_t> pins;
  if (const Value* value = rules.find(key)) {
    pins.resize(value->list().size());
    std::ranges::transform(value->items, pins.begin(),
                           [](const Value& pin) { return number(pin); });
  }
  return pins;
}

Rules read_rules(const Value& value) {
  value.allow_only({"moves", "adjacent", "pin_rows", "pin_columns", "nearest", "target"});
  Rules rules{.adjacent = is_set(value, "adjacent"),
              .pinned_rows = read_pins(value, "pin_rows"),
              .pinned_columns = read_pins(value, "pin_columns")};
  if (const Value* name = value.find("moves")) {
    const auto moves = moves_named(name->text);
    if (!moves) {
      name->reject(R"("lines", "rows", "columns" or "cells")");
    }
    rules.moves = *moves;
  }
  return rules;
}

Flaw contradiction(const Value& root, std::size_t moves) {
  const Value& swaps = root.at("swaps");
  const bool obstructed = root.find("obstruction") != nullptr;
  const std::string prefix = "\"swaps\" is " + swaps.token + ", but ";
  const std::string listed = "the length of \"moves\" is " + std::to_string(moves);
  if (swaps.token == "-1") {
    if (moves != 0) {
      return prefix + listed;
    }
    return obstructed ? Flaw{} : prefix + "no obstruction is given";
  }
  if (number(swaps, "-1 or a whole number from 0 to 2^53 - 1") != moves) {
    return prefix + listed;
  }
  return obstructed ? prefix + "an obstruction is given" : Flaw{};
}

Claim read_claim(const Value& root, std::vector<Move> moves) {
  if (is_set(root.at("rules"), "nearest")) {
    root.allow_only(
        {"format", "rules", "swaps", "moves", "wrong_cells", "exact", "wrong_cells_at_least"});
    Nearest nearest{.moves = std::move(moves)};
    nearest.wrong_cells = number(root.at("wrong_cells"));
    nearest.wrong_cells_at_least = number(root.at("wrong_cells_at_least"));
    nearest.exact = root.at("exact").boolean();
    return nearest;
  }
  root.allow_only({"format", "rules", "swaps", "moves", "obstruction"});
  if (const Value* obstruction = root.find("obstruction")) {
    return Answer{read_obstruction(*obstruction)};
  }
  return Answer{Solution{std::move(moves)}};
}

Certificate read(Source& source) {
  std::vector<Move> moves;
  std::exception_ptr bad_move;  // Held back: in a later format the move may be fine.
  std::uint64_t count = 0;
  const Value root = json::parse(source, "moves", [&](const Value& move) {
    if (++count > max_listed_moves) {
      throw json::Mistake(move.place, "more than " + std::to_string(max_listed_moves) + " moves");
    }
    try {
      if (!bad_move) {
        moves.push_back(read_move(move));
      }
    } catch (const json::Mistake&) {
      bad_move = std::current_exception();
    }
  });
  if (root.at("format").token != "1") {
    root.at("format").reject("format 1, the only one that this version reads");
  }
  if (bad_move) {
    std::rethrow_exception(bad_move);
  }
  if (root.at("moves").token != "[") {
    root.at("moves").reject("a list");
  }
  Certificate certificate;
  certificate.rules = read_rules(root.at("rules"));
  certificate.needs_target = is_set(root.at("rules"), "target");
  certificate.contradiction = contradiction(root, moves.size());
  certificate.claim = read_claim(root, std::move(moves));
  return certificate;
}

Certificate read_or_refuse(Source source) {
  try {
    return read(source);
  } catch (const json::Mistake& mistake) {
    source.fail(mistake.place, mistake.what());
  }
}

}  // namespace

Certificate read_certificate(std::string_view text, const std::string& name) {
  return read_or_refuse({name, text});
}

Certificate read_certificate_file(const std::string& path) {
  return read_or_refuse(decoded(open_file(path)));
}

}  // namespace chessboard::io
