// The way back in, for someone who is logged in and plays no character.

import * as commands from "./commands.js";
import { byId, h } from "./dom.js";
import * as link from "./link.js";

const [root, playable, first] = ["characters", "playable", "first-character"].map(byId);
let out = false;
let drawn = null;
let made = false;

export function start() {
  link.on("parley_panel", (_, panel) => {
    out = panel.logged_in && !panel.character;
    if (!out) root.hidden = true;
    ask();
  });
  link.on("text", ask); // Any reply may be to a command that made or deleted a character.
  link.on("parley_account", (_, { characters }) => out && draw(characters));
  first.addEventListener("submit", (event) => {
    event.preventDefault();
    made = commands.run(`charcreate ${first.elements.character.value.trim()}`);
  });
}

function ask() {
  if (out) link.send("parley_account");
}

function draw(names) {
  root.hidden = false;
  if (drawn === JSON.stringify(names)) return;
  drawn = JSON.stringify(names);
  playable.replaceChildren(
    ...names.map((name) => h("button.primary", { onclick: () => play(name) }, `Play as ${name}`)),
  );
  playable.hidden = !names.length;
  first.hidden = names.length > 0;
  if (made && names.length) play(names[0]);
  made = false;
}

const play = (name) => commands.run(`ic ${name}`);
