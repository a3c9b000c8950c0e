// Draws a board with a handle on each line, and turns pointers and keys into what the reader meant.

/** @import { Axis, Cell, Cells, Facts, Move, Puzzle } from "./library.js" */
import { element } from "./dom.js";

/**
 * A place is a cell, or with -1 for one of its numbers the handle of a line.
 * @typedef {{press(place: Cell): void, drag?(from: Cell, to: Cell): void, pin?(place: Cell): void}}
 *   Listener
 */

/** @type {Record<string, Cell>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Cell} place @returns {[Axis, number] | null} */
export function lineAt([row, column]) {
  if (column < 0) return ["rows", row];
  return row < 0 ? ["columns", column] : null;
}

/** @param {Move} move @returns {[Cell, Cell]} */
function placesOf(move) {
  if (move.swap === "cells") return [move.a, move.b];
  return move.swap === "rows" ? [[move.a, -1], [move.b, -1]] : [[-1, move.a], [-1, move.b]];
}

/**
 * The cells that end with another value. A 1 may pass through others on its way.
 * @param {Move[]} moves @param {Cells} board @returns {Cell[]}
 */
function changedBy(moves, board) {
  const end = structuredClone(board);
  for (const [[r, c], [s, d]] of moves.map(placesOf)) {
    [end[r][c], end[s][d]] = [end[s][d], end[r][c]];
  }
  return moves.flatMap(placesOf).filter(([row, column]) => end[row][column] !== board[row][column]);
}

/** @param {EventTarget | null} target @returns {Cell | null} */
function placeOf(target) {
  const place = target instanceof Element && target.closest("button")?.dataset.place;
  return place ? /** @type {Cell} */ (place.split(",").map(Number)) : null;
}

export class Grid {
  #root;
  /** The one button that Tab reaches. @type {Cell} */
  #cursor = [0, 0];
  /** @type {Cell | null} */
  #dragged = null;

  /** @param {HTMLElement} root @param {Listener} listener */
  constructor(root, listener) {
    this.#root = root;
    root.addEventListener("click", ({ target }) => {
      const place = placeOf(target);
      if (place) {
        this.focus(place);
        listener.press(place);
      }
    });
    root.addEventListener("keydown", (event) => {
      const [row, column] = placeOf(event.target) ?? this.#cursor;
      if (event.key in STEPS) {
        this.focus([row + STEPS[event.key][0], column + STEPS[event.key][1]]);
      } else if (event.key.toLowerCase() === "p" && !event.ctrlKey && !event.metaKey) {
        listener.pin?.([row, column]);
      } else {
        return;
      }
      event.stopPropagation();
      event.preventDefault();
    });
    root.addEventListener("pointerdown", ({ target }) => {
      this.#dragged = placeOf(target);
    });
    root.addEventListener("pointerup", ({ clientX, clientY }) => {
      const to = placeOf(document.elementFromPoint(clientX, clientY));
      if (this.#dragged && to && `${this.#dragged}` !== `${to}`) {
        listener.drag?.(this.#dragged, to);
      }
      this.#dragged = null;
    });
  }

  /** @param {Cell} place @returns {HTMLElement | null} */
  #button(place) {
    return this.#root.querySelector(`[data-place="${place}"]`);
  }

  focus(place = this.#cursor) {
    const button = this.#button(place);
    if (button) {
      this.#button(this.#cursor)?.setAttribute("tabindex", "-1");
      this.#cursor = place;
      button.tabIndex = 0;
      button.focus();
    }
  }

  /** @param {Cell} place @param {string} label @param {...(Node | string)} content */
  #newButton(place, label, ...content) {
    return element("button", {
      type: "button", tabindex: "-1", "data-place": `${place}`, "aria-label": label,
      class: lineAt(place)?.[0] ?? "cell",
    }, ...content);
  }

  /**
   * @param {Cells} cells
   * @param {Facts} [facts] With these, the lines get handles.
   */
  draw(cells, facts) {
    /** @param {Axis} axis @param {number} index */
    const handle = (axis, index) => {
      const pattern = facts?.[axis].patterns[index] ?? "";
      return this.#newButton(axis === "rows" ? [index, -1] : [-1, index],
        `${axis.slice(0, -1)} ${index}, pattern ${pattern === "?" ? "neither" : pattern}`,
        element("small", {}, `${index}`), element("b", { "data-pattern": pattern }, pattern));
    };
    const buttons = cells.flatMap((line, row) => [
      ...(facts ? [handle("rows", row)] : []),
      ...line.map((value, column) => {
        const cell = this.#newButton([row, column], `row ${row}, column ${column}: ${value}`,
          `${value}`);
        cell.classList.add(value ? "one" : "zero");
        return cell;
      })]);
    const hadFocus = this.#root.contains(document.activeElement);
    this.#root.classList.toggle("with-handles", Boolean(facts));
    this.#root.style.setProperty("--columns", `${cells[0].length}`);
    this.#root.style.setProperty("--side", `${Math.max(cells.length, cells[0].length)}`);
    const header = [element("span", {}), ...cells[0].map((_, index) => handle("columns", index))];
    this.#root.replaceChildren(...(facts ? header : []), ...buttons);
    this.#cursor = this.#button(this.#cursor) ? this.#cursor : [0, 0];
    this.#button(this.#cursor)?.setAttribute("tabindex", "0");
    if (hadFocus) this.#button(this.#cursor)?.focus({ preventScroll: true });
  }

  /** Each mark is a shape of its own, and a word for screen readers.
   * @param {Puzzle} puzzle @param {Facts} facts */
  mark(puzzle, facts) {
    /** @param {Cell[]} places @param {string} name @param {string} words */
    const mark = (places, name, words) => {
      for (const button of new Set(places.map((place) => this.#button(place)))) {
        button?.classList.add(name);
        button?.setAttribute("aria-label", `${button.getAttribute("aria-label")}, ${words}`);
      }
    };
    /** @param {(axis: Axis) => number[]} lines @returns {Cell[]} */
    const handles = (lines) => [
      ...lines("rows").map((row) => /** @type {Cell} */ ([row, -1])),
      ...lines("columns").map((column) => /** @type {Cell} */ ([-1, column]))];
    const { moves } = facts.certificate;
    mark(handles((axis) => puzzle.pins[axis]), "pinned", "pinned");
    mark(puzzle.moves === "cells" ? changedBy(moves, puzzle.board)
      : handles((axis) => facts[axis].misplaced), "misplaced", "misplaced");
    mark(moves.slice(0, 1).flatMap(placesOf), "next", "in the next move");
    mark(facts.marked, "marked", puzzle.nearest ? "stays wrong" : "in the obstruction");
  }

  /** @param {Cell | null} place */
  showPicked(place) {
    this.#root.querySelector("[aria-pressed]")?.removeAttribute("aria-pressed");
    if (place) this.#button(place)?.setAttribute("aria-pressed", "true");
  }

  /** Slides what has just swapped in from where it was. @param {Move} move */
  animate(move) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [a, b] = placesOf(move);
    for (const [here, there] of [[a, b], [b, a]]) {
      const [to, from] = [this.#button(here), this.#button(there)];
      if (!to || !from) return;
      const offset = `${from.offsetLeft - to.offsetLeft}px ${from.offsetTop - to.offsetTop}px`;
      for (const cell of this.#root.querySelectorAll(".cell")) {
        if (placeOf(cell)?.every((index, at) => here[at] < 0 || here[at] === index)) {
          cell.animate({ translate: [offset, "0 0"], zIndex: [1, 1] },
            { duration: 260, easing: "ease" });
        }
      }
    }
  }
}
