// The dialog in which a step's form is filled in and sent.

import { confirm } from "./confirm.js";
import { byId, h } from "./dom.js";
import { Draft, lineOf } from "./draft.js";
import { control } from "./fields.js";
import * as kept from "./kept.js";
import * as link from "./link.js";
import * as server from "./server.js";
import { subject } from "./steps.js";

const [dialog, body, fault, submit] = ["form", "form-body", "form-fault", "form-send"].map(byId);

/** The step that is open, with its `draft`, its `controls` by name, and whom to tell. */
let open = null;

export function start() {
  dialog.querySelector("form").addEventListener("submit", (event) => {
    event.preventDefault();
    send(open);
  });
  byId("form-close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.open) return; // Another has been opened since.
    open?.finish(false);
    open = null;
    body.replaceChildren();
  });
  link.on("parley_panel", () => open && askForChoices(open));
  kept.on("closed", () => dialog.close());
}

/** Resolves to whether it was sent. `context` is elements to read before the fields. */
export function fill(step, { heading = "", context = [] } = {}) {
  const fixed = step.form.line.filter((piece) => typeof piece === "string").join("");
  const draft = new Draft([step.game, step.number, step.move, fixed.replace(/#\d+/, "")].join(" "));
  return new Promise((finish) => {
    open?.finish(false);
    const form = (open = { step, draft, context, finish });
    byId("form-of").textContent = heading;
    byId("form-title").textContent = step.form.title;
    // The verb's help may name a command, or only repeat the title.
    const needless = step.summary.includes("+") || step.summary === `${step.form.title}.`;
    byId("form-help").textContent = needless ? "" : step.summary;
    draw(form);
    dialog.showModal();
    body.scrollTop = 0;
    draft.wasTaken().then((taken) => {
      if (form !== open) return;
      if (taken) draw(form);
      showState(form, taken ? "What you last wrote here had reached the game." : "");
    });
  });
}

function draw(form) {
  const { step, draft } = form;
  form.controls = new Map();
  for (const field of step.form.fields) {
    const changed = (value) => {
      draft.set(field.name, value);
      if (field.control === "choice") askForChoices(form);
    };
    const piece = step.form.line.find((each) => each.field === field.name);
    const start = draft.values[field.name] ?? field.value;
    form.controls.set(field.name, control(field, start, changed, piece));
  }
  const fields = [...form.controls.values()].map(({ element }) => element);
  // An objection's choices each show their claim.
  const about = step.move !== "object" && subject(step);
  body.replaceChildren(...[about, ...form.context].filter(Boolean), h("div.fields", null, fields));
  showState(form, "");
  askForChoices(form);
}

async function askForChoices(form, { afresh = false } = {}) {
  const { game, number, move } = form.step;
  const asking = [...form.controls].filter(([, each]) => each.field?.choices === null);
  if (!asking.length) return;
  const values = Object.fromEntries(afresh ? [] : asking.map(([name, each]) => [name, each.key]));
  const request = (form.request = server.read({ page: "choices", game, number, move, values }));
  const { choices, refusal } = await request;
  if (request !== form.request) return;
  // A kept choice may be one that they no longer have.
  if (refusal && !afresh) return askForChoices(form, { afresh: true });
  if (refusal) return showState(form, refusal);
  for (const [name, each] of asking) each.offer(choices[name] ?? []);
}

async function send(form) {
  const { step, draft, controls } = form;
  if (draft.sending) return;
  const lacking = [...controls.values()].find((each) => each.fault);
  if (lacking) return showState(form, lacking.fault);
  const values = Object.fromEntries([...controls].map(([name, each]) => [name, each.value]));
  if (step.form.warning && !(await confirm(step.form.title, step.form.warning))) return;
  const answer = draft.send(lineOf(step.form, values));
  showState(form, "");
  const { done, reason } = await answer;
  if (!done) return open?.draft.slot === draft.slot && showState(open, reason);
  form.finish(true);
  if (open?.draft.slot === draft.slot) dialog.close();
}

function showState(form, reason) {
  if (form !== open) return;
  fault.textContent = reason;
  submit.textContent = form.draft.sending ? "Sending…" : "Send";
  submit.ariaDisabled = String(form.draft.sending);
}
