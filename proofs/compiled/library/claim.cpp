#include "library/claim.hpp"

#include <hwy/targets.h>

#include <array>
#include <bit>
#include <random>

#include "boards.hpp"
#include "proofs/model/model.hpp"

namespace chessboard::compiled {
namespace {

/// The harness's arguments after the rules, and what it must do for the inputs in `assumed`.
struct Setting {
  std::vector<Word> words{};
  Bit assumed = true;
  std::optional<Word> answer{};  ///< Nothing if it must throw.
};

Word circuit_answer(const Claim& claim, const std::vector<Bit>& inputs) {
  const auto circuit = model::circuit(claim.rows, claim.columns, claim.moves, claim.adjacent);
  std::vector<Bit> wires{false, true};
  wires.insert(wires.end(), inputs.begin(), inputs.end());
  std::vector<int> readers(wires.size() + circuit.gates.size());
  for (const auto& gate : circuit.gates) {
    for (const std::size_t wire : {gate.condition, gate.yes, gate.no}) {
      ++readers[wire];
    }
  }
  for (const std::size_t wire : circuit.outputs) {
    ++readers[wire];
  }
  // A diagram is let go with its last reader.
  const auto read = [&](std::size_t wire) {
    return --readers[wire] == 0 ? std::exchange(wires[wire], {}) : wires[wire];
  };
  for (const auto& gate : circuit.gates) {
    wires.push_back(select(read(gate.condition), read(gate.yes), read(gate.no)));
  }
  const Word outputs = Word::of(static_cast<unsigned>(circuit.outputs.size()),
                                [&](unsigned index) { return wires[circuit.outputs[index]]; });
  return select(outputs[0], outputs.slice(1, outputs.width() - 1).resized(64),
                llvm::APInt::getAllOnes(64));
}

/// The cells of a board and a target. The fixed ones differ often, and keep the counts equal.
std::vector<Bit> all_pairs(const Claim& claim) {
  const std::size_t size = claim.rows * claim.columns;
  std::vector<Bit> cells(2 * size);
  std::minstd_rand dice;
  for (std::size_t cell = 0; cell < size; ++cell) {
    if (claim.cells == Claim::Cells::valid || cell < 8 || cell + 24 >= size) {
      cells[cell] = Bit::input();
      cells[size + cell] = Bit::input();
    } else {
      cells[cell] = dice() % 2 == 0;
      cells[size + (cell + 25 == size ? 8 : cell + 1)] = cells[cell];
    }
  }
  return cells;
}

/// The cells of every board, and then its pins. As `all_boards`, but the diagrams test the cells in
/// reading order, each line's pin by its first cell, since that is how constraints are worked out.
std::vector<Bit> constrained_boards(const Claim& claim) {
  Grid board{claim.rows, claim.columns};
  std::vector<Bit> pins(claim.rows + claim.columns);
  const auto is_free = [&](std::size_t line, std::size_t lines) {
    return claim.cells == Claim::Cells::valid || line < 4 || line + 12 >= lines;
  };
  for (std::size_t row = claim.rows; row-- > 0;) {
    for (std::size_t column = claim.columns; column-- > 0;) {
      const bool fixed_colour = row * column == 0 && (row + column) % 4 >= 2;
      const bool free = is_free(row, claim.rows) && is_free(column, claim.columns);
      board.at(row, column) = free ? Bit::input() : fixed_colour;
      if (claim.any_pins && free && row == 0) {
        pins[claim.rows + column] = Bit::input();
      }
    }
    pins[row] = claim.any_pins && is_free(row, claim.rows) ? Bit::input() : false;
  }
  for (std::size_t cell = claim.columns; cell < board.cells.size(); ++cell) {
    if (const std::size_t column = cell % claim.columns; column != 0) {
      board.cells[cell] = board.cells[cell] ^ board.foretold(cell / claim.columns, column);
    }
  }
  board.cells.insert(board.cells.end(), pins.begin(), pins.end());
  return board.cells;
}

Setting valid_cells(const Claim& claim) {
  std::vector<Bit> inputs;
  if (claim.moves == Moves::cells) {
    inputs = all_pairs(claim);
  } else if (claim.any_pins || claim.adjacent || claim.cells == Claim::Cells::ends) {
    inputs = constrained_boards(claim);
  } else {
    inputs = all_boards(claim.rows, claim.columns).cells;
    inputs.resize(inputs.size() + claim.rows + claim.columns);  // No line is pinned.
  }
  Setting setting{.answer = circuit_answer(claim, inputs)};
  append_words(setting.words, inputs, 32);
  return setting;
}

/// Each of the 32 bits of the cells makes a board of its own.
Setting invalid_cells(const Claim& claim) {
  std::array<std::vector<Bit>, 32> planes;
  Bit invalid = false;
  for (std::vector<Bit>& plane : planes) {
    plane = claim.moves == Moves::cells ? all_pairs({claim.function, claim.rows, claim.columns})
                                        : all_boards(claim.rows, claim.columns).cells;
    Bit any = false;
    for (const Bit& bit : plane) {
      any = any | bit;
    }
    invalid = &plane == planes.data() ? invalid : invalid | any;
  }
  Setting setting{.assumed = invalid};
  for (std::size_t cell = 0; cell < planes[0].size(); ++cell) {
    setting.words.push_back(Word::of(32, [&](unsigned index) { return planes[index][cell]; }));
  }
  return setting;
}

std::string list_on(const Bit& example, std::span<const Word> words) {
  std::string text;
  for (const Word& word : words) {
    text += (text.empty() ? "[" : ",") + std::to_string(value_on(example, word));
  }
  return text + "]";
}

std::string board_on(const Bit& example, const Claim& claim, std::span<const Word> cells) {
  std::string text;
  for (std::size_t row = 0; row < claim.rows; ++row) {
    text += row == 0 ? "[" : ",";
    text += list_on(example, cells.subspan(row * claim.columns, claim.columns));
  }
  return text + "]";
}

std::string story(const Claim& claim, const Setting& setting, const Outcome& outcome,
                  const Bit& example) {
  const auto rest = std::span(setting.words).subspan(claim.rows * claim.columns);
  std::string text = "board: " + board_on(example, claim, setting.words);
  if (claim.moves == Moves::cells) {
    text += "\ntarget: " + board_on(example, claim, rest);
  } else if (claim.any_pins) {
    text += "\nwhether each row, then each column, is pinned: " + list_on(example, rest);
  }
  text += "\nIt " + ending_on(example, outcome) + ". It should ";
  return text + (setting.answer ? "answer " + std::to_string(value_on(example, *setting.answer))
                                : "throw");
}

/// The invariant `census`: how many boards of this side are solvable.
llvm::APInt census(std::size_t side, unsigned width) {
  llvm::APInt balanced((2 * width) + 8, 1);
  for (std::size_t ones = 0; ones < side / 2; ++ones) {
    balanced = (balanced * (side - ones)).udiv(ones + 1);
  }
  const llvm::APInt square = balanced * balanced;
  return (side % 2 == 0 ? square.lshr(1) : square.shl(1)).trunc(width);
}

/// Two things follow cheaply from the answers on all square boards.
std::optional<std::string> refute_corollaries(const Claim& claim, const Setting& setting) {
  const llvm::APInt solvable = (~setting.answer->sign()).count();
  if (solvable != census(claim.rows, solvable.getBitWidth())) {
    return "the number of solvable boards is not that of `census`";
  }
  Grid board{claim.rows, claim.columns};
  for (std::size_t cell = 0; cell < board.cells.size(); ++cell) {
    board.cells[cell] = setting.words[cell][0];
  }
  if (!equal(classic_answer(board), *setting.answer).always()) {
    return "`classic_answer`, which judges other people's solutions, differs from the circuit";
  }
  return std::nullopt;
}

}  // namespace

std::string Claim::subject() const {
  std::string text = function;
  text += moves == Moves::rows ? ", rows only" : "";
  text += moves == Moves::columns ? ", columns only" : "";
  text += adjacent ? ", neighbours only" : "";
  text += any_pins ? ", any pins" : "";
  text += cells == Cells::invalid ? ", invalid cells" : "";
  return text + (cells == Cells::ends ? ", middle fixed" : "");
}

std::optional<std::string> refute(Program& library, const Claim& claim,
                                  std::span<const std::int64_t> targets) {
  begin_run();
  const bool invalid = claim.cells == Claim::Cells::invalid;
  const Setting setting = invalid ? invalid_cells(claim) : valid_cells(claim);
  for (const std::int64_t target : targets) {
    const int set = std::countr_zero(static_cast<std::uint64_t>(target));
    std::vector<Word> arguments{{32, static_cast<std::uint64_t>(set)},
                                {32, claim.rows},
                                {32, claim.columns},
                                {32, static_cast<std::uint64_t>(claim.moves)},
                                {32, claim.adjacent ? 1U : 0U}};
    arguments.insert(arguments.end(), setting.words.begin(), setting.words.end());
    const Outcome outcome =
        run(library, claim.function + (invalid ? "_roughly" : ""), arguments, setting.assumed);
    const Bit wrong =
        invalid ? setting.assumed - outcome.threw : failures(outcome, *setting.answer);
    if (!wrong.never()) {
      return std::string("instruction set: ") + hwy::TargetName(target) + "\n" +
             story(claim, setting, outcome, wrong.example());
    }
  }
  const bool classic_square =
      claim.function == "moves_to_chessboard" && !invalid && claim.rows == claim.columns;
  return classic_square ? refute_corollaries(claim, setting) : std::nullopt;
}

}  // namespace chessboard::compiled
