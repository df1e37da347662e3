// The panel's pages, which take the cards' place: the lobby, the sheet, a game's record and so on.

import * as address from "./address.js";
import { all, byId, h, keepingFocus } from "./dom.js";
import * as link from "./link.js";
import * as server from "./server.js";
import { stepList } from "./steps.js";

const REFRESH_AFTER_MS = 150;
/** These read downwards to the present. */
const ENDS_WITH_THE_LATEST = ["record", "talk"];

const [root, title, search, body] = ["page", "page-title", "search", "page-body"].map(byId);
const tabs = all("#places button");
/** @type {address.View & {whole?: string}} */
let asked = null;
let shown = "";
let request = null;
let timer = null;

export function start() {
  for (const tab of tabs) {
    const { page } = tab.dataset;
    tab.addEventListener("click", () => (page ? open({ page }) : close()));
  }
  byId("back").addEventListener("click", close);
  search.addEventListener("input", refreshSoon);
  link.on("text", (_, { parley }) => parley && refreshSoon());
}

/** Go to a step's page. A game's overview is at its own address for anyone who is outside it. */
export function open(/** @type {address.View} */ { page, game, number }) {
  const own = tabs.some(({ dataset }) => dataset.page === page);
  const inside = address.current().game === game && address.current().number === number;
  address.go(own ? { page } : { game, number, page: page === "overview" && !inside ? "" : page });
}

/** From a game's page to its card, and from anywhere else to the player's games. */
export function close() {
  const { game, number, page } = address.current();
  address.go(game && page ? { game, number } : {}, { replace: !asked });
}

/** Draw this page, or with null, none. */
export function show(/** @type {address.View | null} */ wanted) {
  if (wanted && asked && address.of(wanted) === address.of(asked)) return refreshSoon();
  const own = tabs.find(({ dataset }) => dataset.page && dataset.page === wanted?.page);
  const inside = root.contains(document.activeElement);
  const left = asked?.page;
  [asked, shown, search.value, request] = [wanted, "", "", null];
  root.hidden = !asked;
  byId("back").hidden = Boolean(own);
  for (const tab of tabs) tab.ariaCurrent = tab === (own ?? tabs[0]) ? "page" : null;
  for (const each of ["page-of", "page-body"]) byId(each).replaceChildren();
  if (!asked) {
    if (inside) (all(`.pages [data-key$=" ${left}"]`)[0] ?? tabs[0]).focus();
    return;
  }
  title.textContent = "Loading…";
  search.parentElement.hidden = true;
  byId("panel").scrollTop = 0;
  title.focus();
  refresh();
}

function refreshSoon() {
  clearTimeout(timer);
  if (asked) timer = setTimeout(refresh, REFRESH_AFTER_MS);
}

async function refresh() {
  if (!asked) return;
  const mine = (request = server.read({ ...asked, search: search.value }));
  const { id: _, ...page } = await mine;
  if (mine !== request || JSON.stringify(page) === shown) return;
  if (page.refusal && shown && !link.isOpen()) return;
  const first = !shown;
  shown = JSON.stringify(page);
  draw(page.refusal ? refused(page.refusal) : page);
  if (first && ENDS_WITH_THE_LATEST.includes(asked.page)) {
    body.querySelector("section")?.scrollIntoView({ block: "end" });
  }
}

const refused = (note) => ({ title: "Not available", sections: [{ note, items: [], steps: [] }] });

function draw(page) {
  byId("page-of").textContent = page.of ?? "";
  title.textContent = page.title;
  search.parentElement.hidden = !page.search;
  search.previousElementSibling.textContent = page.search ?? "";
  const site = { href: `/${asked.game}/${asked.number}/`, target: "_blank" };
  const online = page.linked && h("p", null, h("a", site, "Read it all on the website"));
  keepingFocus(root, () => body.replaceChildren(...page.sections.map(section), online || ""));
}

const section = ({ heading, note, items, steps }) =>
  h(
    "section.card",
    null,
    heading && h("h3", null, heading),
    note && h("p.aside", null, note),
    items.length > 0 && h("ul.items", null, items.map(item)),
    stepList(steps, "page"),
  );

export const item = ({ title: name, text, key, cut, aside, steps }) =>
  h(
    "li",
    null,
    h("p", null, h("b", null, name), " ", aside && h("small", null, aside)),
    text && h("p.prose", key ? { "data-key": key, tabindex: -1 } : null, text),
    cut && h("button.step", { type: "button", onclick: opener(key) }, "Read the rest"),
    stepList(steps, "page"),
  );

// The button is about to go, so the text takes the focus, and keeps it when it is drawn again.
const opener = (whole) => (event) => {
  event.currentTarget.previousElementSibling.focus({ preventScroll: true });
  asked = { ...asked, whole };
  refresh();
};
