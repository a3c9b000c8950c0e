// The board on the site: its state, its history, and what each control does.

/** @import { Axis, Cell, Cells, Move, Puzzle } from "./library.js" */
/** @import { Scene } from "./address.js" */
import { addressOf, pairsIn, pairsText, sceneAt } from "./address.js";
import { element, part } from "./dom.js";
import { flipped, resized, withBoard, withMoves, withPinToggled } from "./edits.js";
import { Library, Refusal } from "./library.js";
import { Grid, lineAt } from "./grid.js";
import { afterTheClick, listenForKeys } from "./input.js";
import { showComparison, showFacts } from "./panels.js";

async function loadLibrary() {
  try {
    const response = await fetch(new URL("library.wasm", import.meta.url));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const loaded = new Library(await WebAssembly.compile(await response.arrayBuffer()));
    return /** @type {const} */ ([loaded, await loaded.listFaulty()]);
  } catch (error) {
    part("waiting").textContent = `The solver did not load (${error}). Reload to try again.`;
    throw error;
  }
}
const [library, faultySolvers] = await loadLibrary();

let scene = sceneAt("");
/** @type {Scene[]} */
const undone = [];
/** The first half of a swap. @type {Cell | null} */
let picked = null;

/** @param {string} text @param {Element | null} field It stands below this, or below the board. */
function say(text, field = null, isError = false) {
  if (field) {
    (field.closest(".bar") ?? field.closest("label"))?.after(part("message"));
  } else if (!part("status").contains(part("message"))) {
    part("pin").before(part("message"));
  }
  part("message").textContent = text;
  part("message").classList.toggle("error", isError);
  if (isError) part("message").scrollIntoView({ block: "nearest" });
}

let queue = Promise.resolve();
let waiting = 0;
/**
 * Runs one action at a time, so that a quick second click sees the result of the first.
 * @param {() => unknown} action @param {Element | null} field The one that it comes from.
 */
function act(action, field = null, lead = "That cannot be done") {
  ++waiting;
  part("root").setAttribute("aria-busy", "true");
  queue = queue.then(async () => {
    const focused = document.activeElement;
    try {
      field?.removeAttribute("aria-invalid");
      await action();
    } catch (error) {
      if (field?.matches("[type=text]")) field.setAttribute("aria-invalid", "true");
      showControls();
      say(`${lead}: ${error instanceof Error ? error.message : error}.`, field, true);
    }
    if (focused?.matches("#play-root :is(:disabled, [hidden])")) grid.focus();
    part("root").setAttribute("aria-busy", `${--waiting > 0}`);
  });
}

/** @param {Cell | null} place */
function pick(place) {
  picked = place;
  grid.showPicked(place);
  const line = place && lineAt(place);
  part("pin").hidden = !line;
  if (line) {
    const [axis, index] = line;
    const name = `${axis.slice(0, -1)} ${index}`;
    const isPinned = scene.puzzle.pins[axis].includes(index);
    part("pin").textContent = `${isPinned ? "Unpin" : "Pin"} ${name}`;
    say(`Pick another ${axis.slice(0, -1)} to swap with ${name}.`);
  } else {
    say(place ? "Pick another cell to swap with." : "");
  }
}

function showControls() {
  const { board, target, moves, adjacent, nearest, pairs } = scene.puzzle;
  part("rows").value = `${board.length}`;
  part("columns").value = `${board[0].length}`;
  part("moves").value = moves;
  part("adjacent").checked = adjacent;
  for (const [name, list] of Object.entries({ row: pairs.rows, column: pairs.columns })) {
    // A mistyped list stays, to be mended.
    const field = part(`${name}-pairs`);
    if (!field.hasAttribute("aria-invalid")) field.value = pairsText(list);
  }
  part("nearest").checked = nearest;
  part("has-target").checked = Boolean(target);
  part("faulty").value = scene.faulty;
  part("root").dataset.swapping = moves === "cells" ? "cells" : "lines";
  part("target-box").hidden = !target;
  part("undo").disabled = undone.length === 0;
}

/** @param {Scene} next @param {number} swaps The library's answer. */
async function compare({ puzzle, faulty }, swaps) {
  try {
    return faulty ? await library.compare(puzzle, faulty) : null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return /** @type {[string, string]} */ (["a crash", `${swaps}`]);
  }
}

/** Changes nothing if the library refuses the scene. @param {Scene} next */
async function show(next) {
  const faulty = faultySolvers.find(({ name }) => name === next.faulty);
  if (next.faulty && !faulty) {
    throw new Refusal(`no faulty solver is called "${next.faulty}"`);
  }
  const facts = await library.examine(next.puzzle, next.moves);
  showComparison(faulty, await compare(next, facts.certificate.swaps));
  scene = { ...next, moves: facts.certificate.moves };
  grid.draw(next.puzzle.board, next.puzzle.moves === "cells" ? undefined : facts);
  grid.mark(next.puzzle, facts);
  if (next.puzzle.target) targetGrid.draw(next.puzzle.target);
  showFacts(next.puzzle, facts);
  showControls();
  pick(null);
}

/** A change that can be undone. @param {Scene} next */
async function goTo(next) {
  const before = scene;
  await show(next);
  undone.push(before);
  part("undo").disabled = false;
  history.replaceState(null, "", addressOf(scene));
}

/** @param {Partial<Puzzle>} changes */
const change = (changes, faulty = scene.faulty) =>
  goTo({ puzzle: { ...scene.puzzle, ...changes }, faulty });

async function undo() {
  const before = undone.pop();
  if (before) {
    await show(before);
    history.replaceState(null, "", addressOf(scene));
  }
}

/** @param {Move} move */
async function play(move) {
  pick(null);
  const board = await library.play(scene.puzzle, move);
  // A search that runs out of time may not find its way again, so it is told the way on.
  const [hint, ...rest] = scene.moves ?? [];
  const isHint = hint && `${await library.play(scene.puzzle, hint)}` === `${board}`;
  await goTo({ puzzle: { ...scene.puzzle, board }, faulty: scene.faulty,
    moves: isHint ? rest : [move, ...(scene.moves ?? [])] });
  grid.animate(move);
}

/** A line may be dropped anywhere on another. @param {Cell} from @param {Cell} to */
function swap(from, to) {
  const line = lineAt(from);
  if (!line) return scene.puzzle.moves === "cells" && play({ swap: "cells", a: from, b: to });
  const [axis, a] = line;
  const b = to[axis === "rows" ? 0 : 1];
  return b >= 0 && b !== a && play({ swap: axis, a, b });
}

/** @param {Cell} place */
function press(place) {
  const { board } = scene.puzzle;
  if (place[0] >= board.length || place[1] >= board[0].length) return null; // It has just shrunk.
  const axis = lineAt(place)?.[0];
  if (!axis && !(scene.puzzle.moves === "cells" && part("click").value === "swap")) {
    return change({ board: flipped(board, place) });
  }
  if (!picked || lineAt(picked)?.[0] !== axis) return pick(place);
  return `${picked}` === `${place}` ? pick(null) : swap(picked, place);
}

/** @param {Cell | null} place */
function togglePin(place) {
  const line = place && lineAt(place);
  return line && change(withPinToggled(scene.puzzle, ...line));
}

/** @param {Axis} axis @param {string} text */
function listPairs(axis, text) {
  return change({ pairs: { ...scene.puzzle.pairs, [axis]: pairsIn(`the list of ${axis}`, text) } });
}

/** @param {Cells} board @param {string[]} notes */
async function replaceBoard(board, notes = []) {
  const { puzzle, dropped } = withBoard(scene.puzzle, board);
  await change(puzzle);
  const gone = `These do not fit the new board, and are gone: ${dropped.join(", ")}.`;
  say([...notes, ...(dropped.length ? [gone] : [])].join("\n"));
}

function resize() {
  const sides = [part("rows"), part("columns")];
  if (!sides.every((side) => side.checkValidity())) {
    throw new Refusal(`a side is a whole number from 1 to ${sides[0].max}`);
  }
  return replaceBoard(resized(scene.puzzle.board, sides[0].valueAsNumber, sides[1].valueAsNumber));
}

async function paste() {
  const { board, notes } = await library.read(part("text").value);
  await replaceBoard(board, notes);
  part("board").scrollIntoView({ block: "nearest" });
}

const grid = new Grid(part("board"), {
  press: (place) => act(() => press(place)),
  drag: (from, to) => act(() => swap(from, to)),
  pin: (place) => act(() => togglePin(place)),
});
const targetGrid = new Grid(part("target"), {
  press: (place) => act(() => change({ target: flipped(scene.puzzle.target ?? [], place) })),
});

/** @type {Record<string, () => unknown>} */
const buttons = {
  undo,
  step: () => scene.moves?.length && play(scene.moves[0]),
  pin: () => togglePin(picked),
  scramble: async () =>
    change({ board: await library.scramble(scene.puzzle, Math.floor(Math.random() * 2 ** 32)) }),
};
/** @type {Record<string, (field: {value: string, checked: boolean}) => unknown>} */
const fields = {
  rows: resize,
  columns: resize,
  moves: ({ value }) => change(withMoves(scene.puzzle, value)),
  adjacent: ({ checked }) => change({ adjacent: checked }),
  "row-pairs": ({ value }) => listPairs("rows", value),
  "column-pairs": ({ value }) => listPairs("columns", value),
  nearest: ({ checked }) => change({ nearest: checked }),
  "has-target": ({ checked }) => change({ target: checked ? scene.puzzle.board : null }),
  click: () => pick(null),
  faulty: ({ value }) => change({}, value),
};
for (const [name, action] of Object.entries(buttons)) {
  part(name).addEventListener("click", () => act(action));
}
for (const [name, action] of Object.entries(fields)) {
  part(name).addEventListener("change", () => {
    const { value, checked, type } = part(name);
    const released = ["text", "number"].includes(type) && afterTheClick();
    act(async () => {
      await released;
      await action({ value, checked });
    }, part(name));
  });
}
part("load").addEventListener("click", () => act(paste, part("text"), "That is not a board"));
listenForKeys(part("root"), {
  drop: () => act(() => pick(null)),
  undo: () => act(undo),
  pin: () => act(() => togglePin(picked)),
  arrow: () => grid.focus(),
});

/** @param {(next: Scene) => Promise<void>} open */
function openAddress(open) {
  const address = location.hash;
  if (document.getElementById(address.slice(1))) {
    // It names a heading. The browser has gone there, and the address is the board's again.
    if (open === goTo) history.replaceState(null, "", addressOf(scene));
    return;
  }
  act(async () => {
    for (const field of part("root").querySelectorAll("[aria-invalid]")) {
      field.removeAttribute("aria-invalid");
    }
    await open(sceneAt(address));
    if (address) part("root").scrollIntoView({ block: "nearest" });
  }, null, "The address cannot be opened, so this is another board");
}
addEventListener("hashchange", () => openAddress(goTo));

part("faulty").append(...faultySolvers.map(({ name }) => element("option", {}, name)));
part("waiting").remove();
part("root").hidden = false;
act(() => show(scene));
openAddress(show);
