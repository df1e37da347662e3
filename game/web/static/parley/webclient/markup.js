// Turning Evennia's HTML into safe nodes. Text and colours are copied, and nothing else.
//
// Evennia links the first address in any message, and link markup can be smuggled past its
// filter. So only these are clickable: the commands on Parley's own screens, the topics in help,
// and the starting room's signposts, which do no harm whoever writes them.

import { byId, h } from "./dom.js";

const STEP = "color-014";
const BEFORE_A_STEP = /^(?:Next: | {3}or | {4}$)/;
const SENDS = /^Evennia\.msg\("text",\["(.*)"\],\{\}\);return false;$/;
const SIGNPOSTS = JSON.parse(byId("signposts").textContent);
const BASIC = "000 a11 181 a80 22a a2a 199 ccc 777 f55 5f5 ff5 77f f5f 5ff fff".split(" ");

/** A command's button has `data-command`, and `data-complete` if it can be sent as it stands. */
export function nodesOf(html, { parley, type }) {
  const inert = document.createElement("template");
  inert.innerHTML = html;
  let line = "";

  function copy(node) {
    const before = line;
    if (node.nodeName === "BR") {
      line = "";
      return "\n";
    }
    if (node.nodeType === Node.TEXT_NODE) {
      line += node.data;
      return node.data;
    }
    const children = [...node.childNodes].flatMap(copy);
    const label = node.textContent;
    if (parley && node.classList?.contains(STEP) && BEFORE_A_STEP.test(before)) {
      return button(label, label, sentBy(node.querySelector("a")) === label);
    }
    if (type === "help" && sentBy(node).startsWith("help ")) {
      return button(label, sentBy(node), true);
    }
    if (type === "look" && SIGNPOSTS.includes(label) && sentBy(node) === label) {
      return button(label, label, true);
    }
    return node.nodeName === "SPAN" ? painted(node, children) : children;
  }

  return [...inert.content.childNodes].flatMap(copy);
}

const sentBy = (link) => link?.getAttribute?.("onclick")?.match(SENDS)?.[1] ?? "";

const button = (label, command, complete) =>
  h(
    "button.command",
    { type: "button", "data-command": command, "data-complete": complete },
    label,
  );

function painted(source, children) {
  const span = h(source.classList.contains("underline") ? "u" : "span", null, children);
  const [ink, ground] = [/\bcolor-(\d+)/, /\bbgcolor-(\d+)/].map(
    (pattern) => source.className.match(pattern)?.[1],
  );
  const exactInk = source.style.color || (ink && xterm(Number(ink)));
  const exactGround = source.style.backgroundColor || (ground && xterm(Number(ground)));
  if (exactGround) {
    Object.assign(span.style, { color: exactInk || xterm(7), backgroundColor: exactGround });
  } else if (ink < 16 && !source.style.color) {
    span.className = `ansi-${ink % 8}${ink > 7 ? " bright" : ""}`;
  } else if (exactInk) {
    tint(span, exactInk);
  }
  return span;
}

/** Colour an element, as nearly as stays legible on the page. */
export function tint(element, colour) {
  element.classList.add("tinted");
  element.style.setProperty("--tint", colour);
  return element;
}

function xterm(number) {
  if (number < 16) return `#${BASIC[number]}`;
  const level = (step) => (step ? 55 + 40 * step : 0);
  const levels =
    number > 231
      ? Array(3).fill(8 + 10 * (number - 232))
      : [36, 6, 1].map((place) => level(Math.floor((number - 16) / place) % 6));
  return `rgb(${levels.join(" ")})`;
}
