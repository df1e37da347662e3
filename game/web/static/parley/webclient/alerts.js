// The browser's own notifications, for a game that comes to wait on you while the tab is hidden.

import { byId } from "./dom.js";
import * as link from "./link.js";
import { KINDS } from "./panel.js";
import * as scrollback from "./scrollback.js";

const CHOICE = "parley-alerts";
const ALLOWED = "While this tab is in the background, you will be told when a game waits on you.";
const BLOCKED = "Your browser blocks this site's notifications. Allow them in its settings first.";

const button = byId("alerts");
const shown = new Map();
let waiting = new Map();

const on = () => Notification.permission === "granted" && localStorage.getItem(CHOICE) === "on";

export function start() {
  // A phone has the class, but throws if a page uses it, and puts hidden tabs to sleep.
  const desktop = !matchMedia("(pointer: coarse)").matches;
  if (!("Notification" in window && isSecureContext && desktop)) return;
  button.addEventListener("click", toggle);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) [...shown.keys()].forEach(close);
  });
  link.on("parley_panel", (_, panel) => hear(panel));
}

async function toggle() {
  const wanted = !on();
  const allowed = wanted && (await Notification.requestPermission()) === "granted";
  localStorage.setItem(CHOICE, allowed ? "on" : "off");
  button.ariaPressed = String(allowed);
  if (wanted) scrollback.remark(allowed ? ALLOWED : BLOCKED);
}

function hear(panel) {
  button.hidden = !panel.logged_in;
  button.ariaPressed = String(on());
  if (!panel.character) return;
  const before = waiting;
  waiting = new Map();
  for (const { path, noun } of KINDS) {
    for (const game of panel[path].filter((each) => each.waiting_since && !each.practice)) {
      const name = `${noun} ${game.number}`;
      waiting.set(name, asked(game));
      const news = asked(game).some((each) => !before.get(name)?.includes(each));
      if (news && document.hidden && on()) tell(name, game, panel);
    }
  }
  for (const name of shown.keys()) if (!waiting.has(name)) close(name);
}

/** A mark for each thing that is put before the player. */
const asked = ({ phase, steps, sides, proposals }) => [
  JSON.stringify([phase, steps[0]?.command, sides?.map((side) => side.awaited)]),
  ...proposals.map((offer) => offer.steps[0]?.command),
];

// It may show on a locked screen, so it leaves out the note, which can tell of a purse.
function tell(name, game, { character }) {
  const options = { body: game.title, tag: name };
  const notification = new Notification(`${name} waits on ${character}`, options);
  notification.addEventListener("click", () => window.focus());
  shown.set(name, notification);
}

function close(name) {
  shown.get(name).close();
  shown.delete(name);
}
