// The words beside the board: what the library sees, step by step.

/** @import { Axis, Facts, Faulty, Puzzle } from "./library.js" */
import { element, part } from "./dom.js";

// The page of the manual that has each invariant, which `./run site` fills in.
const PAGES = JSON.parse(part("pages").textContent ?? "");

/** @param {string} name */
const invariant = (name) =>
  element("a", { href: `${PAGES[name]}#${name}` }, element("code", {}, name));

/** @param {...(Node | string)} content */
const line = (...content) => element("p", {}, ...content);

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} title @param {boolean | null} holds @param {string} name @param {Node[]} body */
function card(title, holds, name, body) {
  const verdict = holds === null ? []
    : [element("span", { class: holds ? "holds" : "fails" }, holds ? "✓ yes" : "✗ no")];
  return element("section", { class: "card" },
    element("header", {}, element("b", {}, title), ...verdict, invariant(name)), ...body);
}

/** @param {Facts} facts */
function patternsCard({ rows }) {
  const strays = [...rows.patterns].flatMap((pattern, row) => (pattern === "?" ? [row] : []));
  /** @param {string} letter @param {string} cells */
  const pattern = (letter, cells) => line(
    element("b", { "data-pattern": letter }, letter), " ", element("code", {}, cells),
    ` in ${counted(rows.patterns.split(letter).length - 1, "row")}`);
  return card("Two patterns?", strays.length === 0, "two-patterns", [
    pattern("A", rows.first), pattern("B", rows.inverse),
    ...(strays.length ? [line(element("b", { "data-pattern": "?" }, "?"),
      ` Neither: ${strays.length > 1 ? "rows" : "row"} ${strays.join(", ")}`)] : [])]);
}

/** @param {Facts} facts */
function balanceCard(facts) {
  /** @param {string} name @param {Axis} axis */
  const counts = (name, axis) => {
    const { ones, patterns, balanced } = facts[axis];
    const zeros = patterns.length - ones;
    return line(`${name} has ${counted(ones, "one")} and ${counted(zeros, "zero")}`,
      balanced ? "." : ": unbalanced.");
  };
  return card("Balanced?", facts.rows.balanced && facts.columns.balanced, "balance",
    [counts("Column 0", "rows"), counts("Row 0", "columns")]);
}

/** @param {Facts} facts */
function misplacedCard(facts) {
  /** @param {string} name @param {Axis} axis */
  const list = (name, axis) => line(`${name}: ${facts[axis].misplaced.join(", ") || "none"}.`);
  return card("Misplaced lines", null, "parity",
    [list("Rows", "rows"), list("Columns", "columns")]);
}

/** @param {Puzzle} puzzle @param {Facts} facts */
function cellsCard({ board }, { ones, targetOnes, certificate }) {
  const zeros = board.flat().length - ones;
  return card("The right number of ones?", !certificate.obstruction, "cell-count", [
    line(`The board has ${counted(ones, "one")} and ${counted(zeros, "zero")}.`),
    ...(targetOnes === null ? [] : [line(`The target has ${counted(targetOnes, "one")}.`)])]);
}

/** @param {Puzzle} puzzle @param {Facts} facts */
export function showFacts(puzzle, facts) {
  const { swaps, obstruction, wrong_cells: wrong, exact } = facts.certificate;
  part("steps").replaceChildren(...(puzzle.moves === "cells" ? [cellsCard(puzzle, facts)]
    : [patternsCard(facts), balanceCard(facts), ...(obstruction ? [] : [misplacedCard(facts)])]));

  part("answer").textContent = `${swaps}`;
  const unit = swaps === 1 ? "swap" : "swaps";
  part("unit").textContent = obstruction ? "no swaps can solve it"
    : unit + (wrong ? `, ${counted(wrong, "wrong cell")}` : "")
      + (exact === false ? " (best found)" : "");
  part("brief").textContent = `Answer: ${swaps}`;
  const [next, ...later] = facts.steps;
  /** @type {Node[]} */
  const says = [];
  if (obstruction) {
    says.push(line("The board breaks ", invariant(obstruction.invariant), "."),
      ...facts.conclusion.slice(1).map((text) => line(text)));
  } else {
    if (next) {
      says.push(line("Next best move: ", element("b", {}, next), " (",
        invariant(puzzle.nearest ? "nearest-minimal" : "descent"), ")."));
    }
    // The library names wrong cells by their last places, and the board marks them where they are.
    const [outcome, ...caveats] = facts.conclusion;
    const lead = wrong ? ["The cells with a ring stay wrong."] : next ? [] : [outcome];
    says.push(...[...lead, ...caveats].map((text) => line(text)));
  }
  part("says").replaceChildren(...says);
  part("step").disabled = !next;
  part("later").replaceChildren(...later.map((text) => element("li", {}, text)));
  part("solution").hidden = later.length === 0;
  part("why").replaceChildren(...facts.whyLeast.map((text) => line(text.replace(/^- /, ""))));
  part("least").hidden = facts.whyLeast.length === 0;
}

/**
 * @param {Faulty | undefined} faulty
 * @param {[string, string] | null} answers Its answer and the library's.
 */
export function showComparison(faulty, answers) {
  part("comparison").hidden = !faulty;
  if (!faulty) return;
  /** @param {string} who @param {string} answer */
  const side = (who, answer) =>
    element("div", {}, element("small", {}, who), element("b", {}, answer));
  const agree = answers?.[0] === answers?.[1];
  part("comparison").replaceChildren(
    element("header", {}, element("b", {}, "A faulty solver"), invariant(faulty.caughtBy)),
    line(element("code", {}, faulty.name), ` ${faulty.mistake}.`),
    ...(answers ? [
      element("div", { class: "versus" }, side("It answers", answers[0]),
        element("span", { class: agree ? "holds" : "fails" }, agree ? "=" : "≠"),
        side("The library answers", answers[1])),
      ...(agree ? [line("It is right here. Can you find a board that it gets wrong?")] : []),
    ] : [line(`It is not asked here: it takes only ${faulty.family} puzzles`,
      faulty.family.startsWith("nearest")
        ? ` up to ${faulty.nearestSide} × ${faulty.nearestSide}.` : ".")]));
}
