// A step's form, on its card or in the dialog.

import { confirm } from "./confirm.js";
import { byId, h, keepingFocus } from "./dom.js";
import { Draft, GONE, lineOf } from "./draft.js";
import { control } from "./fields.js";
import * as kept from "./kept.js";
import * as link from "./link.js";
import { character, formName, gameOf, onACard, stepsIn } from "./offers.js";
import * as server from "./server.js";
import { subject } from "./steps.js";
import { stories } from "./story.js";
import * as unsent from "./unsent.js";
import { wars } from "./war.js";

/** @import { Data } from "./offers.js" */

const KINDS = { wars, stories };

const dialog = byId("form");
/** @type {Map<string, Form>} */
const inline = new Map();
/** @type {Form | null} */
let open = null;

export function start() {
  unsent.start();
  dialog.addEventListener("close", () => {
    if (dialog.open) return; // Another has been opened since.
    open?.finish(false);
    open = null;
    dialog.replaceChildren();
  });
  link.on("parley_read", (_, page) => open?.follow(page));
  link.on("parley_panel", (_, panel) => {
    open?.follow(panel);
    for (const [slot, { element, draft }] of inline) {
      if (!element.isConnected && !onACard(draft.name)) inline.delete(slot);
    }
    for (const form of shown()) form.draw().askForChoices();
  });
  kept.on("opened", () => shown().forEach((form) => form.resume()));
  for (const event of ["changed", "closed"]) kept.on(event, () => shown().forEach((form) => form.draw()));
  kept.on("closed", () => dialog.close());
}

const shown = () => [...inline.values(), open].filter(Boolean);

/**
 * The highlighted step's form, which is the same element for as long as it is the same step.
 * @param {Data} offered
 * @returns {HTMLElement | null} Null if there is nothing to fill in.
 */
export function inlineForm(offered) {
  const bidding = offered.move === "bid" && !offered.form.fields.length && gameOf(offered).bidding;
  const step = bidding ? bidding.step : offered;
  if (!step.form?.fields.length) return null;
  const slot = `${character} ${formName(step)}`;
  if (!inline.has(slot)) inline.set(slot, new Form(step, h("button.step.first")));
  const form = inline.get(slot);
  form.button.dataset.command = offered.command;
  // Until they begin, there is nothing for a change to come beneath.
  if (!Object.keys(form.draft.values).length) form.read = step;
  return form.show(step).element;
}

/**
 * Open a step's form in the dialog, with `context` to read before its fields.
 * @param {Data} step
 * @param {{heading?: string, context?: any[]}} surroundings
 * @returns {Promise<boolean>} Whether it was sent.
 */
export function fill(step, { heading = "", context = [] } = {}) {
  open?.finish(false);
  const form = (open = new Form(step, h("button.primary")));
  // The button that was pressed said these, so they overrule what is kept.
  const named = step.form.fields.filter((field) => field.named);
  if (named.length) form.change(Object.fromEntries(named.map(({ name, value }) => [name, value])));
  // The verb's help may name a command, or only repeat the title.
  const needless = step.summary.includes("+") || step.summary === `${step.form.title}.`;
  const title = h("h2", { id: "form-title" }, step.form.title);
  const help = !needless && h("small", null, step.summary);
  form.element.prepend(h("header", null, h("p.eyebrow", null, heading), title, help));
  form.about.after(...context.filter(Boolean));
  form.button.before(
    h("small", null, "What you write is kept until it is sent."),
    h("button", { type: "button", onclick: () => dialog.close() }, "Close"),
  );
  dialog.replaceChildren(form.element);
  dialog.showModal();
  form.about.parentElement.scrollTop = 0;
  return new Promise((finish) => (form.finish = finish));
}

class Form {
  /** @param {Data} step @param {HTMLElement} button */
  constructor(step, button) {
    this.step = step;
    /** The step as the player last had to read it. The game refuses it once it is out of date. */
    this.read = step;
    this.draft = new Draft(formName(step));
    this.lasting = !onACard(this.draft.name);
    this.kind = KINDS[step.game];
    this.key = `${this.kind?.noun} ${step.number} ${step.move}`;
    this.picker = this.kind?.picker.move === step.move ? this.kind.picker : null;
    this.reason = "";
    /** @type {(sent: boolean) => void} */
    this.finish = () => {};
    /** @type {Map<string, ReturnType<typeof control>>} */
    this.controls = new Map();
    this.button = button;
    button.dataset.key = `${this.key} send`;
    this.about = h("div.about");
    this.fields = h("div.fields");
    this.fault = h("p.fault", { role: "alert" });
    const onsubmit = (event) => {
      event.preventDefault();
      this.send();
    };
    const body = h("div.body", null, this.about, this.fields);
    const footer = h("footer.row", null, button);
    this.element = h("form.filling", { onsubmit }, body, this.fault, footer);
    this.resume();
  }

  async resume() {
    this.draw().askForChoices();
    if (await this.draft.wasTaken()) this.say("What you last wrote here had reached the game.");
  }

  /** Take up this step as it now stands, if it is in the message. */
  follow(message) {
    const same = stepsIn(message).filter((each) => formName(each) === this.draft.name);
    if (same.length) this.show(same.find(({ label }) => label === this.step.label) ?? same[0]);
  }

  /** @param {Data} step */
  show(step) {
    this.step = step;
    return this.draw();
  }

  draw() {
    const { step, draft, picker } = this;
    keepingFocus(this.element, () => {
      // An objection's choices each show their claim, and a picker shows what it would do.
      const about = (step.move !== "object" && !picker && subject(step)) || "";
      if (!about || !about.isEqualNode(this.about.firstChild)) this.about.replaceChildren(about);
      this.controls = new Map(step.form.fields.map((field) => [field.name, this.control(field)]));
      const elements = [...this.controls.values()].map(({ element }) => element);
      elements.forEach((element, at) => {
        if (this.fields.children[at] !== element) this.fields.children.item(at)?.remove();
        if (!element.parentNode) this.fields.insertBefore(element, this.fields.children.item(at));
      });
      for (const spare of [...this.fields.children].slice(elements.length)) spare.remove();
      for (const each of this.controls.values()) each.show(this.held(each.field));
    });
    const picking = this.controls.get(picker?.field);
    const label = picking?.label || (this.button.matches(".first") ? step.form.title : "Send");
    this.button.textContent = draft.sending ? "Sending…" : label;
    this.button.ariaDisabled = String(draft.sending || Boolean(picking?.fault));
    const gone = !(this.lasting || onACard(draft.name) || draft.sending);
    const fault = gone ? GONE : this.reason;
    if (this.fault.textContent !== fault) this.fault.textContent = fault;
    return this;
  }

  /** Picked cards start again from the real bid whenever that changes, however it was made. */
  held({ name, value }) {
    const { values } = this.draft;
    return name === "cards" && values.sealed !== value ? value : (values[name] ?? value);
  }

  /** The one that is there, unless its field has changed. */
  control(field) {
    const known = this.controls.get(field.name);
    if (JSON.stringify(known?.field) === JSON.stringify(field)) return known;
    const changed = (value) => {
      const sealed = field.name === "cards" && { sealed: field.value };
      const touched = value !== field.value || field.named;
      this.change({ [field.name]: touched ? value : undefined, ...sealed });
      if (field.control === "choice") this.askForChoices();
    };
    const { forbids } = this.step.form.line.find((piece) => piece.field === field.name) ?? {};
    const picker = this.picker?.field === field.name && this.picker;
    const game = () => gameOf(this.step);
    return control(field, changed, { key: `${this.key} ${field.name}`, forbids, picker, game });
  }

  /** @param {Data} values */
  change(values) {
    const { number, form } = this.step;
    // What is chosen stays with the words that are written for it, whatever is suggested later.
    const chosen = [...this.controls].filter(([, { field, key }]) => key && !field.only_changed);
    const held = Object.fromEntries(chosen.map(([name, { key }]) => [name, key]));
    const title = [form.title, `${this.kind?.noun} ${number}`, form.occasion];
    const prose = form.fields.filter((each) => each.control === "prose").map(({ name }) => name);
    const about = { title: [...new Set(title)].filter(Boolean).join(" · "), prose, lasting: this.lasting };
    this.draft.set({ ...held, ...values }, about);
  }

  async askForChoices({ afresh = false } = {}) {
    const { game, number, move } = this.step;
    const asking = [...this.controls].filter(([, each]) => each.offer && !each.field.choices);
    if (!asking.length) return;
    const values = Object.fromEntries(afresh ? [] : asking.map(([name, { key }]) => [name, key]));
    const request = (this.request = server.read({ page: "choices", game, number, move, values }));
    const { choices, refusal } = await request;
    if (request !== this.request) return;
    // A kept choice may be one that they no longer have.
    if (refusal && !afresh) return this.askForChoices({ afresh: true });
    if (refusal) return this.say(refusal);
    for (const [name, each] of asking) each.offer(choices[name] ?? []);
  }

  async send() {
    const { draft, read } = this;
    if (draft.sending) return;
    const controls = [...this.controls.values()];
    const lacking = controls.find((each) => each.fault);
    if (lacking) return this.say(lacking.fault);
    const sent = controls.filter(({ field }) => !field.only_changed || field.name in draft.values);
    if (!sent.length) return this.say("You have changed nothing.");
    const line = lineOf(read.form, Object.fromEntries(sent.map((c) => [c.field.name, c.value])));
    const label = this.controls.get(this.picker?.field)?.label || read.form.title;
    if (read.form.warning && !(await confirm(label, read.form.warning))) return;
    this.reason = "";
    const { done, reason } = await draft.send(line, read);
    this.read = this.step;
    // It may have been closed and opened again meanwhile.
    const reopened = open?.draft.slot === draft.slot ? open : null;
    for (const form of [this, reopened]) form?.say(done ? "" : reason);
    if (!done) return;
    this.finish(true);
    if (reopened) dialog.close();
  }

  /** @param {string} reason */
  say(reason) {
    this.reason = reason;
    this.draw();
  }
}
