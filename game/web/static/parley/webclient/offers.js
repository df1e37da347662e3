// What the game now offers this character to write, as the panel's last message had it.

import * as link from "./link.js";

/** @typedef {any} Data A step, a field or a game, as docs/panel.md describes it. */

/** A page has these too, so they stay open when the card stops offering them. */
const LASTING = ["chat", "pose"];

/** @type {Data} */
let panel = { wars: [], stories: [], finished: { wars: [], stories: [] } };
let names = new Set();
/** The one being played, or else the last that was. */
export let character = null;

// Not in a `start`, since this must hear each message before anything is drawn from it.
link.on("parley_panel", (_, message) => {
  panel = message;
  character = message.character ?? character;
  const steps = stepsIn(panel).filter(({ move }) => !LASTING.includes(move));
  const texts = panel.wars.flatMap((war) => war.texts.map(({ section }) => textName(war, section)));
  names = new Set([...steps.map(formName), ...texts]);
});

/** @type {(name: string) => boolean} */
export const onACard = (name) => names.has(name);

/** @type {(step: Data) => string} */
export const formName = ({ game, form }) => `${game} ${form.key}`;

/** @type {(war: Data, section: string) => string} */
export const textName = ({ number, turn }, section) =>
  `War ${number} ${section}${section === "facts" ? ` ${turn?.number}` : ""}`;

/** @type {(step: Data) => Data | undefined} */
export const gameOf = ({ game, number }) =>
  game && [...panel[game], ...panel.finished[game]].find((each) => each.number === number);

/** @type {(message: any) => Data[]} Every step with a form, wherever it is in a message. */
export function stepsIn(message) {
  if (!message || typeof message !== "object") return [];
  return message.form ? [message] : Object.values(message).flatMap(stepsIn);
}
