// Small repairs to the theme.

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
    const commands = code.textContent?.replace(/\n+/g, "\n").trim() ?? "";
    button?.setAttribute("data-clipboard-text", commands);
  }
}, { capture: true });
