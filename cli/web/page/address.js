// A puzzle as the end of an address: #board=0110-1001&moves=rows&pin-rows=0. The keys are the flags
// of `chessboard solve`.

/** @import { Cells, Move, Pairs, Puzzle } from "./library.js" */
import { Refusal } from "./library.js";

/** @typedef {{puzzle: Puzzle, faulty: string, moves?: Move[]}} Scene With the best moves known. */

const KEYS = ["board", "moves", "adjacent", "nearest", "pin-rows", "pin-columns", "row-pairs",
  "column-pairs", "to", "faulty"];
const FIRST_BOARD = "001110-110001-110001-001110-001110-110001";

/** @param {Cells} cells */
const spelled = (cells) => cells.map((row) => row.join("")).join("-");

/** @param {Pairs} pairs */
export const pairsText = (pairs) =>
  (pairs ? pairs.map(([a, b]) => `${a}-${b}`).join() || "none" : "");

/** @param {string} name @param {string} typed @returns {Pairs} */
export function pairsIn(name, typed) {
  const text = typed.trim().replace(/\s*([,-])\s*/g, "$1");
  if (!text) return null;
  const pairs = text.split(",").filter((item) => item !== "none");
  if (!pairs.every((pair) => /^\d{1,9}-\d{1,9}$/.test(pair))) {
    throw new Refusal(`${name} must be pairs such as 0-1,1-3, or none, and is "${typed}"`);
  }
  return pairs.map((pair) => pair.split("-").map(Number));
}

/** @param {Scene} scene */
export function addressOf({ puzzle, faulty }) {
  const values = {
    board: spelled(puzzle.board),
    moves: puzzle.moves !== "lines" && puzzle.moves,
    adjacent: puzzle.adjacent && "1",
    nearest: puzzle.nearest && "1",
    "pin-rows": puzzle.pins.rows.join(),
    "pin-columns": puzzle.pins.columns.join(),
    "row-pairs": pairsText(puzzle.pairs.rows),
    "column-pairs": pairsText(puzzle.pairs.columns),
    to: puzzle.target && spelled(puzzle.target),
    faulty,
  };
  const given = Object.entries(values).filter(([, value]) => value);
  return `#${given.map(([key, value]) => `${key}=${value}`).join("&")}`;
}

/**
 * Checks only the spelling. Whether the rules fit the board is for the library to say.
 * @param {string} address
 * @returns {Scene}
 */
export function sceneAt(address) {
  const values = new URLSearchParams(address.slice(1));
  for (const key of values.keys()) {
    if (!KEYS.includes(key)) {
      throw new Refusal(`"${key}" is not one of ${KEYS.join(", ")}`);
    }
    if (values.getAll(key).length > 1) {
      throw new Refusal(`${key} is given twice`);
    }
  }
  /** @param {string} key @param {RegExp} form @param {string} example */
  const value = (key, form, example) => {
    const text = values.get(key);
    if (text !== null && !form.test(text)) {
      throw new Refusal(`${key} must be ${example}, and is "${text}"`);
    }
    return text;
  };
  /** @param {string} key */
  const board = (key) => value(key, /^[01]+(-[01]+)*$/, "rows of 0 and 1 such as 011-100");
  /** @param {string} text */
  const cells = (text) => text.split("-").map((row) => [...row].map(Number));
  /** @param {string} key */
  const pins = (key) => [...new Set(
    value(key, /^\d{1,9}(,\d{1,9})*$/, "numbers such as 0,3")?.split(",").map(Number))];
  /** @param {string} key */
  const pairs = (key) => pairsIn(key, values.get(key) ?? "");
  const target = board("to");
  return {
    puzzle: {
      board: cells(board("board") ?? FIRST_BOARD),
      target: target === null ? null : cells(target),
      moves: values.get("moves") ?? "lines",
      adjacent: value("adjacent", /^[01]$/, "0 or 1") === "1",
      nearest: value("nearest", /^[01]$/, "0 or 1") === "1",
      pins: { rows: pins("pin-rows"), columns: pins("pin-columns") },
      pairs: { rows: pairs("row-pairs"), columns: pairs("column-pairs") },
    },
    faulty: values.get("faulty") ?? "",
  };
}
