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
export function resized(cells, rows, columns) {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => {
    const oldRow = Math.min(row, cells.length - 1);
    const oldColumn = Math.min(column, cells[0].length - 1);
    return cells[oldRow][oldColumn] ^ ((row - oldRow + column - oldColumn) % 2);
  }));
}

/**
 * The pins, the pairs and the target follow the size of the board. `dropped` names what is lost.
 * @param {Puzzle} old @param {Cells} board @returns {{puzzle: Puzzle, dropped: string[]}}
 */
export function withBoard(old, board) {
  const lines = { rows: board.length, columns: board[0].length };
  const puzzle = { ...structuredClone(old), board,
    target: old.target && resized(old.target, lines.rows, lines.columns) };
  /** @type {string[]} */
  const dropped = [];
  for (const axis of /** @type {Axis[]} */ (["rows", "columns"])) {
    /** @param {string} kind @param {number[]} places */
    const fits = (kind, places) => Math.max(...places) < lines[axis]
      || !dropped.push(`${axis.slice(0, -1)} ${kind} ${places.join("-")}`);
    puzzle.pins[axis] = old.pins[axis].filter((pin) => fits("pin", [pin]));
    if (old.pairs[axis]?.length) {
      // An empty list would forbid every swap, which nobody asked for.
      const pairs = old.pairs[axis].filter((pair) => fits("pair", pair));
      puzzle.pairs[axis] = pairs.length ? pairs : null;
    }
  }
  return { puzzle, dropped };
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
