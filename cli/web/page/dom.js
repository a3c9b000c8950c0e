/**
 * Strings become text, never markup.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/** A part of board.html. @param {string} name */
export function part(name) {
  return /** @type {HTMLInputElement} */ (document.getElementById(`play-${name}`));
}
