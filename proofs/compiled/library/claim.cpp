#include "library/claim.hpp"

#include <array>
#include <cstring>
#include <random>

#include <boost/multiprecision/cpp_int.hpp>

#include "engine/arithmetic.hpp"
#include "proof/boards.hpp"
#include "proofs/model/model.hpp"

namespace chessboard::compiled {
namespace {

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
  return select(outputs[0], outputs.slice(1, outputs.width() - 1).resized(64), ~Word());
}

/// The cells of a board and a target. The fixed ones differ often, and keep the counts equal.
std::vector<Bit> pairs_with_fixed_middle(std::size_t size) {
  std::vector<Bit> cells(2 * size);
  std::minstd_rand dice;
  for (std::size_t cell = 0; cell < size; ++cell) {
    if (cell < 8 || cell + 24 >= size) {
      cells[cell] = Diagram::variable();
      cells[size + cell] = Diagram::variable();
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
  Grid board({claim.rows, claim.columns});
  std::vector<Bit> pins(claim.rows + claim.columns);
  const auto is_free = [&](std::size_t line, std::size_t lines) {
    return claim.cells == Claim::Cells::valid || line < 4 || line + 12 >= lines;
  };
  for (std::size_t row = claim.rows; row-- > 0;) {
    for (std::size_t column = claim.columns; column-- > 0;) {
      const bool fixed_colour = row * column == 0 && (row + column) % 4 >= 2;
      const bool free = is_free(row, claim.rows) && is_free(column, claim.columns);
      board.at(row, column) = free ? Bit(Diagram::variable()) : fixed_colour;
      if (claim.any_pins && free && row == 0) {
        pins[claim.rows + column] = Bit(Diagram::variable());
      }
    }
    pins[row] = claim.any_pins && is_free(row, claim.rows) ? Bit(Diagram::variable()) : false;
  }
  for (std::size_t cell = claim.columns; cell < board.cells.size(); ++cell) {
    if (const std::size_t column = cell % claim.columns; column != 0) {
      board.cells[cell] = board.cells[cell] ^ board.foretold(cell / claim.columns, column);
    }
  }
  board.cells.insert(board.cells.end(), pins.begin(), pins.end());
  return board.cells;
}

void append_number(Inputs& inputs, const Word& number) {
  for (unsigned from = 0; from < 32; from += 8) {
    inputs.bytes.push_back(number.slice(from, 8));
  }
}

Inputs before_cells(const Claim& claim) {
  Inputs inputs{claim.rows, claim.columns};
  append_number(inputs, {32, static_cast<std::uint64_t>(claim.function)});
  append_number(inputs, {32, static_cast<std::uint64_t>(claim.moves)});
  append_number(inputs, {32, claim.adjacent ? 1U : 0U});
  return inputs;
}

/// The invariant `census`: how many boards of this side are solvable.
std::string census(std::size_t side) {
  namespace large = boost::multiprecision;
  large::number<large::cpp_int_backend<>, large::et_off> balanced = 1;
  for (std::size_t ones = 0; ones < side / 2; ++ones) {
    balanced = balanced * (side - ones) / (ones + 1);
  }
  return (balanced * balanced * (side % 2 == 0 ? 1 : 4) / 2).str();
}

void require(bool fact, const std::string& otherwise) {
  if (!fact) {
    throw std::runtime_error(otherwise);
  }
}

/// It also checks what follows cheaply from the answers on all boards.
Inputs valid_cells(const Claim& claim) {
  const Shape shape{claim.rows, claim.columns};
  const bool is_whole = claim.cells == Claim::Cells::valid;
  std::vector<Bit> bits;
  std::optional<Word> formula;
  if (claim.moves == Moves::cells) {
    bits = is_whole ? all_pairs(shape) : pairs_with_fixed_middle(claim.rows * claim.columns);
    formula = is_whole ? std::optional(cell_swaps_answer(bits)) : std::nullopt;
  } else if (claim.any_pins || claim.adjacent || !is_whole) {
    bits = constrained_boards(claim);
  } else {
    const Grid board = all_boards(shape);
    formula = claim.moves == Moves::lines ? std::optional(classic_answer(board)) : std::nullopt;
    bits = board.cells;
    bits.resize(bits.size() + claim.rows + claim.columns);  // No line is pinned.
  }
  Inputs inputs = before_cells(claim);
  inputs.answer = circuit_answer(claim, bits);
  for (const Bit& bit : bits) {
    append_number(inputs, Word(bit, 32));
  }
  require(!formula || *formula == inputs.answer,
          claim.name() + ": the formula that judges other people's code differs from the circuit");
  if (claim.function == Function::moves_to_chessboard && claim.rows == claim.columns) {
    require((~inputs.answer.sign().value).count() == census(claim.rows),
            claim.name() + ": the number of solvable boards is not that of `census`");
  }
  return inputs;
}

Inputs refused_inputs(const Claim& claim) {
  Inputs inputs = before_cells(claim);
  inputs.demand = Demand::throws;
  inputs.answer = number(static_cast<std::uint64_t>(refused));
  return inputs;
}

/// Every board with a cell that is neither 0 nor 1. A selector names the first such cell, counting
/// the first row, then the first column, and then the rest. Those before it are 0 or 1, and those
/// after it are anything.
Inputs invalid_cells(const Claim& claim) {
  const std::size_t size = claim.rows * claim.columns;
  const std::size_t count = (claim.moves == Moves::cells ? 2 : 1) * size;
  Inputs inputs = refused_inputs(claim);
  const Word first = selector_below(count, inputs.assumed);
  const Word invalid = Word::of(32, [](unsigned /*index*/) { return Diagram::variable(); });
  inputs.assumed = inputs.assumed & less({32, 1}, invalid).value;
  const Bit opaque(false, true, false);
  const Word anything = Word::of(32, [&](unsigned /*index*/) -> const Bit& { return opaque; });
  for (std::size_t cell = 0; cell < count; ++cell) {
    const std::size_t row = cell / claim.columns;
    const std::size_t in_first_column = row == 0 ? 0 : claim.columns + row - 1;
    const std::size_t in_rest = row == 0 || cell >= size ? cell : cell + claim.rows - 1 - row;
    const Word place(64, cell % claim.columns == 0 && cell < size ? in_first_column : in_rest);
    append_number(inputs, select(less(place, first), Word(opaque, 32),
                                 select(equal(place, first), invalid, anything)));
  }
  return inputs;
}

/// The boards with cells from 0 to 3, and one above 1. Nothing is opaque, so a fault gets its
/// board.
Inputs small_invalid_cells(const Claim& claim) {
  Inputs inputs = refused_inputs(claim);
  const auto plane = [shape = Shape{claim.rows, claim.columns}, &claim] {
    return claim.moves == Moves::cells ? all_pairs(shape) : all_boards(shape).cells;
  };
  const std::vector<Bit> low = plane();
  const std::vector<Bit> high = plane();
  inputs.assumed = false;
  for (std::size_t cell = 0; cell < low.size(); ++cell) {
    append_number(inputs, Word(32, {low[cell], high[cell]}, 0));
    inputs.assumed = inputs.assumed | high[cell].value;
  }
  return inputs;
}

std::string list_of(std::span<const int> numbers) {
  std::string text;
  for (const int number : numbers) {
    text += (text.empty() ? "[" : ",") + std::to_string(number);
  }
  return text + "]";
}

std::string board_of(const Sample& call, std::span<const int> cells) {
  std::string text;
  for (std::size_t row = 0; row < call.rows; ++row) {
    text += (row == 0 ? "[" : ",") + list_of(cells.subspan(row * call.columns, call.columns));
  }
  return text + "]";
}

std::string story_of(const Sample& call, const Claim& claim) {
  std::vector<int> numbers(call.bytes.size() / sizeof(int));
  std::memcpy(numbers.data(), call.bytes.data(), call.bytes.size());
  const auto cells = std::span(numbers).subspan(numbers_before_cells);
  const auto rest = cells.subspan(call.rows * call.columns);
  std::string text = "board: " + board_of(call, cells) + "\n";
  if (claim.moves == Moves::cells) {
    text += "target: " + board_of(call, rest) + "\n";
  } else if (claim.any_pins) {
    text += "whether each row, then each column, is pinned: " + list_of(rest) + "\n";
  }
  return text;
}

}  // namespace

std::string Claim::subject() const {
  constexpr std::array names{"moves_to_chessboard", "min_swaps", "count_swaps"};
  std::string text = names.at(static_cast<std::size_t>(function));
  text += moves == Moves::rows ? ", rows only" : "";
  text += moves == Moves::columns ? ", columns only" : "";
  text += adjacent ? ", neighbours only" : "";
  text += any_pins ? ", any pins" : "";
  text += cells == Cells::invalid ? ", invalid cells" : "";
  return text + (cells == Cells::ends ? ", middle fixed" : "");
}

std::string Claim::name() const {
  return subject() + ", " + std::to_string(rows) + " x " + std::to_string(columns);
}

std::optional<std::string> why_not_proved(Prover& prover, const Claim& claim) {
  const bool invalid = claim.cells == Claim::Cells::invalid;
  Verdict verdict =
      prover.prove([=] { return invalid ? invalid_cells(claim) : valid_cells(claim); },
                   {.work_on_guesses = 2'000'000});
  if (verdict.is_proved()) {
    return std::nullopt;
  }
  if (invalid && verdict.kind == Verdict::Kind::undecided) {
    Verdict exact = prover.prove([=] { return small_invalid_cells(claim); }, {.work = 10'000'000});
    if (exact.kind == Verdict::Kind::fails) {
      verdict = std::move(exact);
    }
  }
  std::string text =
      (verdict.kind == Verdict::Kind::fails ? "REFUTED: " : "UNDECIDED: ") + claim.name() + "\n";
  for (const Sample& call : verdict.calls) {
    text += (&call == &verdict.calls.back() ? "" : "after the ") + story_of(call, claim);
  }
  text += verdict.what + (verdict.source_lines.empty() ? "" : ", in " + verdict.source_lines[0]);
  if (!verdict.calls.empty()) {
    const std::int64_t answer = verdict.calls.back().answer;
    text +=
        answer == refused ? ". It should throw" : ". It should answer " + std::to_string(answer);
  }
  return text + ".\n";
}

}  // namespace chessboard::compiled
