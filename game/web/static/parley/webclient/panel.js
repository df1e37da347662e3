// The side panel, drawn from the server's `parley_panel` message.

import { Card, standing } from "./card.js";
import { run } from "./commands.js";
import { byId, h, keepingFocus, repeated } from "./dom.js";
import * as kept from "./kept.js";
import * as link from "./link.js";
import { stepList } from "./steps.js";
import { stories } from "./story.js";
import { wars } from "./war.js";

/** Each kind of game that the panel draws, in order. */
export const KINDS = [wars, stories];

const MOST_PIPS = 20;
const LOCAL_TIME = { weekday: "short", hour: "numeric", minute: "2-digit" };
const LEAVING_THE_EDITOR = { ":wq": "Send the text and leave", ":q": "Leave, keeping the draft unsent" };
const EXPECT_A_CARD_MS = 3000;

const [root, above, games, below] = ["panel", "above", "games", "below"].map(byId);
const title = document.title;
let cards = new Map();
let character = null;
let expectedUntil = 0;

export function start() {
  link.on("state", () => {
    root.classList.toggle("offline", !link.isOpen());
    link.send("parley_panel");
  });
  link.on("parley_panel", (_, panel) => keepingFocus(root, () => draw(panel)));
  kept.on("opened", () => {
    for (const card of cards.values()) {
      card.drafts.clear();
      card.draw();
    }
  });
}

/** The player has just begun or joined a game. */
export function showNextCard() {
  expectedUntil = performance.now() + EXPECT_A_CARD_MS;
}

/** After a dialog, whose button may have been redrawn or have gone. */
export function focusOn(key) {
  const keyed = [...root.querySelectorAll("[data-key]")].filter((each) => each.checkVisibility());
  const same = keyed.find(({ dataset }) => dataset.key === key);
  const card = keyed.find(({ dataset }) => key.startsWith(`${dataset.key} `));
  (same ?? card ?? root).focus({ preventScroll: true });
}

/** For a step's form: the game that it belongs to, and what to read while filling it in. */
export function surroundings(step) {
  const card = cards.get(`${step.game} ${step.number}`);
  if (!card) return {};
  const context = card.kind.context(card.game, step);
  return { heading: `${card.name}: ${card.game.title}`, context };
}

function draw(panel) {
  if (panel.character !== character) cards.clear();
  character = panel.character;
  byId("welcome").hidden = panel.logged_in;
  byId("places").hidden = !character;
  above.replaceChildren(...[header(panel), panel.editing && editing(panel)].filter(Boolean));
  drawGames(panel);
  byId("cards").inert = byId("page").inert = Boolean(panel.editing);
  const open = KINDS.flatMap(({ path }) => panel[path]);
  below.replaceChildren(character && !open.length ? firstSteps(panel) : "");
  const waiting = open.filter((game) => game.waiting_since).length;
  for (const badge of document.querySelectorAll(".badge")) {
    badge.hidden = !waiting;
    badge.firstElementChild.textContent = waiting;
  }
  document.title = waiting ? `(${waiting}) ${title}` : title;
}

// Cards keep their places as play goes on, so that no button moves from under a finger.
function drawGames(panel) {
  const known = cards;
  cards = new Map();
  for (const kind of KINDS) {
    const all = [...panel[kind.path], ...panel.finished[kind.path]];
    for (const game of all.sort((one, other) => one.number - other.number)) {
      const key = `${kind.path} ${game.number}`;
      cards.set(key, known.get(key) ?? new Card(kind, game.number));
      cards.get(key).show(game);
    }
  }
  const elements = [...cards.values()].map((card) => card.element);
  const inPlace = elements.every((element, at) => element === games.children[at]);
  if (!inPlace || elements.length !== games.childElementCount) games.replaceChildren(...elements);
  for (const [key, card] of cards) {
    const expected = card.game.practice || performance.now() < expectedUntil;
    if (expected && !known.has(key)) card.element.scrollIntoView({ block: "nearest" });
  }
}

function header({ focus, wars }) {
  if (!focus) return null;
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
      when && h("small", null, ` next ${when}`),
    ),
    pips.length <= MOST_PIPS && h("span.pips", { "aria-hidden": "true" }, pips),
  );
}

function editing(panel) {
  const button = ([line, label]) =>
    h("button.step", { type: "button", "data-key": line, onclick: () => run(line) }, label);
  return h(
    "section.card.waiting",
    null,
    standing("In the editor", `Each line that you type is added to ${panel.editing}.`),
    Object.entries(LEAVING_THE_EDITOR).map(button),
  );
}

function firstSteps({ first_steps: steps }) {
  const practices = steps.filter(({ move }) => move === "practice");
  const real = steps.filter(({ move, page }) => move !== "practice" && !page);
  const finding = { ...steps.find(({ page }) => page), label: "Find people and games" };
  return h(
    "section.card",
    null,
    standing("Learn alone", "A coach shows you either game. Nothing real is spent."),
    stepList(practices, "first"),
    standing("Play with others"),
    stepList([finding, ...real], "first"),
  );
}
