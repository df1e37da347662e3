// The text box for a contract or the facts. It never replaces a change that its writer hasn't seen.

import { byId } from "./dom.js";
import { Draft, GONE } from "./draft.js";
import { measure } from "./fields.js";
import * as kept from "./kept.js";
import * as link from "./link.js";
import { gameOf, onACard, textName } from "./offers.js";
import * as scrollback from "./scrollback.js";

const ASK_AGAIN_MS = 5000;
const FACTS =
  "A line that begins with “offense:” or “defense:” is a fact for that side. " +
  "Any other line is colour, and counts as none.";

const [dialog, box, fault, save] = ["writer", "text", "fault", "save"].map(byId);

/** @type {any} The open text: where it is, what it was when they began (`base`), and what has been typed. */
let draft = null;
/** The save that is on its way, with the game's latest reply. */
let saving = null;

/** Resolves when the box is closed. */
export function open({ number: war, section, summary }) {
  const name = textName(gameOf({ game: "wars", number: war }) ?? { number: war }, section);
  draft = { war, section, store: new Draft(name) };
  if (!standing()) return scrollback.remark(`The ${section} is not yours to write just now.`);
  const { text, base } = draft.store.values;
  // Their own text may have been saved just as the link went.
  const unsent = base && text !== base.text && text.trim() !== standing().text.trim();
  Object.assign(draft, unsent ? { text, base } : { text: standing().text, base: standing() });
  byId("writer-title").textContent = `The ${section} of War ${war}`;
  byId("writer-help").textContent = section === "facts" ? FACTS : summary;
  box.value = draft.text;
  fault.textContent = "";
  update();
  dialog.showModal();
  box.focus();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(), { once: true }));
}

export function start() {
  link.on("parley_panel", () => dialog.open && update());
  link.on("text", ([html]) => {
    if (saving) saving.reply = scrollback.gist(html);
  });
  link.on("parley_write", (_, { result }) => answered(result));
  link.on("state", () => saving && finish("The connection was lost. Save again once it is back."));
  box.addEventListener("input", () => {
    draft.text = box.value;
    keep();
  });
  kept.on("closed", () => {
    dialog.close();
    box.value = "";
  });
  save.addEventListener("click", send);
  byId("close").addEventListener("click", () => dialog.close());
  byId("keep-mine").addEventListener("click", () => rebase(draft.text));
  byId("take-theirs").addEventListener("click", () => rebase(standing().text));
}

/** The text as the game has it, unless it can no longer be written. */
function standing() {
  const war = onACard(draft.store.name) && gameOf({ game: "wars", number: draft.war });
  return war ? war.texts.find(({ section }) => section === draft.section) : null;
}

function keep() {
  const { war, section, text, base, store } = draft;
  const prose = text === base.text ? [] : ["text"];
  store.set({ text, base }, { title: `The ${section} · War ${war}`, prose });
  update();
}

function update() {
  const now = standing();
  const changed =
    Boolean(now) && now.stamp !== draft.base.stamp && now.text !== draft.text && !saving;
  if (!now && !saving) fault.textContent = GONE;
  const size = measure(draft.text, draft.base);
  byId("changed").hidden = !changed;
  byId("theirs").textContent = changed ? now.text : "";
  byId("size").textContent = size.label;
  byId("size").classList.toggle("over", size.share > 1);
  // A text that was stored past a limit may be shortened by degrees.
  const room = Math.max(1, measure(draft.base.text, draft.base).share);
  save.disabled = !now || changed || size.share > room;
}

function rebase(text) {
  draft.base = standing();
  box.value = draft.text = text;
  fault.textContent = "";
  keep();
  box.focus();
}

function send() {
  if (saving) return;
  const { war, section, text, base } = draft;
  if (link.send("parley_write", [], { war, section, text, stamp: base.stamp })) {
    const mine = (saving = { draft, text, reply: "" });
    setTimeout(() => saving === mine && finish("The game has not answered. Save again."), ASK_AGAIN_MS);
    scrollback.echo(base.command);
  } else {
    finish("There is no connection. Your text is kept here.");
  }
}

function answered(result) {
  if (!saving) return;
  const sent = saving;
  if (result === "changed") return finish("Not saved: the text changed a moment ago.");
  if (result !== "saved") return finish(`Not saved. ${sent.reply}`);
  saving = null;
  if (sent.draft.text !== sent.text) return; // They have typed more since.
  sent.draft.store.clear();
  if (sent.draft === draft) dialog.close();
}

function finish(reason) {
  saving = null;
  fault.textContent = reason;
  update();
}
