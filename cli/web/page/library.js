// Calls the library, which is compiled to WebAssembly from ../wasm. No solving happens elsewhere.

/**
 * @typedef {number[][]} Cells
 * @typedef {"rows" | "columns"} Axis
 * @typedef {[row: number, column: number]} Cell
 * @typedef {number[][] | null} Pairs The only places whose lines may swap. Null allows any.
 * @typedef {{swap: Axis, a: number, b: number} | {swap: "cells", a: Cell, b: Cell}} Move
 *
 * @typedef {object} Puzzle
 * @property {Cells} board
 * @property {Cells | null} target
 * @property {string} moves
 * @property {boolean} adjacent
 * @property {boolean} nearest
 * @property {Record<Axis, number[]>} pins
 * @property {Record<Axis, Pairs>} pairs
 *
 * @typedef {object} AxisFacts
 * @property {string} first The first line.
 * @property {string} inverse
 * @property {string} patterns A letter a line: A is the first, B its inverse, and ? is neither.
 * @property {number} ones Among the first cells of the lines.
 * @property {boolean} balanced
 * @property {number[]} misplaced The places that the solution gives another pattern.
 *
 * @typedef {object} Facts
 * @property {{swaps: number, moves: Move[], obstruction?: {invariant: string},
 *   wrong_cells?: number, exact?: boolean}} certificate As `chessboard solve --json` prints it.
 * @property {string[]} steps The moves in words.
 * @property {string[]} conclusion
 * @property {string[]} whyLeast
 * @property {Cell[]} marked The obstruction, or the cells that stay wrong.
 * @property {number} ones
 * @property {number | null} targetOnes
 * @property {AxisFacts} rows
 * @property {AxisFacts} columns
 *
 * @typedef {{name: string, mistake: string, caughtBy: string, family: string,
 *   nearestSide: number}} Faulty
 */

/** In the form of a kept finding, which is how C++ reads a puzzle. @param {Puzzle} puzzle */
const asFinding = ({ board, target, pins, pairs, ...rules }) => ({
  format: 2,
  board,
  to: target ?? undefined,
  rules: { ...rules, pin_rows: pins.rows, pin_columns: pins.columns,
    row_pairs: pairs.rows ?? undefined, column_pairs: pairs.columns ?? undefined },
});

/** Bad input, or a crash of a faulty solver. The message is the library's. */
export class Refusal extends Error {}

export class Library {
  #module;
  #searchMilliseconds;

  /** @param {WebAssembly.Module} module */
  constructor(module, searchMilliseconds = 400) {
    this.#module = module;
    this.#searchMilliseconds = searchMilliseconds;
  }

  /** @param {string} name @param {object} values */
  async #call(name, values) {
    const deadline = performance.now() + this.#searchMilliseconds;
    /** @type {Record<string, Function>} */
    const offered = {
      page_can_wait: () => performance.now() < deadline,
      page_refuse: (/** @type {number} */ message) => {
        throw new Refusal(textAt(message));
      },
      // It starts up with no environment.
      environ_sizes_get: () => 0,
      environ_get: () => 0,
    };
    /** @type {Record<string, Record<string, Function>>} */
    const imports = {};
    for (const { module, name } of WebAssembly.Module.imports(this.#module)) {
      (imports[module] ??= {})[name] = offered[name] ?? (() => {
        throw new Error(`the library called ${name}, which a page does not have`);
      });
    }
    const instance = await WebAssembly.instantiate(this.#module, imports);
    const exports = /** @type {Record<string, any>} */ (instance.exports);
    const from = (/** @type {number} */ address) => new Uint8Array(exports.memory.buffer, address);
    const textAt = (/** @type {number} */ address) =>
      new TextDecoder().decode(from(address).subarray(0, from(address).indexOf(0)));

    exports._initialize();
    const request = new TextEncoder().encode(`${JSON.stringify({ function: name, ...values })}\0`);
    const address = exports.malloc(request.length);
    from(address).set(request);
    return JSON.parse(textAt(exports.answer_call(address)));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Move[]} [known] Allowed moves. A search that is cut short gives none that do worse.
   * @returns {Promise<Facts>}
   */
  examine(puzzle, known = []) {
    return this.#call("examine", { puzzle: asFinding(puzzle), known });
  }

  /** @param {string} text @returns {Promise<{board: Cells, notes: string[]}>} */
  read(text) {
    return this.#call("read", { text });
  }

  /** @param {Puzzle} puzzle @param {Move} move @returns {Promise<Cells>} */
  play(puzzle, move) {
    return this.#call("play", { puzzle: asFinding(puzzle), move });
  }

  /** @param {Puzzle} puzzle @param {number} seed @returns {Promise<Cells>} */
  scramble(puzzle, seed) {
    return this.#call("scramble", { puzzle: asFinding(puzzle), seed });
  }

  /** @returns {Promise<Faulty[]>} */
  listFaulty() {
    return this.#call("listFaulty", {});
  }

  /** @param {Puzzle} puzzle @param {string} name @returns {Promise<[string, string] | null>} */
  compare(puzzle, name) {
    return this.#call("compare", { puzzle: asFinding(puzzle), name });
  }
}
