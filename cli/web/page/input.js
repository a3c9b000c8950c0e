// What the keyboard and the mouse do outside the grid.

let click = Promise.resolve();
addEventListener("mousedown", () => {
  click = new Promise((resolve) => {
    addEventListener("mouseup", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, 1000); // A list that opens takes the mouseup with it.
  });
}, { capture: true });

/**
 * A field changes when the mouse goes down elsewhere. If the page changed at once, the mouse would
 * come up on something else, and the click would be lost.
 */
export const afterTheClick = () => click;

/**
 * @param {HTMLElement} root
 * @param {Record<"drop" | "undo" | "pin" | "arrow", () => void>} listener
 */
export function listenForKeys(root, listener) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const key = event.key.toLowerCase();
    if (key === "escape") listener.drop();
    if (target.matches("textarea, input:not([type=checkbox])") || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      // The browser would undo or redo the last typing, in whichever field that was.
      if (key === "z" || key === "y") event.preventDefault();
      if (key === "z" && !event.shiftKey) listener.undo();
    } else if (["p", "n", ",", "."].includes(key)) {
      event.stopPropagation(); // The theme would turn the page.
      if (key === "p" && !target.matches("select")) listener.pin();
    } else if (key.startsWith("arrow") && root.contains(target) && !target.matches("select")) {
      event.preventDefault();
      listener.arrow();
    }
  });
}
