// Taking a step: it opens a page, the text box or a form, or else is sent.

import { confirm } from "./confirm.js";
import { byId } from "./dom.js";
import { lineOf } from "./draft.js";
import * as form from "./form.js";
import * as pages from "./pages.js";
import * as panel from "./panel.js";
import * as scrollback from "./scrollback.js";
import * as server from "./server.js";
import { subject } from "./steps.js";
import * as writer from "./writer.js";

/** After these, the player wants to see the new card. */
const ENTERING = ["begin", "new", "practice", "join", "watch"];

const onItsWay = new Set();

export function start() {
  byId("panel").addEventListener("step", async (/** @type {any} */ event) => {
    const step = event.detail;
    const { key } = event.target.dataset;
    const sent = await take(step);
    if (sent && ENTERING.includes(step.move)) {
      pages.close();
      panel.showNextCard();
    } else if (document.activeElement === document.body) {
      panel.focusOn(key);
    }
  });
}

async function take(step) {
  const { game, number, page, section } = step;
  if (page) return pages.open({ page, game, number });
  if (section) return writer.open(step);
  if (step.form?.fields.length) return form.fill(step, panel.surroundings(step));
  if (step.form && !(await confirm(step.label, step.form.warning, subject(step)))) return false;
  return send(step.form ? lineOf(step.form, {}) : step.command, step);
}

async function send(line, step) {
  if (onItsWay.has(line)) return false;
  onItsWay.add(line);
  const { result, reason } = await server.send(server.newId(), line, step);
  onItsWay.delete(line);
  if (result === "unsent") scrollback.remark(reason);
  return result === "done";
}
