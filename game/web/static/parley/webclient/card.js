// One game: its latest prose, whatever its kind draws, and then the one thing to do.

import * as address from "./address.js";
import { all, h, keepingFocus } from "./dom.js";
import { inlineForm } from "./form.js";
import { stepList } from "./steps.js";

const ENDINGS = ["end", "end_alone", "forfeit", "shelve"];
/** What these sign is the buckets, which the card draws. */
const ON_THE_BUCKETS = ["ready", "hold"];
const OUTCOMES = ["settled", "judged", "ended"];
const MOST_BESIDE = 2;

export class Card {
  /**
   * @param {{noun: string, path: string, body: Function, covers: Function, context: Function}} kind
   * @param {number} number
   */
  constructor(kind, number) {
    this.kind = kind;
    this.name = `${kind.noun} ${number}`;
    this.view = { game: kind.path, number };
    const attributes = { "aria-label": this.name, "data-key": this.name, tabindex: -1 };
    this.element = h("section.card.game", attributes);
  }

  /** Returns whether anything has changed. */
  show(game) {
    if (JSON.stringify(game) === JSON.stringify(this.game)) return false;
    const entries = () => all(".lately > li", this.element);
    const read = entries().map((each) => each.textContent);
    const following = this.element.querySelector(".note")?.getBoundingClientRect().top < innerHeight;
    this.game = game;
    this.draw();
    if (following) this.follow(entries().find((each) => !read.includes(each.textContent)));
    return true;
  }

  /** Keep the steps in sight, but not at the cost of what is `unread` or is being written. */
  follow(/** @type {Element} */ unread) {
    const find = (selector) => all(selector, this.element)[0];
    const [note, steps, writing] = [".note", ".doing", "textarea:focus"].map(find);
    for (const each of [steps, unread ?? note, writing?.value && writing]) {
      if (each) each.scrollIntoView({ block: "nearest" });
    }
  }

  /** The steps that are drawn under the text that they sign. */
  get signatures() {
    const { advised, beside } = this.offer;
    const proposed = this.game.proposals.flatMap((each) => each.steps);
    return [advised, ...beside, ...proposed].filter((step) => step?.signs);
  }

  /** The step to highlight, if any, those to show `beside` it, and the `rest`. */
  get offer() {
    const { game, kind } = this;
    const same = (one, other) =>
      one.move === other.move && one.section === other.section && one.complete === other.complete;
    const extra = game.extra_steps.filter((step) => !game.steps.some((each) => same(each, step)));
    const unsigned = (step) =>
      ON_THE_BUCKETS.includes(step.move) ? { ...step, signs: false, about: "", headings: [] } : step;
    const [first] = game.steps;
    const leads = first && !game.stands_by && (game.practice || !ENDINGS.includes(first.move));
    const linked = (step) => game.pages.some(({ page }) => page === step.page);
    const advised = leads && !linked(first) ? first : null;
    const others = [...game.steps, ...extra]
      .filter((step) => step !== advised && !linked(step) && !kind.covers(game, step))
      .map(unsigned);
    // Someone who waits may still have been asked a question.
    const asked = others.filter(({ move }) => move === "answer");
    const best = game.stands_by && !game.result ? [] : others;
    const beside = [...new Set([...asked, ...best])].slice(0, MOST_BESIDE);
    const rest = others.filter((step) => !beside.includes(step));
    return { advised: advised && unsigned(advised), beside, rest };
  }

  key(/** @type {string} */ control) {
    return `${this.name} ${control}`;
  }

  /** Whether this move is offered under the text that it signs, which needn't be drawn again. */
  signs(/** @type {string} */ move) {
    return this.signatures.some((step) => step.move === move);
  }

  draw() {
    const { game, kind } = this;
    const kinds = [game.practice && "Practice", game.sample && "Sample", game.private && "Private"];
    const marks = [this.name, ...kinds, game.stage];
    const heading = h(
      "header",
      null,
      h("p.eyebrow", null, marks.filter(Boolean).join(" · ")),
      h("h2", null, game.begun && !game.practice ? this.link(game.title) : game.title),
    );
    keepingFocus(this.element, () => {
      const parts = [heading, this.pages(), ...kind.body(this, this.note(), this.steps())];
      this.element.replaceChildren(...parts.filter(Boolean));
    });
  }

  link(/** @type {string} */ text) {
    const href = `/${this.kind.path}/${this.game.number}/`;
    return h("a", { href, target: "_blank", "data-key": this.key(`link ${text}`) }, text);
  }

  /** Where the player stands, and what the coach says of it. */
  note() {
    const { result, practice, begun, passage, plain_note: note, waiting_since: since } = this.game;
    const untold = result && !passage.some(({ kind }) => kind === "ended");
    const told = standing(untold && "The result", [untold && result, note].filter(Boolean).join(" "));
    const coach = this.game.coach.map((lesson) => h("p", null, lesson));
    told.classList.toggle("due", Boolean(since));
    if (this.game.clock) told.append(h("p.clock", null, this.game.clock));
    if (result && begun && !practice) told.append(h("p", null, this.link("Read the whole story")));
    if (coach.length) told.append(h("div.coach", null, h("h3", null, "Coach"), coach));
    return told;
  }

  steps() {
    const { advised, beside, rest } = this.offer;
    const form = advised && inlineForm(advised);
    const { phase } = this.game;
    const open = Boolean(this.element.querySelector(`.more[open][data-phase="${phase}"]`));
    const more = h("summary", { "data-key": this.key("more") }, "More");
    return h(
      "div.doing",
      null,
      form,
      stepList(advised && !form ? [advised, ...beside] : beside, this.name, advised),
      rest.length > 0 && h("details.more", { open, "data-phase": phase }, more, stepList(rest, this.name)),
    );
  }

  /** A rival's offers stand apart from the steps, and none is ever advised. */
  proposals() {
    return this.game.proposals.map(({ note, steps }) =>
      h("div.proposal", null, standing("Proposed", note), stepList(steps, this.key("offer"))),
    );
  }

  /** The turn or conflict so far, but for a text that the card shows elsewhere. */
  lately(/** @type {string[]} */ ...shown) {
    const signed = this.signatures.map((step) => `${step.about}\n`);
    const repeated = ({ text, cut }) => {
      const lines = `\n${cut ? text.slice(0, -3) : `${text}\n`}`;
      return text && (shown.includes(text) || signed.some((about) => about.includes(lines)));
    };
    const rest = { href: address.of({ ...this.view, page: "record" }) };
    const entry = ({ kind, summary, text, cut }) =>
      h(
        OUTCOMES.includes(kind) ? "li.decisive" : "li",
        null,
        kind === "ended" && h("h3", null, "The result"),
        h("small", null, summary),
        text && h("p.prose", null, text),
        cut && h("a", rest, "Read the rest"),
      );
    const entries = this.game.passage.filter((each) => !repeated(each)).map(entry);
    return entries.length > 0 && h("ol.lately", { "aria-label": "Lately" }, entries);
  }

  pages() {
    const button = ({ page, label }) => {
      const onclick = () => address.go({ ...this.view, page });
      return h("button", { type: "button", "data-key": this.key(page), onclick }, label);
    };
    const buttons = this.game.pages.map(button);
    return buttons.length > 0 && h("div.pages", { role: "group", "aria-label": "Pages" }, buttons);
  }
}

export const standing = (heading, note) =>
  h("div.note", null, heading && h("h3", null, heading), note && h("p", null, note));
