// Starts the webclient, and runs the page around it: signing in, the link's state and the tabs.

import * as account from "./account.js";
import * as address from "./address.js";
import * as alerts from "./alerts.js";
import * as commands from "./commands.js";
import * as confirm from "./confirm.js";
import { all, byId } from "./dom.js";
import * as form from "./form.js";
import * as kept from "./kept.js";
import * as link from "./link.js";
import * as pages from "./pages.js";
import * as panel from "./panel.js";
import * as scrollback from "./scrollback.js";
import * as server from "./server.js";
import * as take from "./take.js";
import * as writer from "./writer.js";

const STATES = {
  open: ["Connected", null],
  retrying: ["Reconnecting…", "The connection was lost. Trying again."],
  closed: ["Disconnected", "The game closed the connection."],
};

const PREFERRED = "parley-tab";
const PHONE = "(max-width: 52rem)";

const hasKeyboard = matchMedia("(hover: hover)").matches;

link.on("state", (state) => {
  const [label, remark] = STATES[state];
  document.body.dataset.state = state;
  byId("state").textContent = label;
  byId("reconnect").hidden = state === "open";
  if (remark) scrollback.remark(remark);
});
byId("reconnect").addEventListener("click", link.reconnect);

let wasPlaying = null;
link.on("parley_panel", (_, { character }) => {
  if (wasPlaying === Boolean(character)) return;
  wasPlaying = Boolean(character);
  showTab(character ? preferredTab() : "terminal");
  if (character && hasKeyboard) byId("line").focus();
});

const tabs = all("button[data-tab]");
function showTab(name) {
  document.body.dataset.tab = name;
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset.tab === name);
}
for (const tab of tabs) {
  tab.addEventListener("click", () => {
    showTab(tab.dataset.tab);
    localStorage.setItem(PREFERRED, tab.dataset.tab);
  });
}

/** On a phone, where the terminal would hide it, a link to a game shows the game. */
function preferredTab() {
  const loads = performance.getEntriesByType("navigation");
  const arrival = /** @type {PerformanceNavigationTiming} */ (loads[0]);
  const linked = arrival.type === "navigate" && arrival.name.includes("#");
  return (!(linked && matchMedia(PHONE).matches) && localStorage.getItem(PREFERRED)) || "panel";
}

// The second click of a double click would land on whatever replaced the first one's button.
addEventListener(
  "click",
  (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.detail < 2 || !target.closest("button") || target.closest(".stepper")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

const parts = [address, server, kept, scrollback, commands, account];
for (const part of [...parts, confirm, writer, panel, form, pages, take, alerts]) part.start();
link.start(document.body.dataset);
if (hasKeyboard) byId("line").focus();
