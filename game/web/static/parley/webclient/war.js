// A war's card: the score, the buckets, moving a counter, and the texts in play.

import { count, h, pictured, repeated } from "./dom.js";
import { announce, quote } from "./steps.js";

/** @import { Data } from "./offers.js" */

const MOST_DRAWN = 12;
const BUCKETS = ["score", "facts", "facts", "score"];
const INTO = { yourscore: "your score", yourfacts: "your facts", theirfacts: "their facts" };

const NAMING = ["name_fact", "inflict", "nullify"];

export const wars = {
  noun: "War",
  path: "wars",
  covers: (war, { move }) => move === "act" && war.moves.length > 0,
  /** @type {import("./fields.js").Picker} */
  picker: {
    move: "act",
    field: "into",
    draw(war, held, pick, key) {
      if (!war?.moves.length) return null;
      const move = war.moves.find(({ into }) => into === held);
      return {
        parts: table(war, move, key, ({ into }) => pick(into)),
        key: held,
        value: held,
        fault: move ? "" : "Choose where the counter goes.",
        label: `Spend 1 of ${war.me.focus} ${war.practice ? "play " : ""}Focus`,
      };
    },
  },
  body(card, note, steps) {
    const { game: war } = card;
    const standing = war.standing.map(({ title, lines }) => quote(title, lines.join("\n")));
    if (war.result) {
      const announced = war.passage.some(({ kind }) => kind === "ended");
      const won = war.won && !announced && quote("By the contract", war.won);
      return [score(war), card.lately(), note, won, steps, ...standing];
    }
    const toRead = [
      ...war.texts.map((text) => unsigned(card, text)),
      unsignedTerms(card),
      !card.signs("continue") && factsSoFar(war),
      declaredAhead(war),
    ];
    const told = war.passage.some(({ kind }) => kind === "declared");
    const picking = steps.querySelector(".picker");
    const opening = ({ step }, button) => announce(button, step);
    return [
      score(war),
      !told && attack(war),
      card.lately(),
      war.turn?.projected && !picking && table(war, null, card.name, opening),
      note,
      ...toRead,
      steps,
      ...card.proposals(),
      ...standing,
    ];
  },
  /** What to read while filling in this step's form. */
  context(war, { move }) {
    if (NAMING.includes(move)) {
      const result = war.turn && h("p", null, outcome(war));
      return [attack(war), result, move !== "nullify" && factsSoFar(war)];
    }
    if (move === "act") return [attack(war)];
    const conflict = war.texts.find(({ section }) => section === "conflict");
    const stated = move.startsWith("declare") && conflict && !conflict.amended;
    return [stated && quote("The conflict", conflict.text)];
  },
};

function score(war) {
  const side = (each, at) => {
    const { name, title, captain, stand_in: standIn, score, awaited, chest } = each;
    const own = war.me?.side === at;
    const marks = [
      title ? `${name}’s side${own ? " (yours)" : ""}` : own && "your side",
      standIn && `${captain} stands in`,
      awaited && "awaited",
      each.holiday_until && "on holiday",
    ];
    return h(
      `p.side-${at}`,
      null,
      h(
        "span",
        null,
        title || name,
        " ",
        h("small", null, marks.filter(Boolean).join(", ")),
        " ",
        war.turn && chest !== null && h("small.chest", null, `${count(chest, "move")} left`),
      ),
      " ",
      war.begun && h("b", null, String(score)),
    );
  };
  return h("div.score", { role: "group", "aria-label": "Score" }, war.sides.map(side));
}

function attack({ turn }) {
  if (!turn?.statement) return null;
  const edge = `${turn.edge < 0 ? "−" : "+"}${Math.abs(turn.edge)}`;
  return quote(`The attack, using ${turn.using}, at edge ${edge}`, turn.statement);
}

const factsSoFar = ({ drafted_facts: facts }) => facts && quote("The facts so far", facts);

function declaredAhead({ me }) {
  const ahead = me?.declared_ahead;
  return ahead && quote(`Your attack for turn ${ahead.turn}, using ${ahead.using}`, ahead.statement);
}

/**
 * The buckets as `move` would leave them, and a button for each move.
 * @type {(war: Data, move: Data, key: string, press: (move: Data, button: Element) => void) => Element}
 */
function table(war, move, key, press) {
  const leftToRight = war.me?.side === 0 ? war.moves : war.moves.toReversed();
  const buttons = leftToRight.map((each) => moveButton(war, each, move, key, press));
  const buckets = BUCKETS.map((_, at) => bucket(war, at, move));
  return h(
    "div.table",
    null,
    h("p.outcome", null, outcome(war)),
    h("ol.buckets", { "aria-label": "Buckets" }, buckets),
    buttons.length > 0 && h("div.moves", null, buttons),
  );
}

// The challenger's buckets stay on the left, whoever attacks.
function columns({ turn }, counters) {
  return turn.offense === 0 ? counters : counters.toReversed();
}

function bucket(war, at, move) {
  const owner = at < 2 ? 0 : 1;
  const now = columns(war, war.turn.counters)[at];
  const change = move ? columns(war, move.counters)[at] - now : 0;
  const staying = now + Math.min(change, 0);
  const counters = [
    ...(staying > MOST_DRAWN ? [h("i"), `×${staying}`] : repeated(staying, "i")),
    change !== 0 && h(change > 0 ? "i.arriving" : "i.leaving"),
  ];
  return h(
    `li.side-${owner}.${BUCKETS[at]}-bucket`,
    null,
    h("span.label", null, h("span", null, `${war.sides[owner].name}’s`), " ", BUCKETS[at]),
    pictured(`: ${count(now, "counter")}`, counters),
  );
}

function moveButton(war, move, chosen, key, press) {
  const [counters, after] = [war.turn, move].map((row) => columns(war, row.counters));
  const [to, from] = [1, -1].map((by) =>
    counters.findIndex((now, at) => after[at] === now + by),
  );
  const effect = `${war.turn.pressed ? "" : `${verdict(move)}, `}${move.projected.join("–")}`;
  const button = h(
    "button",
    {
      type: "button",
      "aria-label": `Move a counter into ${INTO[move.into]}: ${effect}`,
      "aria-pressed": chosen && String(move === chosen),
      "data-key": `${key} ${move.into}`,
      onclick: () => press(move, button),
    },
    h("span", { "aria-hidden": "true" }, to < from ? "←" : "→"),
    h("b", null, INTO[move.into]),
    effect,
  );
  button.style.gridColumn = String(Math.min(to, from) + 1);
  return button;
}

const verdict = ({ succeeds }) => (succeeds ? "succeeds" : "fails");

function outcome({ turn }) {
  const { projected, succeeds, pressed } = turn;
  const score = projected ? ` The score becomes ${projected.join("–")}.` : "";
  if (pressed) return `The attack was pressed, so no success or failure is in force.${score}`;
  if (!projected) return ["The attack ", h("b", null, succeeds ? "succeeded" : "failed"), "."];
  return ["As it stands the attack ", h("b", null, verdict(turn)), `.${score}`];
}

function unsigned(card, { section, text, amended }) {
  const signed = card.game.begun && !amended;
  if (!text || signed || card.signs("agree")) return null;
  return quote(`The ${section}${amended ? ", as it would be amended" : ""}`, text);
}

function unsignedTerms(card) {
  const { drafted_terms: drafted } = card.game;
  return drafted && !card.signs("agree") && quote("The terms, as drafted", drafted);
}
