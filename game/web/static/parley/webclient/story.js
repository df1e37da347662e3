// A story's card: the open conflict, the purse, and picking cards for a bid.

import { form, quote } from "./card.js";
import { prose, run } from "./commands.js";
import { count, h, repeated } from "./dom.js";
import { tint } from "./markup.js";

export const stories = {
  noun: "Story",
  path: "stories",
  stage: (story) => (story.phase === "gathering" ? "Gathering" : `${story.rules} rules`),
  covers: ({ bidding }, command) => Boolean(bidding) && command.startsWith(`${bidding.command} `),
  body(card, note, steps) {
    const { conflict, premise } = card.game;
    if (card.draft.conflict !== conflict?.number) card.draft = { conflict: conflict?.number };
    return [
      premise && !card.signs("join") && quote("The premise", premise),
      conflict && clash(card.game),
      note,
      ...choices(card, steps),
      card.terms(),
    ];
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
    conflict.objection && quote("The objection", conflict.objection),
  );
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

const pickedOf = ({ draft }, held) => Math.min(draft.picks?.get(held.aspect) ?? 0, held.biddable);

function picker(card) {
  const { game: story, draft } = card;
  draft.picks ??= new Map(story.me.bid?.map(({ aspect, count }) => [aspect, count]));
  draft.description ??= story.me.description;
  const bid = story.me.purse
    .map((held) => ({ ...held, count: pickedOf(card, held) }))
    .filter((each) => each.count);
  const lacking = story.bidding.needs_own && !bid.some((each) => each.own);
  const seal = () => {
    const description = prose(draft.description);
    if (!lacking)
      run(`${story.bidding.command} ${written(bid)}${description && ` = ${description}`}`);
  };
  const last = story.conflict.sides.some(({ name, sealed }) => sealed && name !== story.me.name);
  const hint = lacking
    ? "Pick at least one card of your own."
    : last && "The other bid is in, so yours is final.";
  return form(
    ".bid",
    seal,
    purse(card, (held) => stepper(card, held)),
    card.proseBox("description", "How the cards help (now, or once both bids are in)"),
    h(
      "button.primary",
      { "data-key": card.key("bid"), "aria-disabled": String(lacking) },
      `${story.me.bid ? "Change your bid to" : "Seal your bid:"} ${written(bid)}`,
    ),
    hint && h("small", null, hint),
  );
}

function stepper(card, held) {
  const picked = pickedOf(card, held);
  const button = (sign, word, to) => {
    const possible = to >= 0 && to <= held.biddable;
    const onclick = () => {
      if (possible) card.draft.picks.set(held.aspect, to);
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
