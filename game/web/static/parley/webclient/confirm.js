// Asking before something that can't be undone.

import { byId } from "./dom.js";
import * as kept from "./kept.js";

const dialog = byId("confirm");

export function start() {
  kept.on("closed", () => dialog.close());
}

/** Resolves to whether they mean it. `shown` is an element that says what it is about. */
export function confirm(label, warning, shown) {
  if (dialog.open) return Promise.resolve(false);
  byId("confirm-title").textContent = `${label}?`;
  byId("confirm-about").replaceChildren(shown || "");
  byId("confirm-warning").textContent = warning;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }),
  );
}
