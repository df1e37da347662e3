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
  showLatest(text);
}

/** A reply as it was laid out, without the commands that end it. */
const plain = (html) =>
  h("div", null, nodesOf(html, { parley: false, type: "" })).textContent.split(/\nNext: /)[0].replace(/^\n+|\s+$/g, "");

/** The first paragraph of a reply, on one line. */
export const gist = (html) => plain(html).split(/\n\s*\n/)[0].replace(/\s+/g, " ");

/** For when the scrollback is out of sight. A `reply` goes once the card tells the same. */
function showLatest(text, { laidOut = false, reply = false } = {}) {
  latest.textContent = text;
  latest.classList.toggle("laid-out", laidOut);
  latest.classList.toggle("reply", reply);
  latest.scrollTop = 0;
}

/** The card in view has just changed. */
export function outdone() {
  if (latest.matches(".reply")) showLatest("");
}

export function start() {
  link.on("text", ([html], kwargs) => {
    add(h("div", null, nodesOf(html, kwargs)));
    // A room's description, which follows a login, is no news.
    showLatest(kwargs.type === "look" ? "" : plain(html), { laidOut: true, reply: !kwargs.refused });
  });
  byId("dismiss").addEventListener("click", () => showLatest(""));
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
