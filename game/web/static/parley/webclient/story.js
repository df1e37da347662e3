// A story's card: the open conflict, the purse, and picking cards for a bid.

import { count, h, repeated } from "./dom.js";
import { tint } from "./markup.js";
import * as server from "./server.js";
import { quote } from "./steps.js";

const ABOUT_THE_CONFLICT = ["describe", "conclude", "suggest", "betray", "destroy", "dictate"];

export const stories = {
  noun: "Story",
  path: "stories",
  covers: ({ bidding }, { move }) => move === "purse" || (Boolean(bidding) && move === "bid"),
  body(card, note, steps) {
    const { conflict, premise, begun } = card.game;
    if (card.game.result && !card.game.practice) return [note, card.lately(), steps];
    return [
      premise && !begun && !card.signs("join") && quote("The premise", premise),
      conflict && clash(card.game),
      card.lately(premise, conflict?.claim, conflict?.objection),
      note,
      ...choices(card, steps),
    ];
  },
  /** What to read while filling in this step's form. */
  context(story, { move }) {
    if (story.conflict && ABOUT_THE_CONFLICT.includes(move)) return [clash(story), bidsTold(story)];
    return [story.premise && !story.begun && move !== "premise" && quote("The premise", story.premise)];
  },
};

function choices(card, steps) {
  const { bidding, practice, me, begun } = card.game;
  if (bidding) return practice ? [steps, picker(card)] : [picker(card), steps];
  return [steps, me && begun ? purse(card) : seats(card.game)];
}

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
    conflict.claim && quote("The claim", conflict.claim),
    conflict.objection && quote("The objection", conflict.objection),
  );
}

/** All that the two have written since the objection. */
function bidsTold({ number, conflict }) {
  const told = h("div.clash");
  server.read({ page: "conflict", game: "stories", number }).then(({ sections = [] }) => {
    const shown = ["", conflict.claim, conflict.objection];
    const items = sections.flatMap(({ items }) => items).filter(({ text }) => !shown.includes(text));
    told.append(...items.map(({ title, text }) => quote(title, text)));
  });
  return told;
}

function purse(card, control = () => null) {
  const { me } = card.game;
  const row = (held) => {
    const picked = card.game.bidding ? pickedOf(card, held) : 0;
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
      coloured(card.game, held.owner, h("span.cards", { "aria-hidden": "true" }, cards)),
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

const pickedOf = ({ chosen }, held) => Math.min(chosen.picks.get(held.aspect) ?? 0, held.biddable);

function picker(card) {
  const { conflict, me, bidding } = card.game;
  // The picker starts again from the real bid whenever that changes, however it was made.
  const standing = JSON.stringify([conflict.number, me.bid]);
  if (card.chosen.from !== standing) {
    const picks = new Map(me.bid?.map(({ aspect, count }) => [aspect, count]));
    card.chosen = { from: standing, picks };
  }
  const bid = me.purse
    .map((held) => ({ ...held, count: pickedOf(card, held) }))
    .filter((each) => each.count);
  const lacking = bidding.needs_own && !bid.some((each) => each.own);
  const hint = lacking
    ? "Pick at least one card of your own."
    : bidding.final && "The other bid is in, so yours is final.";
  return card.form(bidding.step, {
    name: "bid",
    prose: "description",
    start: me.description,
    values: { cards: written(bid) },
    label: `${me.bid ? "Change your bid to" : "Seal your bid:"} ${written(bid)}`,
    ready: !lacking,
    above: purse(card, (held) => stepper(card, held)),
    below: hint && h("small", null, hint),
  });
}

function stepper(card, held) {
  const picked = pickedOf(card, held);
  const button = (sign, word, to) => {
    const possible = to >= 0 && to <= held.biddable;
    const onclick = () => {
      if (possible) card.chosen.picks.set(held.aspect, to);
      card.draw();
    };
    const label = `One ${word} ${held.aspect}`;
    const attributes = {
      "aria-label": `${label}, ${picked} picked`,
      "aria-disabled": String(!possible),
    };
    return h(
      "button",
      { type: "button", "data-key": card.key(label), onclick, ...attributes },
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
