// The browser's own notifications, for a game that comes to wait on you while the tab is hidden.

import { byId } from "./dom.js";
import * as link from "./link.js";
import * as scrollback from "./scrollback.js";

const CHOICE = "parley-alerts";
const NOUNS = { wars: "War", stories: "Story" };

const button = byId("alerts");
const shown = new Map();
let waiting = new Map();

const on = () => Notification.permission === "granted" && localStorage.getItem(CHOICE) === "on";

export function start() {
  if (!("Notification" in window && isSecureContext)) return;
  button.addEventListener("click", toggle);
  document.addEventListener("visibilitychange", () => document.hidden || [...shown.keys()].forEach(close));
  link.on("parley_panel", (_, panel) => hear(panel));
}

async function toggle() {
  const wanted = !on();
  const allowed = wanted && (await Notification.requestPermission()) === "granted";
  localStorage.setItem(CHOICE, allowed ? "on" : "off");
  button.ariaPressed = String(allowed);
  if (allowed) scrollback.remark("While this tab is in the background, you will be told when a game waits on you.");
  else if (wanted) scrollback.remark("Your browser blocks this site's notifications. Allow them in its settings first.");
}

function hear(panel) {
  button.hidden = !panel.logged_in;
  button.ariaPressed = String(on());
  if (!panel.character) return;
  const before = waiting;
  waiting = new Map();
  for (const [path, noun] of Object.entries(NOUNS)) {
    for (const game of panel[path].filter((each) => each.waiting_since && !each.practice)) {
      const name = `${noun} ${game.number}`;
      waiting.set(name, asked(game));
      if (before.get(name) !== asked(game) && document.hidden && on()) tell(name, game, panel);
    }
  }
  for (const name of shown.keys()) if (!waiting.has(name)) close(name);
}

/** It changes when something new is put before the player. */
const asked = ({ phase, steps, sides }) =>
  JSON.stringify([phase, steps[0]?.command, sides?.map((side) => side.awaited)]);

// It may show on a locked screen, so it leaves out the note, which can tell of a purse.
function tell(name, game, { character }) {
  const notification = new Notification(`${name} waits on ${character}`, { body: game.title, tag: name });
  notification.addEventListener("click", () => window.focus());
  shown.set(name, notification);
}

function close(name) {
  shown.get(name).close();
  shown.delete(name);
}
