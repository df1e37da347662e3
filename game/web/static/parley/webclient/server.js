// Asking the server for a page or for choices, and sending a command exactly once.

import * as link from "./link.js";
import * as scrollback from "./scrollback.js";

const ASK_AGAIN_MS = 2000;
const OFFLINE = "There is no connection just now.";
const REASONS = {
  unsent: "It did not reach the game, so nothing was done. Send it again.",
  repeat: "This form was sent already, so it was not sent again. Your text is still here.",
};

const reads = new Map();
const deliveries = new Map();

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Resolves to the answer, which has only a `refusal` if there is nothing to show. */
export function read(asked) {
  const id = newId();
  if (!link.send("parley_read", [], { ...asked, id })) return Promise.resolve({ refusal: OFFLINE });
  return new Promise((resolve) => reads.set(id, resolve));
}

/**
 * Resolves once the server has said, however long the link is down.
 * @param {string} id
 * @param {string} line
 * @param {import("./offers.js").Data} step It is refused if the step's form is out of date.
 * @returns {Promise<{result: string, reason: string}>}
 */
export function send(id, line, { game, number, move, form } = {}) {
  const stamped = form?.stamp && { game, number, move, stamp: form.stamp };
  if (!link.send("parley_send", [], { id, line, ...stamped })) {
    link.reconnect();
    return Promise.resolve({ result: "unsent", reason: `Not sent. ${OFFLINE}` });
  }
  scrollback.echo(line);
  return answerTo(id);
}

/** What became of a command that was sent before the page was closed. */
export function fateOf(id) {
  link.send("parley_send", [], { id });
  return answerTo(id);
}

// A Server that restarts drops input without closing the link, so silence must be asked about.
function answerTo(id) {
  const asking = setInterval(() => link.send("parley_send", [], { id }), ASK_AGAIN_MS);
  return new Promise((resolve) =>
    deliveries.set(id, ({ result, reason }) => {
      clearInterval(asking);
      deliveries.delete(id);
      resolve({ result, reason: reason || REASONS[result] || "" });
    }),
  );
}

export function start() {
  link.on("parley_read", (_, answer) => {
    reads.get(answer.id)?.(answer);
    reads.delete(answer.id);
  });
  link.on("parley_send", (_, answer) => {
    if (answer.result !== "unsure") deliveries.get(answer.id)?.(answer);
  });
  link.on("state", () => {
    for (const resolve of reads.values()) resolve({ refusal: OFFLINE });
    reads.clear();
  });
}
