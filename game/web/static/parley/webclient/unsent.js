// Text whose step has gone away. It is shown until its player discards it, or the step comes back.

import { confirm } from "./confirm.js";
import { byId, h, keepingFocus } from "./dom.js";
import { Draft } from "./draft.js";
import * as kept from "./kept.js";
import * as link from "./link.js";
import { quote } from "./steps.js";

const root = h("div.unsent", { "aria-live": "polite" });
let playing = false;
let shown = "";

export function start() {
  byId("game").after(root);
  link.on("parley_panel", (_, { character }) => {
    playing = Boolean(character);
    const before = root.childElementCount;
    draw();
    if (root.childElementCount > before) root.scrollIntoView({ block: "nearest" });
  });
  for (const event of ["opened", "changed", "closed"]) kept.on(event, draw);
}

function draw() {
  const drafts = playing ? Draft.all().filter((each) => each.stranded && each.text) : [];
  const now = JSON.stringify(drafts.map(({ slot, text }) => [slot, text]));
  if (now === shown) return;
  shown = now;
  keepingFocus(root.parentElement, () => root.replaceChildren(...drafts.map(notice)));
  for (const draft of drafts) draft.wasTaken();
}

/** @param {Draft} draft */
function notice(draft) {
  const text = quote(draft.title, h("span", null, draft.text));
  const copy = () => {
    getSelection().selectAllChildren(text.lastChild);
    document.execCommand("copy"); // A plain HTTP page has no `navigator.clipboard`.
  };
  const discard = async () => {
    if (await confirm("Discard it", "What you wrote is lost.")) draft.clear();
  };
  const button = (label, onclick) =>
    h("button", { type: "button", "data-key": `${draft.name} ${label}`, onclick }, label);
  return h(
    "section.card",
    null,
    h("p", null, h("b", null, "Not sent."), " The step that you wrote this for is no longer open."),
    text,
    h("p.row", null, button("Copy", copy), button("Discard", discard)),
  );
}
