// What has been written for one step. It is kept until the game has taken it, and sent only once.

import * as kept from "./kept.js";
import { character, onACard } from "./offers.js";
import * as server from "./server.js";

/** @import { Data } from "./offers.js" */

export const GONE = "This step is no longer open. Your text is kept.";

const onItsWay = new Set();

/** Text as it must be typed for its percent signs and line breaks to arrive whole. */
const escaped = (text) => text.replace(/%(?=[rtb%\n])/gi, "%%").replaceAll("\n", "%r");

/** @type {(form: Data, values: Record<string, string>) => string} The command that these make. */
export function lineOf({ line, fields }, values) {
  const filled = ({ field: name, before, empty }) => {
    const value = name in values ? values[name].trim() || empty : "";
    const field = fields.find((each) => each.name === name);
    return value && before + (field.escaped ? escaped(value) : value);
  };
  return line.map((piece) => (typeof piece === "string" ? piece : filled(piece))).join("");
}

export class Draft {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.slot = `${character} ${name}`;
  }

  /** Those of the character who is being played. */
  static all() {
    const own = kept.slots().filter((slot) => slot.startsWith(`${character} `));
    const drafts = own.map((slot) => new Draft(slot.slice(character.length + 1)));
    // One character's name may begin with another's.
    return drafts.filter(({ name }) => /^(wars|stories|War \d+|Story \d+) /.test(name));
  }

  get #kept() {
    return kept.get(this.slot) ?? {};
  }

  /** @returns {Data} Only what the player has touched. */
  get values() {
    return this.#kept.values ?? {};
  }

  get title() {
    return this.#kept.title;
  }

  /** Its prose. A draft that doesn't say which values those are gives them all. */
  get text() {
    const texts = (this.#kept.prose ?? Object.keys(this.values)).map((name) => this.values[name]);
    return texts.filter((each) => typeof each === "string" && each.trim()).join("\n\n");
  }

  get stranded() {
    return !(this.#kept.lasting || onACard(this.name) || this.sending);
  }

  get sending() {
    return onItsWay.has(this.slot);
  }

  /**
   * @param {Data} values One that is undefined is forgotten.
   * @param {{title?: string, prose?: string[], lasting?: boolean}} about For when it is stranded.
   */
  set(values, about = {}) {
    const merged = JSON.parse(JSON.stringify({ ...this.values, ...values }));
    // The id is as old as the text, so that every tab which has the text sends it under one id.
    this.#store({ id: this.#kept.id ?? server.newId(), values: merged, ...about });
  }

  clear() {
    kept.set(this.slot, null);
  }

  /** @type {(line: string, step: Data) => Promise<{done: boolean, reason: string}>} */
  send(line, step) {
    const id = this.#kept.id ?? server.newId();
    onItsWay.add(this.slot);
    this.#store({ id, sent: this.values });
    return this.#settle(server.send(id, line, step));
  }

  /** Resolves to true if it turns out that the game took this before the page was closed. */
  async wasTaken() {
    const { id, sent } = this.#kept;
    return Boolean(sent) && !this.sending && (await this.#settle(server.fateOf(id))).done;
  }

  async #settle(answer) {
    onItsWay.add(this.slot);
    const { result, reason } = await answer;
    onItsWay.delete(this.slot);
    const untouched = JSON.stringify(this.#kept.sent ?? {}) === JSON.stringify(this.values);
    const taken = result === "done" || result === "repeat";
    const done = result === "done" || (taken && untouched);
    if (taken && untouched) this.clear();
    else if (taken) this.#store({ id: server.newId(), sent: undefined });
    // One that is unsent may only be late.
    else this.#store(result === "unsent" ? {} : { sent: undefined });
    return { done, reason };
  }

  #store(changes) {
    kept.set(this.slot, { ...this.#kept, ...changes });
  }
}
