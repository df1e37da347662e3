// One game in the panel: its heading, what waits, and whatever its kind draws below.

import { confirm } from "./confirm.js";
import { h, keepingFocus } from "./dom.js";
import { Draft, lineOf } from "./draft.js";
import { control } from "./fields.js";
import { announce, stepList } from "./steps.js";

const ENDINGS = ["end", "end_alone", "forfeit", "shelve"];

export class Card {
  /** `kind` has a `noun`, a `path`, and `body`, `covers` and `context` functions. */
  constructor(kind, number) {
    this.kind = kind;
    this.name = `${kind.noun} ${number}`;
    this.element = h("section.card", {
      "aria-label": this.name,
      "data-key": this.name,
      tabindex: -1,
    });
    /** What the player has chosen here and not yet sent. */
    this.chosen = {};
    /** Why its own form was last refused. */
    this.fault = "";
    this.drafts = new Map();
  }

  show(game) {
    if (JSON.stringify(game) === JSON.stringify(this.game)) return;
    const justEnded = this.game && !this.game.result && game.result;
    const inView = justEnded && this.element.getBoundingClientRect().bottom > 0;
    this.game = game;
    this.draw();
    if (inView && this.element.getBoundingClientRect().top < 0) this.element.scrollIntoView();
  }

  get urgent() {
    return Boolean(this.game.waiting_since) || this.game.practice;
  }

  /** A rival's offer makes the card urgent, but not the steps beside it. */
  get due() {
    const { proposals, sides, me } = this.game;
    return this.urgent && (!proposals.length || sides[me.side].awaited);
  }

  /** The steps that are drawn under the text that they sign. */
  get signatures() {
    const { steps, proposals } = this.game;
    return [...steps, ...proposals.flatMap((each) => each.steps)].filter((step) => step.signs);
  }

  key(control) {
    return `${this.name} ${control}`;
  }

  /** Whether this move is offered under the text that it signs, which needn't be drawn again. */
  signs(move) {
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
    const parts = [heading, ...kind.body(this, this.note(), this.steps()), this.pages()];
    this.element.classList.toggle("waiting", this.urgent);
    keepingFocus(this.element, () => this.element.replaceChildren(...parts.filter(Boolean)));
  }

  link(text) {
    const href = `/${this.kind.path}/${this.game.number}/`;
    return h("a", { href, target: "_blank", "data-key": this.key(`link ${text}`) }, text);
  }

  note() {
    const { result, practice, plain_note: note, waiting_since: since } = this.game;
    const waiting = since && this.due;
    if (!result || practice) return standing(waiting ? "Waiting on you" : "Next", note);
    const outcome = standing("The result", `${result} ${note}`);
    outcome.append(h("p", null, this.link("Read the whole story")));
    return outcome;
  }

  steps() {
    const { game, kind } = this;
    const same = (one, other) =>
      one.move === other.move && one.section === other.section && one.complete === other.complete;
    // A step that the card has a control for is left out, unless it is a practice's advice.
    const covered = (step) =>
      kind.covers(game, step) || game.pages.some(({ page }) => page === step.page);
    const prompted = game.steps.filter((step) => game.practice || !covered(step));
    const extra = game.extra_steps.filter((step) => !prompted.some((each) => same(each, step)));
    const [first] = game.steps;
    const advised = game.practice || (this.due && !ENDINGS.includes(first?.move)) ? first : null;
    return stepList([...prompted, ...extra], this.name, advised);
  }

  /** A rival's offers stand apart from the steps, and none is ever advised. */
  proposals() {
    return this.game.proposals.map(({ note, steps }) =>
      h("div.proposal", null, standing("Proposed", note), stepList(steps, this.key("offer"))),
    );
  }

  /** The latest entries of the record, but for a text that the card shows already. */
  lately(...shown) {
    const seen = [...shown, ...this.signatures.map((step) => step.about)];
    const fresh = (text) => !seen.some((each) => each?.includes(text.replace(/\.{3}$/, "")));
    const entry = ({ summary, text }) =>
      (!text || fresh(text)) && h("li", null, h("small", null, summary), text && h("p.prose", null, text));
    const entries = this.game.lately.map(entry).filter(Boolean);
    return entries.length > 0 && h("ul.lately", { "aria-label": "Lately" }, entries);
  }

  pages() {
    const button = ({ page, label }) => {
      const step = { page, game: this.kind.path, number: this.game.number };
      const onclick = ({ target }) => announce(target, step);
      return h("button", { type: "button", "data-key": this.key(page), onclick }, label);
    };
    return h("div.pages", { role: "group", "aria-label": "Pages" }, this.game.pages.map(button));
  }

  draft(name) {
    if (!this.drafts.has(name)) {
      const draft = new Draft(this.key(name));
      this.drafts.set(name, draft);
      draft.wasTaken().then((taken) => taken && this.draw());
    }
    return this.drafts.get(name);
  }

  /**
   * A step's form, on the card itself. `prose` names the field that it has a box for, `values`
   * fills the others, and the text is kept under `name`.
   */
  form(step, { name, prose, start = "", values = {}, label, ready = true, above, below }) {
    const draft = this.draft(name);
    const field = step.form.fields.find((each) => each.name === prose);
    const changed = (text) => draft.set(prose, text);
    const box = control(field, draft.values[prose] ?? start, changed, { key: this.key(prose) });
    const onsubmit = async (event) => {
      event.preventDefault();
      if (!ready || draft.sending) return;
      const line = lineOf(step.form, { ...values, [prose]: box.value });
      if (step.form.warning && !(await confirm(label, step.form.warning))) return;
      const answer = draft.send(line);
      this.draw();
      const { done, reason } = await answer;
      this.fault = reason;
      if (done) this.chosen = {};
      this.draw();
    };
    const button = { "data-key": this.key("send"), "aria-disabled": String(!ready || draft.sending) };
    return h(
      "form",
      { onsubmit },
      above,
      box.element,
      this.fault && h("p.fault", { role: "alert" }, this.fault),
      h("button.primary", button, draft.sending ? "Sending…" : label),
      below,
    );
  }
}

export const standing = (heading, note) =>
  h("div.note", null, h("h3", null, heading), note && h("p", null, note));
