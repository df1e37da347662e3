// Building elements. A string is always added as text, so nothing a player wrote becomes markup.

/** @typedef {HTMLInputElement & HTMLDialogElement} Control Any element: its tag is not tracked. */

export const byId = (/** @type {string} */ id) => /** @type {Control} */ (document.getElementById(id));

/** @type {(selector: string, root?: ParentNode) => Control[]} */
export const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));

/** `h("p.note", {title: "x", onclick}, "text", child)`. Anything null or false is left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

/** Redraw inside `root`, and give the focus back to the control with the same `data-key`. */
export function keepingFocus(root, redraw) {
  const before = /** @type {Control} */ (document.activeElement);
  const inside = root.contains(before);
  const { selectionStart, selectionEnd } = before;
  redraw();
  if (!inside || before === document.activeElement) return;
  const key = before.dataset.key ?? "";
  const keyed = all("[data-key]", root);
  const same = keyed.find((each) => each.dataset.key === key);
  const card = keyed.find((each) => key.startsWith(`${each.dataset.key} `));
  (same ?? card ?? root).focus({ preventScroll: true });
  if (selectionStart != null) same?.setSelectionRange(selectionStart, selectionEnd);
}

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** `drawn` for the eye, and `spoken` for a screen reader. */
export const pictured = (spoken, drawn) => [
  h("span.unseen", null, spoken),
  h("span.drawn", { "aria-hidden": "true" }, drawn),
];

export const repeated = (times, selector) => Array.from({ length: times }, () => h(selector));
