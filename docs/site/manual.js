// Small repairs to the theme.

// Its search would read the - of `--seed` and the : of `gen::board` as operators.
Object.assign(window, { __search: {
  transform: (/** @type {string} */ query) =>
    (query.match(/\w+/g) ?? []).map((word) => `${word}*`).join(" "),
} });

// On a phone each row of a table is a card, whose cells show their column's title.
for (const table of document.querySelectorAll("table")) {
  for (const cell of table.querySelectorAll("td")) {
    const title = table.tHead?.rows[0].cells[cell.cellIndex].textContent;
    if (title) cell.dataset.title = title;
  }
}

// From a transcript, copy the commands without their prompts and their output.
addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest(".md-clipboard");
  const code = /** @type {Element | undefined} */ (
    button?.parentElement?.querySelector("code")?.cloneNode(true));
  if (code?.querySelector(".gp")) {
    code.querySelectorAll(".gp, .go").forEach((each) => each.remove());
    button?.setAttribute("data-clipboard-text", code.textContent?.replace(/\n+/g, "\n").trim() ?? "");
  }
}, { capture: true });
