#include "properties/self_tests/validity.hpp"

#include <algorithm>
#include <vector>

#include "properties/core/text.hpp"

namespace chessboard::properties {

Defect defect_of(const Cells& cells) {
  if (cells.empty() || cells.front().empty()) {
    return "at least one row and one column";
  }
  for (std::size_t index = 0; const std::vector<int>& row : cells) {
    if (row.size() != cells.front().size()) {
      return text_of("row ", index, " has ", row.size(), " cells, not ", cells.front().size());
    }
    const auto bad = std::ranges::find_if(row, [](int cell) { return cell < 0 || cell > 1; });
    if (bad != row.end()) {
      return text_of("row ", index, ", column ", bad - row.begin(), " is ", *bad, ",");
    }
    ++index;
  }
  return std::nullopt;
}

namespace {

void note_defects_along(Axis axis, Shape shape, const Rules& rules,
                        std::vector<std::string>& defects) {
  const bool rows = axis == Axis::rows;
  const char* const line = rows ? "row " : "column ";
  const std::size_t lines = rows ? shape.rows : shape.columns;
  const auto outside = [&] {
    return text_of(" is outside the ", shape.rows, " x ", shape.columns);
  };
  for (const std::size_t pin : rows ? rules.pinned_rows : rules.pinned_columns) {
    if (pin >= lines) {
      defects.push_back(text_of(line, pin, outside()));
    }
  }
  for (const LinePair pair :
       (rows ? rules.row_pairs : rules.column_pairs).value_or(std::vector<LinePair>{})) {
    if (pair.a == pair.b) {
      defects.push_back(text_of(line, "pair ", pair, " joins a place to itself"));
    } else if (pair.a >= lines || pair.b >= lines) {
      defects.push_back(text_of(line, "pair ", pair, outside()));
    }
  }
}

}  // namespace

Defect defect_of(Shape shape, const Rules& rules) {
  std::vector<std::string> defects;
  const bool cells = rules.moves == Moves::cells;
  if (cells && (rules.row_pairs || rules.column_pairs)) {
    defects.emplace_back("pairs");
  }
  if (cells && rules.pinned_rows.size() + rules.pinned_columns.size() > 0) {
    defects.emplace_back("pins");
  }
  note_defects_along(Axis::rows, shape, rules, defects);
  note_defects_along(Axis::columns, shape, rules, defects);
  if (const auto& target = rules.target) {
    if (!cells) {
      defects.push_back(text_of("a target needs cell swaps: ", rules.moves == Moves::lines
                                                                   ? "with line swaps"
                                                                   : "it is not offered"));
    }
    if (target->rows() != shape.rows || target->columns() != shape.columns) {
      defects.push_back(text_of("the target is ", target->rows(), " x ", target->columns()));
    }
  }
  if (defects.empty()) {
    return std::nullopt;
  }
  return defects.size() == 1 ? defects.front() : "";
}

}  // namespace chessboard::properties
