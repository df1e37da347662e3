// Drawing steps. A button announces its step with a "step" event, and take.js does the rest.

import { h } from "./dom.js";

// What changes under the pointer must not be signed unread.
const SETTLE_MS = 700;
const VERSIONED = /#\d+$/;
const versionOf = ({ command }) => command.match(VERSIONED)?.[0];
const sameOffer = (one, other) =>
  one.about === other.about || (versionOf(one) && versionOf(one) === versionOf(other));

const firstShown = new Map();

export const announce = (element, step) =>
  element.dispatchEvent(new CustomEvent("step", { bubbles: true, detail: step }));

export const quote = (caption, text) =>
  h("blockquote", { tabindex: 0 }, caption && h("small", null, caption), text);

/** What a step is about, or null. */
export function subject({ about, headings }) {
  if (!headings.length) return about ? quote("", about) : null;
  const lines = about.match(/[^\n]*\n?/g);
  const parts = headings.map((at, index) => [
    h("small", null, lines[at]),
    ...lines.slice(at + 1, headings[index + 1]).map((line) => line && h("p", null, line)),
  ]);
  return h("blockquote.whole", null, ...parts.flat());
}

/**
 * Whatever is signed is drawn whole and once, with every step that answers it straight below.
 * `owner` begins each button's key, and `advised` is the step to highlight.
 */
export function stepList(steps, owner, advised = null) {
  const signatures = steps.filter(({ signs }) => signs);
  const answered = (step) => (step.signs ? step : signatures.find((each) => sameOffer(each, step)));
  const item = (step) => {
    const signature = answered(step);
    if (!signature) return h("li", null, stepButton(step, owner, step === advised));
    const { about, headings } = signature;
    const answers = steps.filter((each) => answered(each)?.about === about);
    const button = (each) => stepButton({ ...each, about, headings }, owner, each === advised);
    return step === answers[0] && h("li.signing", null, subject(signature), answers.map(button));
  };
  return steps.length > 0 && h("ul.steps", null, steps.map(item));
}

function stepButton(step, owner, advised) {
  const button = h(
    advised ? "button.step.first" : "button.step",
    {
      type: "button",
      title: step.summary,
      "data-command": step.command,
      // Two offers' refusals differ only in version and label, and focus must not jump between them.
      "data-key": `${owner} ${step.command.replace(VERSIONED, "")} ${step.label}`,
      onclick: () => button.ariaDisabled || announce(button, step),
    },
    step.label,
  );
  if (step.signs || versionOf(step)) settle(button, `${step.command}\n${step.about}`);
  return button;
}

function settle(button, offer) {
  if (!firstShown.has(offer)) firstShown.set(offer, performance.now());
  const left = firstShown.get(offer) + SETTLE_MS - performance.now();
  if (left <= 0) return;
  button.ariaDisabled = "true";
  setTimeout(() => (button.ariaDisabled = null), left);
}
