// Unsent text, kept in this browser for one account.
//
// The server gives each account the name of its shelf, and a key that seals it. A browser has no
// cipher on a plain HTTP page, so there the name alone keeps accounts apart.

import * as link from "./link.js";
import * as server from "./server.js";

const KEPT_FOR_MS = 30 * 24 * 3600 * 1000;
const IV_BYTES = 12;

const listeners = { opened: [], changed: [], closed: [] };
let shelf = null;
let entries = {};
let checked = false;
let saving = Promise.resolve();

/**
 * "opened" comes when an account's texts can be read, "changed" when any tab changes one, and
 * "closed" when they must leave the page.
 * @type {(event: string, listener: () => void) => void}
 */
export const on = (event, listener) => listeners[event].push(listener);
const tell = (event) => listeners[event].forEach((listener) => listener());

export const slots = () => Object.keys(entries);
export const get = (slot) => entries[slot]?.value;

export function set(slot, value) {
  if (value) entries[slot] = { value, at: Date.now() };
  else delete entries[slot];
  tell("changed");
  const [onto, text] = [shelf, JSON.stringify(entries)];
  if (!onto) return;
  saving = saving
    .then(async () => localStorage.setItem(onto.name, await sealed(text, onto.key)))
    .catch(() => {}); // Storage may be full or forbidden. The text then lasts as long as the page.
}

export function start() {
  link.on("state", () => (checked = false));
  link.on("parley_panel", (_, panel) => (panel.logged_in ? checked || open() : close()));
  addEventListener("storage", async ({ key }) => {
    if (key !== shelf?.name) return;
    const [from, found] = [shelf, await load(shelf)];
    if (from !== shelf) return;
    entries = found;
    tell("changed");
  });
}

async function open() {
  const keys = await server.read({ page: "keys" });
  if (keys.refusal) return;
  checked = true;
  const name = `parley-kept ${keys.shelf}`;
  if (name === shelf?.name) return;
  close();
  const bytes = Uint8Array.from(keys.seal.match(/../g), (pair) => parseInt(pair, 16));
  const key = await crypto.subtle?.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]);
  entries = { ...(await load({ name, key })), ...entries };
  shelf = { name, key };
  tell("opened");
}

function close() {
  if (!shelf) return;
  [shelf, entries, checked] = [null, {}, false];
  tell("closed");
}

async function load({ name, key }) {
  try {
    const found = JSON.parse(await unsealed(localStorage.getItem(name), key));
    const fresh = ([, { at }]) => Date.now() - at < KEPT_FOR_MS;
    return Object.fromEntries(Object.entries(found).filter(fresh));
  } catch {
    return {}; // Nothing is stored, or the game's secret key has changed.
  }
}

async function sealed(text, key) {
  if (!key) return text;
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const data = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, new TextEncoder().encode(text));
  return btoa([...iv, ...new Uint8Array(data)].map((byte) => String.fromCharCode(byte)).join(""));
}

async function unsealed(stored, key) {
  if (!key) return stored;
  const bytes = Uint8Array.from(atob(stored), (letter) => letter.charCodeAt(0));
  const [iv, data] = [bytes.slice(0, IV_BYTES), bytes.slice(IV_BYTES)];
  return new TextDecoder().decode(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, data));
}
