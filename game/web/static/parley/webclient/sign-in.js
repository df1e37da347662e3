// The form that logs in, or makes an account. What is typed in it never passes as a command.

import { byId } from "./dom.js";
import * as link from "./link.js";

const NO_LINK = "There is no connection to the game. Try again in a moment.";

const [form, refusal] = ["sign-in", "sign-in-refusal"].map(byId);
const { username, password, known, new: newPlayer } = form?.elements ?? {}; // A host has no form.
let waiting = false;

export function start() {
  link.on("parley_panel", (_, { logged_in: loggedIn }) => {
    const appearing = form.hidden && !loggedIn;
    form.hidden = loggedIn;
    if (loggedIn) form.reset();
    // Someone who has begun at the command line is left there.
    const typing = document.activeElement.value;
    if (appearing && !typing && matchMedia("(hover: hover)").matches) username.focus();
  });
  link.on("parley_sign_in", (_, { about, reason }) => refuse(reason, form.elements[about]));
  link.on("state", () => (waiting = false));
  form.addEventListener("input", clear);
  // An Enter that is held down must not go on to press New player.
  form.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!waiting) submit(event.submitter === newPlayer);
  });
}

function submit(isNew) {
  clear();
  waiting = true;
  const typed = { name: username.value, password: password.value, new: isNew };
  if (link.send("parley_sign_in", [], typed)) return;
  refuse(NO_LINK);
  link.reconnect();
}

function refuse(reason, control) {
  waiting = false;
  refusal.textContent = reason;
  control?.focus();
  if (control === newPlayer) {
    highlight(newPlayer);
  } else if (control) {
    control.ariaInvalid = "true";
    control.select();
  }
}

function clear() {
  waiting = false;
  refusal.textContent = "";
  username.ariaInvalid = password.ariaInvalid = null;
  highlight(known);
}

function highlight(chosen) {
  for (const button of [known, newPlayer]) button.classList.toggle("primary", button === chosen);
}
