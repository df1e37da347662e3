// What has been written in one form. It is kept until the game has taken it, and sent only once.

import * as kept from "./kept.js";
import * as link from "./link.js";
import * as server from "./server.js";

const onItsWay = new Set();
let character = null;

export function start() {
  link.on("parley_panel", (_, panel) => (character = panel.character ?? character));
}

/** Text as it must be typed for its percent signs and line breaks to arrive whole. */
const escaped = (text) => text.replace(/%(?=[rtb%\n])/gi, "%%").replaceAll("\n", "%r");

/** The command that a step's form makes of these values. */
export function lineOf({ line, fields }, values) {
  const filled = ({ field: name, before, empty }) => {
    const value = (values[name] ?? "").trim() || empty;
    const field = fields.find((each) => each.name === name);
    return value && before + (field.escaped ? escaped(value) : value);
  };
  return line.map((piece) => (typeof piece === "string" ? piece : filled(piece))).join("");
}

export class Draft {
  constructor(name) {
    this.slot = `${character} ${name}`;
  }

  /** Only what the player has touched. */
  get values() {
    return kept.get(this.slot)?.values ?? {};
  }

  get sending() {
    return onItsWay.has(this.slot);
  }

  set(name, value) {
    this.#store({ values: { ...this.values, [name]: value } });
  }

  clear() {
    kept.set(this.slot, null);
  }

  /** Resolves to `done`, and otherwise the `reason`. */
  async send(line) {
    if (this.sending) return { done: false, reason: "" };
    const id = kept.get(this.slot)?.id ?? server.newId();
    this.#store({ id, sent: this.values });
    return this.#settle(server.send(id, line));
  }

  /** Resolves to true if it turns out that the game took this before the page was closed. */
  async wasTaken() {
    const id = kept.get(this.slot)?.id;
    return Boolean(id) && !this.sending && (await this.#settle(server.fateOf(id))).done;
  }

  async #settle(answer) {
    onItsWay.add(this.slot);
    const { result, reason } = await answer;
    onItsWay.delete(this.slot);
    const untouched = JSON.stringify(kept.get(this.slot)?.sent) === JSON.stringify(this.values);
    if (result === "done" && untouched) this.clear();
    // One that is unsent keeps its id, in case the first copy is only late.
    else if (result !== "unsent") this.#store({ id: undefined, sent: undefined });
    return { done: result === "done", reason };
  }

  #store(changes) {
    kept.set(this.slot, { ...kept.get(this.slot), ...changes });
  }
}
