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
    this.element = h("section.card", { "aria-label": this.name, "data-key": this.name, tabindex: -1 });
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

  key(control) {
    return `${this.name} ${control}`;
  }

  draw() {
    const { game, kind } = this;
    const steps = game.steps.filter(({ command }) => !kind.covers(game, command));
    const page = { href: `/${kind.path}/${game.number}/`, target: "_blank", "data-key": this.key("page") };
    const heading = h(
      "header",
      null,
      h("p.eyebrow", null, this.name, game.practice && " · Practice", " · ", kind.stage(game)),
      h("h2", null, game.begun && !game.practice ? h("a", page, game.title) : game.title),
    );
    const next = h(
      "div.next",
      null,
      h("h3", null, game.waiting_since ? "Waiting on you" : "Next"),
      game.note && h("p", null, game.note),
      stepList(steps, (step) => this.stepButton(step)),
    );
    this.element.classList.toggle("waiting", Boolean(game.waiting_since));
    keepingFocus(this.element, () => this.element.replaceChildren(heading, ...kind.body(this, next).filter(Boolean)));
  }

  stepButton(step) {
    const button = stepButton(step, this.key(step.command.replace(VERSIONED, "")));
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

export const stepList = (steps, button) =>
  steps.length > 0 && h("ul.steps", null, steps.map((step) => h("li", null, button(step))));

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
