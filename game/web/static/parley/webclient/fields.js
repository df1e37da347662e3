// One field of a form, drawn from the server's description of it.

import { all, h, keepingFocus } from "./dom.js";
import * as server from "./server.js";

/** @import { Data } from "./offers.js" */

/**
 * @typedef {object} Control
 * @property {Data} field
 * @property {HTMLElement} element
 * @property {(held: string) => void} show
 * @property {string} value What goes in the command.
 * @property {string} [key] What is chosen.
 * @property {string} [fault] Why the form can't be sent.
 * @property {string} [label] What sending it would do.
 * @property {(choices: Data[]) => void} [offer]
 */

/**
 * A game's own control for one `field` of one `move`. Its `draw` calls `pick` with what to hold.
 * @typedef {object} Picker
 * @property {string} move
 * @property {string} field
 * @property {(game: Data, held: string, pick: (held: string) => void, key: string) => Data} draw
 */

const COUNT_FROM = 0.8;
const NONE = { value: "", key: "", label: "None", about: "" };
const INPUTS = {
  line: { type: "text" },
  number: { type: "number", inputmode: "numeric", min: 0 },
  email: { type: "email", autocomplete: "email" },
  character: { type: "text", autocapitalize: "words" },
};

let drawn = 0;

/** How much of its limit a text takes: in characters, or in lines if those are running out. */
export function measure(text, { limit, lines = Infinity }) {
  const of = (size, most, unit) => ({
    share: size / most,
    label: `${size.toLocaleString("en")} of ${most.toLocaleString("en")} ${unit}`,
  });
  const long = of([...text].length, limit, "characters");
  const tall = of(text.trimEnd().split("\n").length, lines, "lines");
  return lines > 1 && tall.share > Math.max(long.share, COUNT_FROM) ? tall : long;
}

/**
 * @param {Data} field
 * @param {(held: string) => void} changed Is called with what should be kept.
 * @param {{key: string, forbids?: string, picker?: Picker, game?: () => Data}} options
 * @returns {Control}
 */
export function control(field, changed, { key, forbids, picker, game }) {
  const id = `field-${++drawn}`;
  if (picker) return picking(field, (held) => picker.draw(game(), held, changed, key));
  if (field.control === "choice") return new Choosing(field, id, key, changed);
  const prose = field.control === "prose";
  const box = h(prose ? "textarea" : "input", {
    id,
    required: !field.optional,
    "data-key": key,
    "aria-describedby": field.hint && `${id}-hint`,
    ...(prose ? { rows: 3 } : { autocomplete: "off", ...INPUTS[field.control] }),
  });
  const [size, people] = [h("small.size"), h("div.chips")];
  const update = () => {
    const { share, label } = measure(box.value, field);
    size.textContent = share > COUNT_FROM ? label : "";
    size.classList.toggle("over", share > 1);
    const blank = !field.optional && !box.value.trim() && "Write something here first.";
    const misread = forbids && box.value.includes(forbids) && `This can't hold the sign ${forbids}.`;
    box.setCustomValidity(blank || misread || "");
    if (field.control === "character") suggest(box, people);
  };
  box.addEventListener("input", () => (changed(box.value), update()));
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form.requestSubmit();
  });
  update();
  const label = h("label", { for: id }, field.label, optional(field));
  return {
    field,
    element: h(`div.field.${field.control}`, null, label, hint(field, id), box, size, people),
    show(held) {
      if (box.value === held) return;
      box.value = held;
      update();
    },
    get value() {
      return box.value;
    },
  };
}

/** @type {(field: Data, draw: (held: string) => Data | null) => Control} */
function picking(field, draw) {
  const element = h("div.field.picker", { role: "group", "aria-label": field.label });
  return {
    field,
    element,
    value: "",
    show(held) {
      const { parts, ...state } = draw(held) ?? {};
      if (!parts) return; // Its step has gone.
      Object.assign(this, state);
      const fresh = h("div", null, parts);
      if (!fresh.isEqualNode(element.firstChild)) element.replaceChildren(fresh);
    },
  };
}

const optional = (field) => field.optional && h("small", null, " (optional)");
const hint = (field, id) => field.hint && h("small", { id: `${id}-hint` }, field.hint);

async function suggest(box, list) {
  const search = box.value;
  const { people = [] } = await server.read({ page: "people", search });
  if (search !== box.value) return;
  const pick = ({ value, label, about }) => {
    const onclick = () => {
      box.value = value;
      box.dispatchEvent(new Event("input"));
      box.focus();
    };
    return h("button", { type: "button", onclick }, label, about && h("small", null, ` ${about}`));
  };
  list.replaceChildren(...people.filter(({ value }) => value !== search).map(pick));
}

/** The choice is held by its key, so that it follows a fact that is renumbered. */
class Choosing {
  constructor(field, id, name, changed) {
    this.field = field;
    this.id = id;
    this.name = name;
    this.changed = changed;
    this.held = field.value;
    this.choices = null;
    this.list = h("div", null, h("small", null, "Loading…"));
    const legend = h("legend", null, field.label);
    this.element = h("fieldset.field", null, legend, hint(field, id), this.list);
    this.element.hidden = field.optional;
    if (field.choices) this.offer(field.choices);
  }

  get chosen() {
    const like = (fold) => this.choices?.find(({ key }) => fold(key) === fold(this.held));
    const first = this.field.optional || (!this.held && this.choices?.length === 1);
    return like(String) ?? like((text) => text.toLowerCase()) ?? (first ? this.choices?.[0] : null);
  }

  get key() {
    return this.chosen?.key ?? this.held;
  }

  get value() {
    return this.chosen?.value ?? "";
  }

  /** Why the form can't be sent, if there was nothing to choose. */
  get fault() {
    if (this.choices === null) return "The choices have not come yet.";
    return this.choices.length ? "" : this.field.lacking;
  }

  show(held) {
    this.held = held;
    all("input", this.list).forEach((radio, at) => (radio.checked = this.choices[at] === this.chosen));
  }

  offer(offered) {
    const { field } = this;
    const choices = field.optional ? [NONE, ...offered] : offered;
    if (JSON.stringify(choices) === JSON.stringify(this.choices)) return;
    this.choices = choices;
    this.element.hidden = field.optional && !offered.length;
    this.list.className = choices.some(({ about }) => about) ? "options" : "chips";
    const rows = choices.length ? choices.map((each) => this.row(each)) : [h("p", null, this.fault)];
    keepingFocus(this.element, () => this.list.replaceChildren(...rows));
  }

  row(choice) {
    const input = h("input", {
      type: "radio",
      name: this.id,
      required: true,
      checked: choice === this.chosen,
      "data-key": `${this.name} ${choice.key}`,
      onchange: () => this.changed(choice.key),
    });
    const about = choice.about && h("small", null, choice.about);
    return h("label", null, input, h("span", null, h("b", null, choice.label), " ", about));
  }
}
