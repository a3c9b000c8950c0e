// The WebAssembly library, in the browser, against the native command on the same puzzles.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import { withSite } from "./browser.js";

const command = (words, input) =>
  execFileSync("build/bin/chessboard", words, { input, maxBuffer: 2 ** 28 })
    .toString().trim().split("\n").map((line) => JSON.parse(line));

const withDefaults = (given) => ({ moves: "lines", adjacent: false, nearest: false, target: null,
  pins: { rows: [], columns: [] }, pairs: { rows: null, columns: null }, ...given });
const RULES = [
  {}, { moves: "rows" }, { moves: "columns" }, { moves: "cells" }, { adjacent: true },
  { pins: { rows: [1], columns: [0] } }, { adjacent: true, pins: { rows: [0], columns: [1] } },
  { nearest: true }, { nearest: true, pins: { rows: [1], columns: [1] } },
  { moves: "cells", adjacent: true }, { nearest: true, adjacent: true },
  { pairs: { rows: null, columns: [[1, 0]] } },
  { nearest: true, pairs: { rows: [[0, 1]], columns: [] } },
];
// Large enough for the vector search, and small enough to be quick.
const SEARCHED_SIDE = 18;

function flagsOf({ moves, adjacent, nearest, pins, pairs, target }) {
  if (target) writeFileSync("build/site-test-target.json", JSON.stringify(target));
  return ["--moves", moves, ...(adjacent ? ["--adjacent"] : []), ...(nearest ? ["--nearest"] : []),
    ...Object.entries(pins).flatMap(([axis, [pin]]) => (pin >= 0 ? [`--pin-${axis}=${pin}`] : [])),
    ...Object.entries(pairs).flatMap(([axis, list]) =>
      (list ? [`--${axis.slice(0, -1)}-pairs=${list[0]?.join("-") ?? "none"}`] : [])),
    ...(target ? ["--to", "build/site-test-target.json"] : [])];
}

test("the library gives the certificates of the native library", () => withSite(async (open) => {
  const squares = command(["generate", "--count", "200", "--seed", "1"]).map(({ board }) => board);
  const boards = [...squares, ...squares.map((board) => board.slice(board.length > 2 ? 1 : 0))];
  const page = await open("docs/library.html");
  const kinds = new Set();
  const compare = async (given, chosen) => {
    const rules = withDefaults(given);
    const native = command(["solve", "--batch", "--json", ...flagsOf(rules)],
      chosen.map((board) => JSON.stringify(board)).join("\n"));
    const inBrowser = JSON.parse(await page.evaluate(async (puzzles) => {
      const { Library } = await import("./board/library.js");
      const bytes = await (await fetch("board/library.wasm")).arrayBuffer();
      const library = new Library(await WebAssembly.compile(bytes), 60_000);
      const certificates = [];
      for (const puzzle of JSON.parse(puzzles)) {
        certificates.push((await library.examine(puzzle)).certificate);
      }
      return JSON.stringify(certificates);
    }, JSON.stringify(chosen.map((board) => ({ board, ...rules })))));
    chosen.forEach((board, index) => {
      assert.deepEqual(inBrowser[index], native[index],
        `echo '${JSON.stringify(board)}' | chessboard solve --json ${flagsOf(rules).join(" ")}`);
      kinds.add(native[index].obstruction?.invariant ?? "moves");
    });
  };
  for (const rules of RULES) {
    await compare(rules, boards.filter((board) => !rules.nearest || board.length <= SEARCHED_SIDE));
  }
  for (const side of [3, 30]) {
    const alike = squares.filter((board) => board.length === side);
    await compare({ moves: "cells", target: alike.at(-1) }, alike);
  }
  assert.deepEqual([...kinds].sort(),
    ["balance", "cell-count", "moves", "pinned-lines", "two-patterns"]);
}));

test("scrambles, marks and faulty solvers work under all rules", () => withSite(async (open) => {
  const page = await open("docs/library.html");
  const faults = await page.evaluate(async (everyRules) => {
    const { Library, Refusal } = await import("./board/library.js");
    const bytes = await (await fetch("board/library.wasm")).arrayBuffer();
    const library = new Library(await WebAssembly.compile(bytes), 60_000);
    const solvers = await library.listFaulty();
    const swapsFor = async (puzzle) =>
      (await library.examine({ ...puzzle, nearest: false })).certificate.swaps;
    const found = [];
    for (let seed = 0; seed < 400; ++seed) {
      const puzzle = { ...everyRules[seed % everyRules.length],
        board: Array(2 + (seed % 7)).fill(Array(2 + (seed % 11)).fill(0)) };
      const expect = (holds, what) => holds || found.push(`${what}: ${JSON.stringify(puzzle)}`);
      puzzle.board = await library.scramble(puzzle, seed);
      expect(await swapsFor(puzzle) >= 0, "a scrambled board can be solved");
      puzzle.board[seed % 2][0] ^= seed % 5 > 0;
      await library.compare(puzzle, solvers[seed % solvers.length].name)
        .catch((error) => expect(error instanceof Refusal, error.message));
      if (puzzle.nearest) {
        const { marked, certificate } = await library.examine(puzzle);
        marked.forEach(([row, column]) => { puzzle.board[row][column] ^= 1; });
        expect(marked.length === certificate.wrong_cells &&
          await swapsFor(puzzle) === certificate.swaps, "only the marked cells are in the way");
      }
    }
    return found;
  }, RULES.map(withDefaults));
  assert.deepEqual(faults, []);
}));

test("a nearest answer may have more moves than a story can draw", () => withSite(async (open) => {
  // The path runs through all even places and then all odd ones, and the ones are at its far end.
  const places = [...Array(29).keys()];
  const order = [...places.filter((at) => at % 2 === 0), ...places.filter((at) => at % 2 === 1)];
  const path = order.slice(1).map((place, step) => [order[step], place]);
  const colours = places.map((place) => Number(order.indexOf(place) >= 14));
  const board = colours.map((row) => colours.map((column) => row ^ column));
  const page = await open("docs/library.html");
  const { certificate, marked } = await page.evaluate(async (puzzle) => {
    const { Library } = await import("./board/library.js");
    const bytes = await (await fetch("board/library.wasm")).arrayBuffer();
    return new Library(await WebAssembly.compile(bytes), 60_000).examine(puzzle);
  }, withDefaults({ board, nearest: true, pairs: { rows: path, columns: path } }));
  assert.deepEqual([certificate.swaps, marked], [2 * 14 * 15, []]);
}));
