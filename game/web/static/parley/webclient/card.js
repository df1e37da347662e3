// One game in the panel: its heading, what waits, and whatever its kind draws below.

import { take } from "./commands.js";
import { h, keepingFocus } from "./dom.js";

// What changes under the pointer must not be signed unread.
const SETTLE_MS = 700;
const VERSIONED = /#\d+$/;
const ENDINGS = ["end", "end_alone", "forfeit"];
const versionOf = ({ command }) => command.match(VERSIONED)?.[0];
const sameOffer = (one, other) =>
  one.about === other.about || (versionOf(one) && versionOf(one) === versionOf(other));
const offerOf = ({ command, about }) => `${command}\n${about}`;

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
    const since = (offer) => this.shownAt.get(offer) ?? performance.now();
    this.shownAt = new Map(game.steps.map(offerOf).map((offer) => [offer, since(offer)]));
    this.draw();
  }

  get urgent() {
    return Boolean(this.game.waiting_since) || this.game.practice;
  }

  key(control) {
    return `${this.name} ${control}`;
  }

  /** Whether this move is offered under the text that it signs, which needn't be drawn again. */
  signs(move) {
    return this.game.steps.some((step) => step.signs && step.move === move);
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
    const marks = [
      this.name,
      game.practice && "Practice",
      game.private && "Private",
      kind.stage(game),
    ];
    const heading = h(
      "header",
      null,
      h("p.eyebrow", null, marks.filter(Boolean).join(" · ")),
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
    const advised = step === this.game.steps[0] && !ENDINGS.includes(step.move);
    button.classList.toggle("first", this.urgent && advised);
    const left = this.shownAt.get(offerOf(step)) + SETTLE_MS - performance.now();
    if ((step.signs || versionOf(step)) && left > 0) {
      button.ariaDisabled = "true";
      setTimeout(() => (button.ariaDisabled = null), left);
    }
    return button;
  }

  /** A fold, which stays as the player left it when the card is redrawn. */
  fold(summary, content) {
    const key = this.key(summary);
    const open = [...this.element.querySelectorAll("details[open] > summary")].some(
      (each) => each.dataset.key === key,
    );
    return h("details", { open }, h("summary", { "data-key": key }, summary), content);
  }

  terms(summary = "The terms", lines = this.game.term_lines) {
    if (!lines.length || (!this.game.me && this.signs("join"))) return null;
    const items = lines.map((line) => h("li", null, line));
    return this.fold(summary, h("ul.terms", null, items));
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

/** Whatever is signed is drawn whole and once, with every step that answers it straight below. */
export function stepList(steps, button) {
  const signatures = steps.filter(({ signs }) => signs);
  const answered = (step) => (step.signs ? step : signatures.find((each) => sameOffer(each, step)));
  const item = (step) => {
    const signature = answered(step);
    if (!signature) return h("li", null, button(step));
    const answers = steps.filter((each) => answered(each)?.about === signature.about);
    return step === answers[0] && h("li.signing", null, exhibit(signature), answers.map(button));
  };
  return steps.length > 0 && h("ul.steps", null, steps.map(item));
}

function exhibit({ about, headings }) {
  const lines = about.match(/[^\n]*\n?/g);
  const parts = headings.map((at, index) => [
    h("small", null, lines[at]),
    ...lines.slice(at + 1, headings[index + 1]).map((line) => line && h("p", null, line)),
  ]);
  return h("blockquote", null, ...parts.flat());
}

export function stepButton(step, key) {
  return h(
    "button.step",
    {
      type: "button",
      title: step.summary,
      "data-key": key,
      // The second click of a double click would land on whatever replaced this button.
      onclick: (event) => event.detail < 2 && !event.currentTarget.ariaDisabled && take(step),
    },
    h("b", null, step.label),
    " ",
    h("code", null, step.command),
  );
}

export const form = (selector, submit, ...children) =>
  h(`form${selector}`, { onsubmit: (event) => (event.preventDefault(), submit()) }, ...children);
