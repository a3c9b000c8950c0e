#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include <chessboard/answer.hpp>
#include <chessboard/rules.hpp>

#include "json.hpp"

namespace chessboard::io {

/// The lists of a certificate that may have millions of items. They are read as the text arrives.
struct LongLists {
  /// A json::Take.
  bool take(std::span<const json::Value> around, const json::Value& item);

  std::vector<Move> moves;
  /// Only its pins and pairs are set, and only those lists that have items.
  Rules rules;
  std::array<std::vector<std::size_t>, 2> parts;
  /// Empty potentials at the end of a list are missing.
  Potentials potentials;
  /// The first bad item. It is held back, since in a later format the item may be fine.
  std::exception_ptr mistake;
  /// How many items of each kind have come.
  std::map<std::string_view, std::uint64_t> seen;
};

}  // namespace chessboard::io
