// The text box for a contract or the facts. It never replaces a change that its writer hasn't seen.

import { byId } from "./dom.js";
import * as link from "./link.js";
import * as scrollback from "./scrollback.js";

const [dialog, box, fault, save] = ["writer", "text", "fault", "save"].map(byId);

/** Each text that has been opened: where it is, what it was then, and what has been typed. */
const drafts = new Map();
let draft = null;
let wars = [];
/** The save that is on its way, with the game's latest reply. */
let saving = null;

export function open(war, section) {
  const key = `${war} ${section}`;
  draft = drafts.get(key);
  if (!draft || draft.text === draft.base.text) {
    draft = { key, war, section };
    draft.base = standing();
    draft.text = draft.base.text;
    drafts.set(key, draft);
  }
  byId("writer-title").textContent = `The ${section} of War ${war}`;
  box.value = draft.text;
  fault.textContent = "";
  update();
  dialog.showModal();
  box.focus();
}

export function start() {
  link.on("parley_panel", (_, panel) => {
    wars = panel.wars;
    if (dialog.open) update();
  });
  link.on("text", ([html]) => {
    if (saving) saving.reply = scrollback.gist(html);
  });
  link.on("parley_write", (_, { result }) => answered(result));
  link.on("state", () => saving && finish("The connection was lost. Save again once it is back."));
  box.addEventListener("input", () => {
    draft.text = box.value;
    update();
  });
  // The button that opened the box may have been redrawn since.
  dialog.addEventListener("close", () =>
    document.querySelector(`[data-key="War ${draft.key}"]`)?.focus(),
  );
  save.addEventListener("click", send);
  byId("close").addEventListener("click", () => dialog.close());
  byId("keep-mine").addEventListener("click", () => rebase(draft.text));
  byId("take-theirs").addEventListener("click", () => rebase(standing().text));
  addEventListener("beforeunload", (event) => {
    if ([...drafts.values()].some(({ text, base }) => text !== base.text)) event.preventDefault();
  });
}

const standing = () =>
  wars
    .find(({ number }) => number === draft.war)
    ?.texts.find(({ section }) => section === draft.section);

function update() {
  const now = standing();
  const changed =
    Boolean(now) && now.stamp !== draft.base.stamp && now.text !== draft.text && !saving;
  const [size, { limit }] = [[...draft.text].length, draft.base];
  byId("changed").hidden = !changed;
  byId("theirs").textContent = changed ? now.text : "";
  byId("size").textContent =
    `${size.toLocaleString("en")} of ${limit.toLocaleString("en")} characters`;
  byId("size").classList.toggle("over", size > limit);
  save.disabled = changed || size > limit || !draft.text.trim();
}

function rebase(text) {
  draft.base = standing();
  box.value = draft.text = text;
  fault.textContent = "";
  update();
  box.focus();
}

function send() {
  if (saving) return;
  const { war, section, text, base } = draft;
  if (link.send("parley_write", [], { war, section, text, stamp: base.stamp })) {
    saving = { draft, text, reply: "" };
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
  drafts.delete(sent.draft.key);
  if (sent.draft === draft) dialog.close();
}

function finish(reason) {
  saving = null;
  fault.textContent = reason;
  update();
}
