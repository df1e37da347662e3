// A war's card: the score, the buckets, moving a counter, and the captains' texts.

import { form, quote, stepList } from "./card.js";
import { prose, run } from "./commands.js";
import { count, h, pictured, repeated } from "./dom.js";
import * as writer from "./writer.js";

const MOST_DRAWN = 12;
const BUCKETS = ["score", "facts", "facts", "score"];
const INTO = { yourscore: "your score", yourfacts: "your facts", theirfacts: "their facts" };

export const wars = {
  noun: "War",
  path: "wars",
  stage: (war) => war.stage,
  covers: (war, command) => [...war.moves, ...war.texts].some((each) => each.command === command),
  body(card, note, steps) {
    const { game: war } = card;
    const toRead = [
      declaration(card),
      ...war.texts.map((text) => unsigned(card, text)),
      !card.signs("continue") && war.drafted_facts && quote("The facts so far", war.drafted_facts),
      declaredAhead(war),
    ];
    const more = stepList(war.more_steps, (step) => card.stepButton(step));
    return [
      score(war),
      war.turn?.counters && table(card),
      note,
      ...toRead,
      steps,
      editButtons(card),
      card.terms(),
      unsignedTerms(card),
      more && card.fold("As captain", more),
    ];
  },
};

function score(war) {
  const side = (each, at) => {
    const { name, title, captain, stand_in: standIn, score, awaited, chest } = each;
    const own = war.me?.side === at;
    const marks = [
      title ? `${name}’s side${own ? " (yours)" : ""}` : own && "your side",
      standIn && `${captain} stands in`,
      each.holiday_until ? "on holiday" : awaited && "awaited",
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
        war.begun && chest !== null && h("small.chest", null, `${count(chest, "move")} left`),
      ),
      " ",
      war.begun && h("b", null, String(score)),
    );
  };
  return h("div.score", { role: "group", "aria-label": "Score" }, war.sides.map(side));
}

function declaration(card) {
  const { turn, phase } = card.game;
  if (phase !== "declared" || card.signs("approve")) return null;
  const edge = `${turn.edge < 0 ? "−" : "+"}${Math.abs(turn.edge)}`;
  return quote(`Using ${turn.using}, at edge ${edge}`, turn.statement);
}

function declaredAhead({ me }) {
  const ahead = me?.declared_ahead;
  return ahead && quote(`Your attack for turn ${ahead.turn}, using ${ahead.using}`, ahead.statement);
}

function table(card) {
  const { game: war, draft } = card;
  const move = war.moves.find(({ into }) => into === draft.into);
  const leftToRight = war.me?.side === 0 ? war.moves : war.moves.toReversed();
  return h(
    "div.table",
    null,
    h(
      "ol.buckets",
      { "aria-label": "Buckets" },
      BUCKETS.map((_, at) => bucket(war, at, move)),
    ),
    war.moves.length > 0 &&
      h(
        "div.moves",
        null,
        leftToRight.map((each) => moveButton(card, each, move)),
      ),
    h("p.outcome", null, outcome(war, move)),
    move && actForm(card, move),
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

function moveButton(card, move, chosen) {
  const [counters, after] = [card.game.turn, move].map((row) => columns(card.game, row.counters));
  const [to, from] = [1, -1].map((by) =>
    counters.findIndex((now, at) => after[at] === now + by),
  );
  const arrow = h("span", { "aria-hidden": "true" }, to < from ? "←" : "→");
  const choose = () => {
    card.draft.into = move === chosen ? null : move.into;
    card.draw();
    card.element.querySelector(".act textarea")?.focus();
  };
  const button = h(
    "button",
    {
      type: "button",
      "aria-label": `Move a counter into ${INTO[move.into]}`,
      "aria-pressed": String(move === chosen),
      "data-key": card.key(move.into),
      onclick: choose,
    },
    arrow,
    INTO[move.into],
  );
  button.style.gridColumn = Math.min(to, from) + 1;
  return button;
}

function outcome({ turn, sides }, move) {
  const { projected, succeeds } = move ?? turn;
  const pressed = "The attack was pressed, so no success or failure is in force.";
  if (!projected && turn.pressed) return pressed;
  if (!projected) return ["The attack ", h("b", null, succeeds ? "succeeded" : "failed"), "."];
  const totals = sides.map(({ name }, at) => `${name} ${projected[at]}`);
  const when = move ? "After this move" : "As it stands";
  const score = `the score becomes ${totals.join(", ")}.`;
  if (turn.pressed) return `${pressed} ${when} ${score}`;
  return [`${when} the attack `, h("b", null, succeeds ? "succeeds" : "fails"), `, and ${score}`];
}

function actForm(card, move) {
  const { draft, game: war } = card;
  const act = () => {
    const statement = prose(draft.statement ?? "");
    if (!statement || !run(move.command.replace(/\.\.\.$/, () => statement))) return;
    card.draft = {};
    card.draw();
  };
  return form(
    ".act",
    act,
    card.proseBox("statement", "What does your character do?", { required: true }),
    h(
      "button.primary",
      { "data-key": card.key("act") },
      `Spend 1 of ${war.me.focus} ${war.practice ? "play " : ""}Focus`,
    ),
  );
}

function unsigned(card, { section, text, amended }) {
  const signed = card.game.begun && !amended;
  if (!text || signed || card.signs("agree")) return null;
  return quote(`The ${section}${amended ? ", as it would be amended" : ""}`, text);
}

function unsignedTerms(card) {
  const { drafted_terms: drafted } = card.game;
  return drafted && !card.signs("agree") && card.terms("The terms, as drafted", drafted.split("\n"));
}

function editButtons(card) {
  const { game: war } = card;
  const button = ({ section, text, editor }) => {
    const verb = !text ? "Write" : war.begun && section !== "facts" ? "Amend" : "Edit";
    const aside = editor && h("small", null, ` ${editor} is editing`);
    const onclick = () => writer.open(war.number, section);
    return h(
      "button",
      { type: "button", "data-key": card.key(section), onclick },
      `${verb} the ${section}`,
      aside,
    );
  };
  return war.texts.length > 0 && h("div.texts.row", null, war.texts.map(button));
}
