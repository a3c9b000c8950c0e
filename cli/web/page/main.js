// The board on the site: its state, its history, and what each control does.

/** @import { Axis, Cell, Move, Puzzle } from "./library.js" */
/** @import { Scene } from "./address.js" */
import { addressOf, pairsIn, pairsText, sceneAt } from "./address.js";
import { element, part } from "./dom.js";
import { flipped, withBoard, withMoves, withPinToggled, withSize } from "./edits.js";
import { Library, Refusal } from "./library.js";
import { Grid, lineAt } from "./grid.js";
import { showComparison, showFacts } from "./panels.js";

const response = await fetch(new URL("library.wasm", import.meta.url));
const library = new Library(await WebAssembly.compile(await response.arrayBuffer()));
const faultySolvers = await library.listFaulty();

let scene = sceneAt("");
/** @type {Scene[]} */
const undone = [];
/** The moves of the solution that is shown. @type {Move[]} */
let solution = [];
/** The first half of a swap. @type {Cell | null} */
let picked = null;

/** @param {string} text */
function say(text, isError = false) {
  part("message").textContent = text;
  part("message").classList.toggle("error", isError);
  if (isError) part("message").scrollIntoView({ block: "nearest" });
}

let queue = Promise.resolve();
let waiting = 0;
/**
 * Runs one action at a time, so that a quick second click sees the result of the first.
 * @param {() => unknown} action
 */
function act(action, lead = "That cannot be done") {
  part("root").setAttribute("aria-busy", `${++waiting > 0}`);
  queue = queue.then(async () => {
    try {
      await action();
    } catch (error) {
      showControls();
      say(`${lead}: ${error instanceof Error ? error.message : error}.`, true);
    }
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
  part("row-pairs").value = pairsText(pairs.rows);
  part("column-pairs").value = pairsText(pairs.columns);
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
  const facts = await library.examine(next.puzzle);
  showComparison(faulty, await compare(next, facts.certificate.swaps));
  scene = next;
  solution = facts.certificate.moves;
  grid.draw(next.puzzle.board, next.puzzle.moves === "cells" ? undefined : facts);
  grid.mark(next.puzzle, facts);
  if (next.puzzle.target) targetGrid.draw(next.puzzle.target);
  showFacts(next.puzzle, facts);
  showControls();
  pick(null);
}

/** A change that can be undone. @param {Partial<Puzzle>} changes */
async function change(changes, faulty = scene.faulty) {
  const before = scene;
  await show({ puzzle: { ...scene.puzzle, ...changes }, faulty });
  undone.push(before);
  part("undo").disabled = false;
  history.replaceState(null, "", addressOf(scene));
}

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
  await change({ board: await library.play(scene.puzzle, move) });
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
  const axis = lineAt(place)?.[0];
  if (!axis && !(scene.puzzle.moves === "cells" && part("click").value === "swap")) {
    return change({ board: flipped(scene.puzzle.board, place) });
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

function resize() {
  const sides = [part("rows"), part("columns")];
  if (!sides.every((side) => side.checkValidity())) {
    throw new Refusal(`a side is a whole number from 1 to ${sides[0].max}`);
  }
  return change(withSize(scene.puzzle, sides[0].valueAsNumber, sides[1].valueAsNumber));
}

async function paste() {
  const { board, notes } = await library.read(part("text").value);
  await change(withBoard(scene.puzzle, board));
  say(notes.join("\n"));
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
  step: () => solution.length > 0 && play(solution[0]),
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
    const { value, checked } = part(name);
    act(() => action({ value, checked }));
  });
}
part("load").addEventListener("click", () => act(paste, "That is not a board"));
part("root").addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
  if (event.key === "Escape") {
    act(() => pick(null));
  } else if (event.key === "z" && (event.ctrlKey || event.metaKey) && !isTyping) {
    act(undo);
  }
});

function openAddress() {
  const address = location.hash;
  // A heading of the page is an address too.
  if (!document.getElementById(address.slice(1))) {
    act(async () => {
      await show(sceneAt(address));
      if (address) part("root").scrollIntoView({ block: "nearest" });
    }, "The address cannot be opened, so this is another board");
  }
}
addEventListener("hashchange", openAddress);

part("faulty").append(...faultySolvers.map(({ name }) => element("option", {}, name)));
part("waiting").remove();
part("root").hidden = false;
act(() => show(scene));
openAddress();
