// One field of a form, drawn from the server's description of it.

import { h, keepingFocus } from "./dom.js";
import * as server from "./server.js";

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

/** A control has an `element` and a `value`. It calls `changed` with what should be kept. */
export function control(field, start, changed, { forbids = "", key } = {}) {
  const id = `field-${++drawn}`;
  if (field.control === "choice") return new Choosing(field, id, start, changed);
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
  box.value = start;
  box.addEventListener("input", () => (changed(box.value), update()));
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form.requestSubmit();
  });
  update();
  const label = h("label", { for: id }, field.label, optional(field));
  return {
    element: h(`div.field.${field.control}`, null, label, hint(field, id), box, size, people),
    get value() {
      return box.value;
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
  constructor(field, id, start, changed) {
    Object.assign(this, { field, id, changed, key: start, choices: null });
    this.list = h("div", null, h("small", null, "Loading…"));
    const legend = h("legend", null, field.label);
    this.element = h("fieldset.field", null, legend, hint(field, id), this.list);
    this.element.hidden = field.optional;
    if (field.choices) this.offer(field.choices);
  }

  get chosen() {
    const like = (fold) => this.choices?.find(({ key }) => fold(key) === fold(this.key));
    return like(String) ?? like((text) => text.toLowerCase());
  }

  get value() {
    return this.chosen?.value ?? "";
  }

  /** Why the form can't be sent, if there was nothing to choose. */
  get fault() {
    if (this.choices === null) return "The choices have not come yet.";
    return this.choices.length ? "" : this.field.lacking;
  }

  offer(offered) {
    const { field } = this;
    const choices = field.optional ? [NONE, ...offered] : offered;
    if (JSON.stringify(choices) === JSON.stringify(this.choices)) return;
    if (this.choices === null && choices.length === 1) this.key = choices[0].key;
    this.choices = choices;
    this.key = (this.chosen ?? (field.optional ? NONE : this)).key;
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
      "data-key": choice.key,
      onchange: () => this.changed((this.key = choice.key)),
    });
    const about = choice.about && h("small", null, choice.about);
    return h("label", null, input, h("span", null, h("b", null, choice.label), " ", about));
  }
}
