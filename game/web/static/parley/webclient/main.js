// Starts the webclient, and runs the page around it: signing in, the link's state and the tabs.

import * as account from "./account.js";
import * as alerts from "./alerts.js";
import * as commands from "./commands.js";
import { byId } from "./dom.js";
import * as link from "./link.js";
import * as panel from "./panel.js";
import * as scrollback from "./scrollback.js";
import * as writer from "./writer.js";

const STATES = {
  open: ["Connected", null],
  retrying: ["Reconnecting…", "The connection was lost. Trying again."],
  closed: ["Disconnected", "The game closed the connection."],
};

const hasKeyboard = matchMedia("(hover: hover)").matches;

link.on("state", (state) => {
  const [label, remark] = STATES[state];
  document.body.dataset.state = state;
  byId("state").textContent = label;
  byId("reconnect").hidden = state === "open";
  if (remark) scrollback.remark(remark);
});
byId("reconnect").addEventListener("click", link.reconnect);

let wasLoggedIn = null;
link.on("parley_panel", (_, { logged_in: loggedIn }) => {
  if (wasLoggedIn === loggedIn) return;
  wasLoggedIn = loggedIn;
  if (!loggedIn) showTab("game");
  else if (hasKeyboard) byId("line").focus();
});

const tabs = [...document.querySelectorAll("button[data-tab]")];
function showTab(name) {
  document.body.dataset.tab = name;
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset.tab === name);
}
for (const tab of tabs) tab.addEventListener("click", () => showTab(tab.dataset.tab));

for (const part of [scrollback, commands, account, writer, panel, alerts]) part.start();
link.start(document.body.dataset);
if (hasKeyboard) byId("line").focus();
