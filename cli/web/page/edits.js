// Changes to a puzzle that are not swaps. Each returns a new puzzle, so that undo can keep the old.

/** @import { Axis, Cell, Cells, Puzzle } from "./library.js" */

/** @param {Cells} cells @param {Cell} cell */
export function flipped(cells, [row, column]) {
  const copy = structuredClone(cells);
  copy[row][column] ^= 1;
  return copy;
}

/**
 * A new line is the inverse of the one before it, so a chessboard stays one.
 * @param {Cells} cells @param {number} rows @param {number} columns
 */
function resized(cells, rows, columns) {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => {
    const oldRow = Math.min(row, cells.length - 1);
    const oldColumn = Math.min(column, cells[0].length - 1);
    return cells[oldRow][oldColumn] ^ ((row - oldRow + column - oldColumn) % 2);
  }));
}

/**
 * The pins, the pairs and the target follow the size of the board.
 * @param {Puzzle} puzzle @param {Cells} board @returns {Puzzle}
 */
export function withBoard(puzzle, board) {
  const [rows, columns] = [board.length, board[0].length];
  return {
    ...puzzle,
    board,
    target: puzzle.target && resized(puzzle.target, rows, columns),
    pins: {
      rows: puzzle.pins.rows.filter((pin) => pin < rows),
      columns: puzzle.pins.columns.filter((pin) => pin < columns),
    },
    pairs: {
      rows: puzzle.pairs.rows?.filter((pair) => Math.max(...pair) < rows) ?? null,
      columns: puzzle.pairs.columns?.filter((pair) => Math.max(...pair) < columns) ?? null,
    },
  };
}

/** @param {Puzzle} puzzle @param {number} rows @param {number} columns */
export function withSize(puzzle, rows, columns) {
  return withBoard(puzzle, resized(puzzle.board, rows, columns));
}

/** @param {Puzzle} puzzle @param {Axis} axis @param {number} line @returns {Puzzle} */
export function withPinToggled(puzzle, axis, line) {
  const others = puzzle.pins[axis].filter((pin) => pin !== line);
  const pins = others.length < puzzle.pins[axis].length ? others : [...others, line];
  return { ...puzzle, pins: { ...puzzle.pins, [axis]: pins.sort((a, b) => a - b) } };
}

/**
 * Drops the rules that do not go with these moves.
 * @param {Puzzle} puzzle @param {string} moves @returns {Puzzle}
 */
export function withMoves(puzzle, moves) {
  return moves === "cells"
    ? { ...puzzle, moves, nearest: false, pins: { rows: [], columns: [] },
      pairs: { rows: null, columns: null } }
    : { ...puzzle, moves, target: null };
}
