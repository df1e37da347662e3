// The input box with its history, and the commands in the scrollback.

import { confirm } from "./confirm.js";
import { byId } from "./dom.js";
import * as kept from "./kept.js";
import * as link from "./link.js";
import * as scrollback from "./scrollback.js";
import * as server from "./server.js";

const MOST_REMEMBERED = 200;
const PLACEHOLDER = /<[a-z ]+>/g;
// Evennia ignores a leading sign on a command.
const HOLDS_A_PASSWORD = /^[\s>]*[@&/+]*(?:connect|conn?|co|create|cre?|new|(?:user)?passw\w*)(?=[\s/=])/im;
const FIT_TO_SHOW_AT_LOGIN = /^\s*(?:help|look|info|screenreader|quit|[hlqyn])\s*$/i;

const box = byId("line");
const history = [];
let place = 0;
let unsent = "";
let placeholders = [];
let loggedIn = false;
let wasLoggedIn = false;
/** The line that was typed last, until something answers it. */
let unanswered = "";
/** The unsent line as it was last kept, by any tab. */
let stored = "";

/** Send a line and echo it. Returns false if there is no connection. */
export function run(line) {
  if (!link.send("text", [line])) {
    scrollback.remark("Not sent: there is no connection.");
    link.reconnect();
    return false;
  }
  scrollback.echo(line.split("\n").map(masked).join("\n"));
  remember(line);
  return true;
}

/** Send a command that a screen offers, or put it in the box if the player has something to add. */
async function take({ command, complete }) {
  if (complete) {
    const { warning } = await server.read({ page: "warning", command });
    if (!warning || (await confirm(`Send ${command}`, warning))) run(command);
    return;
  }
  remember(box.value);
  placeholders = command.match(PLACEHOLDER) ?? [];
  fill(command.replace(/\.\.\.$/, ""));
  box.focus();
  selectPlaceholder();
}

export function start() {
  link.on("state", () => (loggedIn = false));
  link.on("parley_panel", (_, panel) => (loggedIn = wasLoggedIn = panel.logged_in));
  link.on("text", (_, { refused }) => {
    if (refused && unanswered && !box.value) {
      fill(unanswered);
      box.select();
    }
    unanswered = "";
  });
  kept.on("opened", () => fill(box.value || (stored = kept.get("line") ?? "")));
  // Another tab has sent the line that this one holds too.
  kept.on("changed", () => {
    const sent = box.value && box.value === stored && !kept.get("line");
    stored = kept.get("line");
    if (sent) fill("");
  });
  kept.on("closed", () => {
    history.length = place = 0;
    fill((unsent = unanswered = ""));
  });
  byId("prompt").addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  box.addEventListener("keydown", press);
  box.addEventListener("input", changed);
  byId("log").addEventListener("click", ({ target }) => {
    const { command, complete } = /** @type {HTMLElement} */ (target).dataset;
    if (command) take({ command, complete: complete !== undefined });
  });
}

// At the login screen, even a mistyped line may be a password.
const secret = (line) =>
  loggedIn ? HOLDS_A_PASSWORD.test(line) : !FIT_TO_SHOW_AT_LOGIN.test(line);

const masked = (line) =>
  secret(line) ? `${line.match(HOLDS_A_PASSWORD)?.[0] ?? ""} ••••`.trim() : line;

function remember(line) {
  if (line.trim() && !secret(line) && line !== history.at(-1)) history.push(line);
  if (history.length > MOST_REMEMBERED) history.shift();
  place = history.length;
}

function submit() {
  if (selectPlaceholder() || !run(box.value)) return;
  placeholders = [];
  unanswered = secret(box.value) ? "" : box.value;
  fill("");
}

function selectPlaceholder() {
  const left = placeholders.find((each) => box.value.includes(each));
  const at = box.value.indexOf(left);
  if (left) box.setSelectionRange(at, at + left.length);
  return Boolean(left);
}

function press(event) {
  if (event.isComposing || event.shiftKey) return;
  const [before, after] = [
    box.value.slice(0, box.selectionStart),
    box.value.slice(box.selectionEnd),
  ];
  const wraps = box.scrollHeight > 2 * parseFloat(getComputedStyle(box).lineHeight);
  const recalled = box.value === history[place];
  if (event.key === "Enter") box.form.requestSubmit();
  else if (event.key === "ArrowUp" && (recalled || !wraps || !before)) recall(-1);
  else if (event.key === "ArrowDown" && (recalled || !wraps || !after)) recall(1);
  else if (event.key === "PageUp") scrollback.page(-1);
  else if (event.key === "PageDown") scrollback.page(1);
  else return;
  event.preventDefault();
}

function recall(step) {
  if (place === history.length) unsent = box.value;
  place = Math.max(0, Math.min(history.length, place + step));
  placeholders = [];
  fill(history[place] ?? unsent);
}

function fill(text) {
  box.value = text;
  box.setSelectionRange(text.length, text.length);
  changed();
}

function changed() {
  if (wasLoggedIn) kept.set("line", HOLDS_A_PASSWORD.test(box.value) ? "" : box.value);
  box.style.height = "auto";
  if (box.value) box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}
