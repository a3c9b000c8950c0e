#include "properties/core/records.hpp"

#include <algorithm>
#include <bit>

#include "properties/core/evidence.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties {

CaseClass class_of(Shape shape, Family family, bool solvable) {
  const std::size_t side = std::max(shape.rows, shape.columns);
  std::string_view size = side <= 8 ? "side 1-8" : "side 9-130";
  if (is_long(shape)) {
    size = side < 32'768 ? "side 131-32767" : "side 32768+";
  }
  return {size, name_of(family), solvable ? "solvable" : "unsolvable"};
}

CaseClass class_of(const Puzzle& puzzle) {
  return class_of(shape_of(puzzle.board), family_of(puzzle),
                  plainly_solvable(puzzle.board, puzzle.rules));
}

void record_held(std::string_view layer, std::string_view check, const CaseClass& kind,
                 std::span<const std::string_view> functions, std::uint64_t cases) {
  count_evidence({"held", layer, check, kind.size, kind.rules, kind.verdict}, cases);
  for (const std::string_view function : functions) {
    count_evidence({"asked", layer, check, function}, cases);
  }
}

void record_drawn(std::string_view layer, Shape shape, const CaseClass& kind) {
  count_evidence({"drawn", layer, std::to_string(std::bit_floor(shape.rows)),
                  std::to_string(std::bit_floor(shape.columns)), kind.verdict});
}

void record(const Failure& failure) {
  count_evidence({"broken", failure.name, failure.report,
                  is_drawn_whole(failure.puzzle.board) ? failure.kept : ""});
}

void record(const Check& check, std::size_t place, std::string_view kind) {
  for (const Family family : check.domain.families) {
    count_evidence({kind, text_of(place), check.name, name_of(family)});
  }
}

}  // namespace chessboard::properties
