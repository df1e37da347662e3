// The panel, drawn from the server's `parley_panel` message. It shows one game or page at a time.

import * as address from "./address.js";
import { Card, standing } from "./card.js";
import { run } from "./commands.js";
import { all, byId, h, keepingFocus, repeated } from "./dom.js";
import * as link from "./link.js";
import * as pages from "./pages.js";
import * as scrollback from "./scrollback.js";
import * as server from "./server.js";
import { stepList } from "./steps.js";
import { stories } from "./story.js";
import { wars } from "./war.js";

/** Each kind of game that the panel draws, in order. */
export const KINDS = [wars, stories];

const MOST_PIPS = 20;
/** @type {Intl.DateTimeFormatOptions} */
const LOCAL_TIME = { weekday: "short", hour: "numeric", minute: "2-digit" };
const LEAVING_THE_EDITOR = { ":wq": "Send the text and leave", ":q": "Leave, keeping the draft unsent" };
const EXPECT_A_CARD_MS = 3000;

const [root, who, above, games, below] = ["panel", "who", "above", "games", "below"].map(byId);
const title = document.title;
/** @type {Map<string, Card>} Those of the message, by address. */
let cards = new Map();
/** @type {Card | null} The one in view, which may be a dismissed game's or a past practice's. */
let shown = null;
/** @type {Card | null} */
let last = null;
let character = null;
let expectedUntil = 0;
let request = null;
let contestInView = "";
let dismissedContest = "";

export function start() {
  link.on("state", () => {
    root.classList.toggle("offline", !link.isOpen());
    link.send("parley_panel");
  });
  link.on("parley_panel", (_, panel) => keepingFocus(root, () => draw(panel)));
  // A dismissed game is in no message, so any reply may have changed its card.
  link.on("text", () => shown && !listed(shown) && arrange());
  address.onChange(arrange);
  byId("prompt").addEventListener("submit", showNextCard);
}

/** The player may have just begun or joined a game. */
export function showNextCard() {
  expectedUntil = performance.now() + EXPECT_A_CARD_MS;
}

/** After a dialog, whose button may have been redrawn or have gone. */
export function focusOn(key) {
  const keyed = all("[data-key]", root).filter((each) => each.checkVisibility());
  const same = keyed.find(({ dataset }) => dataset.key === key);
  const card = keyed.find(({ dataset }) => key.startsWith(`${dataset.key} `));
  (same ?? card ?? root).focus({ preventScroll: true });
}

/** For a step's form: the game that it belongs to, and what to read while filling it in. */
export function surroundings(step) {
  const card = cards.get(address.of({ game: step.game, number: step.number }));
  if (!card) return {};
  const context = card.kind.context(card.game, step);
  return { heading: `${card.name}: ${card.game.title}`, context };
}

function draw(panel) {
  if (panel.character !== character) [cards, expectedUntil] = [new Map(), 0];
  character = panel.character;
  byId("welcome").hidden = panel.logged_in;
  byId("places").hidden = !character;
  who.replaceChildren(...header(panel));
  above.replaceChildren(panel.editing ? editing(panel) : contest(panel));
  drawGames(panel);
  followContest(panel.contest);
  byId("cards").inert = byId("page").inert = Boolean(panel.editing);
  const open = KINDS.flatMap(({ path }) => panel[path]);
  below.replaceChildren(character && !open.length ? firstSteps(panel) : "");
  const waiting = open.filter((game) => game.waiting_since).length;
  for (const badge of all(".badge")) {
    badge.hidden = !waiting;
    badge.firstElementChild.textContent = String(waiting);
  }
  document.title = waiting ? `(${waiting}) ${title}` : title;
}

const listed = (/** @type {Card} */ card) => cards.has(address.of(card.view));

function drawGames(panel) {
  const known = cards;
  cards = new Map();
  for (const kind of KINDS) {
    for (const game of [...panel[kind.path], ...panel.finished[kind.path]]) {
      const key = address.of({ game: kind.path, number: game.number });
      const card = known.get(key) ?? new Card(kind, game.number);
      cards.set(key, card);
      if (card.show(game) && card === shown) scrollback.outdone();
    }
  }
  const fresh = [...cards].find(([key]) => !known.has(key))?.[1];
  const gone = [...known.values()].includes(shown) && !listed(shown);
  const dismissed = gone && shown.game.result && !shown.game.practice;
  if (fresh && performance.now() < expectedUntil) address.go(fresh.view);
  else if (dismissed) address.go({});
  arrange();
}

/** Show what the address names. */
async function arrange() {
  const view = address.current();
  request = null;
  if (!character) return present(null, null);
  if (view.page) return present(null, view);
  if (!view.game) {
    const first = mostPressing();
    return first ? address.go(first.view, { replace: true }) : present(null, null);
  }
  if (cards.has(address.of(view))) return present(cards.get(address.of(view)), null);
  const mine = (request = server.read({ ...view, page: "card" }));
  const { card: game } = await mine;
  if (mine !== request || !link.isOpen()) return;
  const inView = shown && address.of(shown.view) === address.of(view);
  if (!game && inView) return address.go({}, { replace: true }); // They have left it.
  if (!game) return present(null, { ...view, page: "overview" });
  const kind = KINDS.find(({ path }) => path === view.game);
  const card = inView ? shown : new Card(kind, view.number);
  if (card.show(game)) scrollback.outdone();
  present(card, null);
}

/** For "my games": the open one that was last in view, or else the one that has waited longest. */
function mostPressing() {
  const open = [...cards.values()].filter(({ game }) => !game.result);
  const waiting = open.filter(({ game }) => game.waiting_since);
  waiting.sort((one, other) => one.game.waiting_since.localeCompare(other.game.waiting_since));
  return open.includes(last) ? last : [...waiting, ...open, ...cards.values()][0];
}

/** @type {(card: Card | null, page: address.View | null) => void} */
function present(card, page) {
  if (card !== shown) {
    byId("game").replaceChildren(card?.element ?? "");
    root.scrollTop = 0;
    if (card) scrollback.outdone();
  }
  shown = card;
  last = card ?? last;
  byId("cards").hidden = Boolean(page);
  const others = [...cards.values()].some((each) => each !== card);
  keepingFocus(root, () => games.replaceChildren(...(others ? [...cards.values()].map(tab) : [])));
  games.hidden = !others;
  pages.show(page);
}

function tab(/** @type {Card} */ card) {
  const { title: name, waiting_since: waiting, result } = card.game;
  const attributes = {
    "aria-current": card === shown && "page",
    "data-key": `tab ${card.name}`,
    onclick: () => address.go(card.view),
  };
  const state = result ? "ended" : waiting && "your move";
  const mark = h("small", null, [card.name, state].filter(Boolean).join(" · "));
  return h(waiting ? "button.due" : "button", attributes, mark, " ", h("span", null, name));
}

function header({ focus, wars }) {
  if (!focus) return [];
  const { balance, cap, next_at: next } = focus;
  const pips = [
    ...repeated(Math.min(balance, MOST_PIPS), "i.full"),
    ...repeated(Math.max(cap - balance, 0), "i"),
  ];
  const real = wars.some((war) => war.practice) ? "real " : "";
  const when = next && new Date(next).toLocaleString([], LOCAL_TIME);
  return [
    h("h2", null, character),
    h(
      "p",
      { id: "focus" },
      h("b", null, `${balance} ${real}Focus`),
      when && h("small", null, ` next ${when}`),
    ),
    h("span.pips", { "aria-hidden": "true" }, pips.length <= MOST_PIPS && pips),
  ];
}

function editing(panel) {
  const button = ([line, label]) =>
    h("button.step", { type: "button", "data-key": line, onclick: () => run(line) }, label);
  return h(
    "section.card",
    null,
    standing("In the editor", `Each line that you type is added to ${panel.editing}.`),
    Object.entries(LEAVING_THE_EDITOR).map(button),
  );
}

/** Bring each new move of a contest into view, unless the player is writing on a card. */
function followContest(told) {
  if (JSON.stringify(told) === contestInView) return;
  contestInView = JSON.stringify(told);
  if (!told || root.querySelector("textarea:focus")) return;
  above.scrollIntoView({ block: "nearest" });
  scrollback.outdone();
}

function contest({ contest: told }) {
  if (!told || JSON.stringify(told) === dismissedContest) return "";
  const dismiss = () => {
    dismissedContest = contestInView;
    above.replaceChildren();
    root.focus();
  };
  return h(
    "section.card",
    { "aria-label": told.heading },
    h("h3", null, told.heading),
    h("ul.items", null, told.items.map(pages.item)),
    told.note && standing("", told.note),
    stepList(told.steps, "contest", !told.stands_by && told.steps[0]),
    told.over && h("p", null, h("button.step", { type: "button", onclick: dismiss }, "Dismiss")),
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
