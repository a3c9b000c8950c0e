#include "refusals.hpp"

#include <algorithm>

namespace chessboard::cli {

void refuse_conflicting_rules(const Rules& rules, bool has_target, bool nearest) {
  const bool cells = rules.moves == Moves::cells;
  refuse_if(has_target && rules.moves == Moves::lines,
            "--to needs --moves cells: with line swaps the question contains graph isomorphism");
  refuse_if(has_target && !cells, "--to needs --moves cells: it is not offered for one axis");
  refuse_if(cells && (rules.row_pairs || rules.column_pairs),
            "--moves cells does not combine with --row-pairs or --column-pairs, which limit swaps "
            "of lines");
  refuse_if(cells && !(rules.pinned_rows.empty() && rules.pinned_columns.empty()),
            "--moves cells does not combine with --pin-rows or --pin-columns, which limit swaps "
            "of lines");
  refuse_if(cells && nearest,
            "--moves cells does not combine with --nearest, which searches swaps of lines");
}

void refuse_shared_standard_input(std::initializer_list<std::string_view> paths) {
  refuse_if(std::ranges::count(paths, std::string_view("-")) > 1,
            "only one of the inputs can come from standard input");
}

}  // namespace chessboard::cli
