// One game in the panel: its heading, what waits, and whatever its kind draws below.

import { take } from "./commands.js";
import { h, keepingFocus } from "./dom.js";

// A handshake whose version changes under the pointer must not be signed unread.
const SETTLE_MS = 700;
const VERSIONED = /#\d+$/;

export class Card {
  /** `kind` has a `noun`, a `path`, and `stage`, `body` and `covers` functions. */
  constructor(kind, number) {
    this.kind = kind;
    this.name = `${kind.noun} ${number}`;
    this.element = h("section.card", {
      "aria-label": this.name,
      "data-key": this.name,
      tabindex: -1,
    });
    /** What the player has chosen or typed here and not yet sent. */
    this.draft = {};
    this.shownAt = new Map();
  }

  show(game) {
    if (JSON.stringify(game) === JSON.stringify(this.game)) return;
    this.game = game;
    const since = (command) => this.shownAt.get(command) ?? performance.now();
    this.shownAt = new Map(game.steps.map(({ command }) => [command, since(command)]));
    this.draw();
  }

  get urgent() {
    return Boolean(this.game.waiting_since) || this.game.practice;
  }

  key(control) {
    return `${this.name} ${control}`;
  }

  draw() {
    const { game, kind } = this;
    // A step that the card has a control for is left out, unless it is a practice's advice.
    const steps = game.steps.filter(({ command }) => game.practice || !kind.covers(game, command));
    const page = {
      href: `/${kind.path}/${game.number}/`,
      target: "_blank",
      "data-key": this.key("page"),
    };
    const heading = h(
      "header",
      null,
      h("p.eyebrow", null, this.name, game.practice && " · Practice", " · ", kind.stage(game)),
      h("h2", null, game.begun && !game.practice ? h("a", page, game.title) : game.title),
    );
    const note = standing(game.waiting_since ? "Waiting on you" : "Next", game.note);
    const body = kind.body(
      this,
      note,
      stepList(steps, (step) => this.stepButton(step)),
    );
    this.element.classList.toggle("waiting", this.urgent);
    keepingFocus(this.element, () =>
      this.element.replaceChildren(heading, ...body.filter(Boolean)),
    );
  }

  stepButton(step) {
    // Two offers' refusals differ only in version and label, and focus must not jump between them.
    const key = this.key(`${step.command.replace(VERSIONED, "")} ${step.label}`);
    const button = stepButton(step, key);
    button.classList.toggle("first", this.urgent && step === this.game.steps[0]);
    const left = this.shownAt.get(step.command) + SETTLE_MS - performance.now();
    if (VERSIONED.test(step.command) && left > 0) {
      button.ariaDisabled = "true";
      setTimeout(() => (button.ariaDisabled = null), left);
    }
    return button;
  }

  /** A box for prose, whose text outlives a redraw. Enter submits its form. */
  proseBox(field, label, { required = false } = {}) {
    const box = h("textarea", {
      rows: 2,
      required,
      "data-key": this.key(field),
      oninput: () => (this.draft[field] = box.value),
      onkeydown: (event) => {
        if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        box.form.requestSubmit();
      },
    });
    box.value = this.draft[field] ?? "";
    return h("label", null, label, box);
  }
}

export const standing = (heading, note) =>
  h("div.note", null, h("h3", null, heading), note && h("p", null, note));

export const quote = (caption, text) =>
  h("blockquote", { tabindex: 0 }, h("small", null, caption), text);

export const stepList = (steps, button) =>
  steps.length > 0 &&
  h(
    "ul.steps",
    null,
    steps.map((step) => h("li", null, button(step))),
  );

export function stepButton(step, key) {
  return h(
    "button.step",
    {
      type: "button",
      "data-key": key,
      // The second click of a double click would land on whatever replaced this button.
      onclick: (event) => event.detail < 2 && !event.currentTarget.ariaDisabled && take(step),
    },
    h("code", null, step.command),
    step.summary && h("small", null, step.summary),
  );
}

export const form = (selector, submit, ...children) =>
  h(`form${selector}`, { onsubmit: (event) => (event.preventDefault(), submit()) }, ...children);
