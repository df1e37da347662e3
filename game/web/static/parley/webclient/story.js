// A story's card: the open conflict, the purse, and picking cards for a bid.

import { count, h, repeated } from "./dom.js";
import { tint } from "./markup.js";
import { quote } from "./steps.js";

/** @import { Data } from "./offers.js" */

const ABOUT_THE_CONFLICT = ["bid", "describe", "conclude", "suggest", "betray", "destroy", "dictate"];

export const stories = {
  noun: "Story",
  path: "stories",
  /** The card has the purse, and until a bid is sealed, its picker. */
  covers: ({ me }, { move }) => move === "purse" || (move === "bid" && !me.bid),
  /** @type {import("./fields.js").Picker} */
  picker: { move: "bid", field: "cards", draw: picker },
  body(card, note, steps) {
    const { conflict, premise, begun, me } = card.game;
    if (card.game.result) return [card.lately(), note, steps];
    return [
      premise && !begun && !card.signs("join") && quote("The premise", premise),
      conflict?.claim && quote("The claim", conflict.claim),
      card.lately(conflict?.claim),
      conflict?.sides.some(({ revealed }) => !revealed) && clash(card.game),
      note,
      steps,
      me && begun ? !steps.querySelector(".picker") && purse(card.game) : seats(card.game),
    ];
  },
  /** What to read while filling in this step's form. */
  context(story, { move }) {
    if (story.conflict && ABOUT_THE_CONFLICT.includes(move)) return [told(story), clash(story)];
    return [story.premise && !story.begun && move !== "premise" && quote("The premise", story.premise)];
  },
};

const written = (cards) =>
  cards.map(({ count, aspect }) => `${count} ${aspect}`).join(", ") || "none";

function coloured(story, name, element) {
  const player = story.players.find((each) => each.name === name);
  return player ? tint(element, player.rgb) : element;
}

function seats(story) {
  const seat = ({ name }) => h("li", null, coloured(story, name, h("b", null, name)));
  return h(
    "div",
    null,
    h("h3", null, "At the table"),
    h("ul.seats", null, story.players.map(seat)),
  );
}

function clash(story) {
  const { conflict, me } = story;
  const side = ({ name, sealed, revealed, shown }, at) => {
    let bid = sealed ? "Sealed" : "No bid yet";
    if (revealed) bid = written(shown);
    else if (name === me.name && me.bid) bid = `Sealed: ${written(me.bid)}`;
    else if (shown.length) bid = `So far: ${written(shown)}`;
    const role = `${at ? "Resister" : "Initiator"}${conflict.winner === name ? ", wins" : ""}`;
    const spoils = me.spoils.find((each) => each.name === name)?.aspect;
    return h(
      "li",
      null,
      coloured(story, name, h("b", null, name)),
      h("small", null, ` ${role} `),
      h("span", null, bid),
      spoils && h("small", null, ` Spoils: ${spoils}`),
    );
  };
  return h(
    "div.clash",
    null,
    h("h3", null, `Conflict ${conflict.number} ${conflict.standing}`),
    h("ul", null, conflict.sides.map(side)),
  );
}

/** All that the two have written. */
function told({ conflict, passage }) {
  const since = passage.filter(({ text }) => text && text !== conflict.claim);
  const quotes = since.map(({ summary, text }) => quote(summary, text));
  return h("div.clash", null, conflict.claim && quote("The claim", conflict.claim), quotes);
}

/** @type {(story: Data, picks?: Map<string, number>, control?: (held: Data) => Element) => Element} */
function purse(story, picks = new Map(), control = () => null) {
  const { me } = story;
  const row = (held) => {
    const picked = picks.get(held.aspect) ?? 0;
    const cards = [...repeated(picked, "i.picked"), ...repeated(held.count - picked, "i")];
    return h(
      "li",
      null,
      h(
        "span.aspect",
        null,
        h("b", null, `${held.count} ${held.aspect}`),
        " ",
        h("small", null, held.own ? "yours" : `${held.owner}’s`),
      ),
      coloured(story, held.owner, h("span.cards", { "aria-hidden": "true" }, cards)),
      control(held),
    );
  };
  const total = me.purse.reduce((sum, held) => sum + held.count, 0);
  return h(
    "div",
    null,
    h("h3", null, `Your purse: ${count(total, "card")}`),
    h("ul.purse", { "aria-label": "Your purse" }, me.purse.map(row)),
  );
}

/** `cards` is a bid as it is typed. */
function picker(story, cards, pick, key) {
  if (!story?.bidding) return null;
  const { me, bidding } = story;
  const typed = cards.split(", ").map((each) => each.match(/^(\d+) (.*)/) ?? []);
  const asked = new Map(typed.map(([, count, aspect]) => [aspect, Number(count)]));
  const picks = new Map(
    me.purse.map(({ aspect, biddable }) => [aspect, Math.min(asked.get(aspect) ?? 0, biddable)]),
  );
  const bidOf = (counts) =>
    written([...counts].map(([aspect, count]) => ({ aspect, count })).filter(({ count }) => count));
  const control = ({ aspect, biddable }) =>
    stepper(key, aspect, picks.get(aspect), biddable, (to) => pick(bidOf(new Map(picks).set(aspect, to))));
  const lacking = bidding.needs_own && !me.purse.some(({ own, aspect }) => own && picks.get(aspect));
  const fault = lacking ? "Pick at least one card of your own." : "";
  const hint = fault || (bidding.final && "The other bid is in, so yours is final.");
  return {
    parts: [purse(story, picks, control), hint && h("small", null, hint)],
    value: bidOf(picks),
    fault,
    label: `${me.bid ? "Change your bid to" : "Seal your bid:"} ${bidOf(picks)}`,
  };
}

function stepper(key, aspect, picked, most, pick) {
  const button = (sign, word, to) => {
    const possible = to >= 0 && to <= most;
    const onclick = () => possible && pick(to);
    const label = `One ${word} ${aspect}`;
    const attributes = {
      "aria-label": `${label}, ${picked} picked`,
      "aria-disabled": String(!possible),
    };
    return h(
      "button",
      { type: "button", "data-key": `${key} ${label}`, onclick, ...attributes },
      sign,
    );
  };
  return h(
    "span.stepper",
    null,
    button("−", "fewer", picked - 1),
    h("span", { "aria-hidden": "true" }, String(picked)),
    button("+", "more", picked + 1),
  );
}
