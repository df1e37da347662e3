// What has been said, and how wide a line of it may be.

import { byId, h } from "./dom.js";
import * as link from "./link.js";
import { nodesOf } from "./markup.js";

const MOST_MESSAGES = 2000;
const NEAR_THE_END_PX = 40;

const [view, log, more, latest, ruler] = ["view", "log", "more", "latest", "ruler"].map(byId);
let following = true;
let reported = 0;

export function echo(line) {
  following = true;
  add(h("div.typed", null, line));
}

export function remark(text) {
  add(h("div.remark", null, text));
  latest.textContent = text;
}

/** For when the scrollback is out of sight: what the coach says, or else the first paragraph. */
export function gist(html) {
  const text = h("div", null, nodesOf(html, {})).textContent.trim();
  const paragraphs = text.split(/\n(?:Also|Next): /)[0].split(/\n\s*\n/);
  const coached = paragraphs.filter((paragraph) => paragraph.startsWith("Coach: "));
  return (coached.join(" ") || paragraphs[0]).replace(/\s+/g, " ");
}

export function start() {
  link.on("text", ([html], kwargs) => {
    add(h("div", null, nodesOf(html, kwargs)));
    latest.textContent = gist(html);
    latest.scrollTop = 0;
  });
  link.on("state", () => reportWidth({ again: true }));
  link.on("logged_in", () => reportWidth({ again: true })); // Saved options have just been applied.
  new ResizeObserver(() => {
    reportWidth();
    follow();
  }).observe(view);
  view.addEventListener("scroll", () => {
    following = view.scrollHeight - view.scrollTop - view.clientHeight < NEAR_THE_END_PX;
    if (following) more.hidden = true;
  });
  more.addEventListener("click", () => {
    following = true;
    follow();
    view.focus();
  });
}

export function page(direction) {
  view.scrollBy(0, direction * view.clientHeight * 0.9);
}

function add(message) {
  log.append(message);
  if (log.childElementCount > MOST_MESSAGES) log.firstElementChild.remove();
  more.hidden = following;
  follow();
}

function follow() {
  if (following) view.scrollTop = view.scrollHeight;
}

function reportWidth({ again = false } = {}) {
  const letter = ruler.getBoundingClientRect().width / ruler.textContent.length;
  const columns = Math.floor(log.clientWidth / letter);
  if (!(columns > 0) || (columns === reported && !again)) return;
  if (link.send("client_options", [], { screenwidth: columns })) reported = columns;
}
