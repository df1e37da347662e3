// The side panel, drawn from the server's `parley_panel` message.

import { Card, standing, stepButton, stepList } from "./card.js";
import { byId, h, keepingFocus, repeated } from "./dom.js";
import * as link from "./link.js";
import { stories } from "./story.js";
import { wars } from "./war.js";

const MOST_PIPS = 20;
const LOCAL_TIME = { weekday: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
const LEAVING_THE_EDITOR = [
  { command: ":wq", complete: true, label: "Send the text and leave" },
  { command: ":q", complete: true, label: "Leave, keeping the draft unsent" },
];

const [root, above, games, below] = ["panel", "above", "games", "below"].map(byId);
const title = document.title;
let cards = new Map();
let character = null;

export function start() {
  link.on("state", () => {
    root.inert = !link.isOpen();
    link.send("parley_panel");
  });
  link.on("parley_panel", (_, panel) => keepingFocus(root, () => draw(panel)));
}

function draw(panel) {
  if (panel.character !== character) cards.clear();
  character = panel.character;
  byId("welcome").hidden = panel.logged_in;
  above.replaceChildren(...[header(panel), panel.editing && editing(panel)].filter(Boolean));
  drawGames(panel);
  games.inert = Boolean(panel.editing);
  below.replaceChildren(...(panel.first_steps.length && !panel.editing ? [firstSteps(panel)] : []));
  const waiting = [...panel.wars, ...panel.stories].filter((game) => game.waiting_since).length;
  byId("waiting").hidden = !waiting;
  byId("waiting").firstElementChild.textContent = waiting;
  document.title = waiting ? `(${waiting}) ${title}` : title;
}

// Cards keep their places as play goes on, so that no button moves from under a finger.
function drawGames(panel) {
  const known = cards;
  cards = new Map();
  for (const kind of [wars, stories]) {
    for (const game of panel[kind.path]) {
      const key = `${kind.path} ${game.number}`;
      cards.set(key, known.get(key) ?? new Card(kind, game.number));
      cards.get(key).show(game);
    }
  }
  const elements = [...cards.values()].map((card) => card.element);
  const inPlace = elements.every((element, at) => element === games.children[at]);
  if (!inPlace || elements.length !== games.childElementCount) games.replaceChildren(...elements);
  for (const [key, card] of cards) {
    if (card.game.practice && !known.has(key)) card.element.scrollIntoView({ block: "nearest" });
  }
}

function header({ logged_in: loggedIn, focus, wars }) {
  if (!focus) return loggedIn && h("p.aside", null, "You are out of character. Type ic to play.");
  const { balance, cap, next_at: next } = focus;
  const pips = [
    ...repeated(Math.min(balance, MOST_PIPS), "i.full"),
    ...repeated(Math.max(cap - balance, 0), "i"),
  ];
  const real = wars.some((war) => war.practice) ? "real " : "";
  const when = next && new Date(next).toLocaleString([], LOCAL_TIME);
  return h(
    "div.who",
    null,
    h("h2", null, character),
    h(
      "p",
      { id: "focus" },
      h("b", null, `${balance} ${real}Focus`),
      when && h("small", null, ` +1 ${when}`),
    ),
    pips.length <= MOST_PIPS && h("span.pips", { "aria-hidden": "true" }, pips),
  );
}

const offered = (steps) => stepList(steps, (step) => stepButton(step, step.command));

const editing = (panel) =>
  h(
    "section.card.waiting",
    null,
    standing("In the editor", `Each line that you type is added to ${panel.editing}.`),
    offered(LEAVING_THE_EDITOR),
  );

function firstSteps(panel) {
  const steps = offered(panel.first_steps);
  const playing = panel.wars.length + panel.stories.length > 0;
  const open = below.querySelector("details")?.open;
  if (playing)
    return h(
      "details",
      { open },
      h("summary", { "data-key": "more" }, "Start something else"),
      steps,
    );
  return h("section.card", null, standing("Start something"), steps);
}
