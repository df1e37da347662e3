// The address of what the panel shows: #/wars/3, #/wars/3/record or #/lobby.

import { all } from "./dom.js";

/** @typedef {{game?: string, number?: number, page?: string}} View With none of these, "my games". */

// The website's Join leaves out the first slash, and in a host has a ? for the #.
const ADDRESS = /^[#?]\/?(?:([a-z]+)\/([1-9]\d{0,8})\/?)?([a-z]+)?$/;

/** @type {(() => void)[]} */
const listeners = [];
/** A dialog has an entry in the history, so that Back closes it. It is spare once that has closed. */
let atDialogsEntry = false;
let told = "";

/** @returns {View} */
export function current() {
  const [, game, number, page] = (location.hash || location.search).match(ADDRESS) ?? [];
  return { game, number: game && Number(number), page };
}

export const of = (/** @type {View} */ { game, number, page }) =>
  `#/${[game, game && number, page].filter(Boolean).join("/")}`;

/** `replace` leaves the present view out of the history. */
export function go(/** @type {View} */ view, { replace = false } = {}) {
  const same = of(view) === of(current());
  const method = replace || same || atDialogsEntry ? "replaceState" : "pushState";
  history[method](null, "", location.pathname + of(view));
  atDialogsEntry &&= same;
  tell();
}

export function onChange(/** @type {() => void} */ listener) {
  listeners.push(listener);
}

export function start() {
  told = of(current());
  const opening = new MutationObserver(() => {
    if (atDialogsEntry || !all("dialog[open]").length) return;
    history.pushState("dialog", "");
    atDialogsEntry = true;
  });
  for (const dialog of all("dialog")) opening.observe(dialog, { attributeFilter: ["open"] });
  addEventListener("popstate", ({ state }) => {
    const open = all("dialog[open]");
    const spare = atDialogsEntry && !open.length && told === of(current());
    atDialogsEntry = state === "dialog";
    for (const dialog of open) dialog.close();
    if (spare) history.back();
    else tell();
  });
}

function tell() {
  if (told === of(current())) return;
  told = of(current());
  for (const listener of listeners) listener();
}
