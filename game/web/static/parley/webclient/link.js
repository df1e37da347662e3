// The connection, on Evennia's library. Listeners hear the server's messages by name, and "state".
// They hear "logged_out" when the game closes the link because this browser has logged out.

const CLOSED_ON_PURPOSE = 1000;
const LOGGED_OUT = /^quit/;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15000;

const listeners = {};
let state = "connecting"; // Then "open", "retrying" or "closed".
let wait = FIRST_RETRY_MS;
let retry = null;

export function on(name, listener) {
  (listeners[name] ??= []).push(listener);
}

export const isOpen = () => state === "open";

/** Returns false if there is no connection. Nothing is queued: a move may not keep. */
export function send(name, args, kwargs) {
  if (isOpen()) Evennia.msg(name, args, kwargs);
  return isOpen();
}

export function reconnect() {
  clearTimeout(retry);
  retry = null;
  if (!isOpen()) Evennia.connect();
}

export function start(settings) {
  Object.assign(window, {
    wsactive: Boolean(settings.websocket),
    wsurl: settings.websocketUrl || `ws://${location.hostname}:${settings.websocketPort}`,
    // The library puts this in an address, so the bundled game's login goes by its cookie.
    csessid: settings.session || "page",
    cuid: crypto.getRandomValues(new Uint32Array(4)).join("-"),
  });
  Evennia.debug = false;
  Evennia.init({ emitter: { emit: receive } });
  addEventListener("online", () => state === "retrying" && reconnect());
}

function receive(name, args, kwargs) {
  if (name === "connection_close") {
    lost(kwargs);
  } else if (!name.startsWith("connection_")) {
    // The Portal opens the socket before the Server knows of it, and input sent then is lost.
    // So the link counts as open from the Server's first message.
    wait = FIRST_RETRY_MS;
    become("open");
    tell(name, args, kwargs);
  }
}

function lost(event) {
  if (LOGGED_OUT.test(event?.reason)) tell("logged_out");
  if (event?.code === CLOSED_ON_PURPOSE) return become("closed");
  become("retrying");
  retry ??= setTimeout(reconnect, wait);
  wait = Math.min(wait * 2, LONGEST_RETRY_MS);
}

function become(next) {
  if (next === state) return;
  state = next;
  tell("state", state);
}

function tell(name, ...message) {
  for (const listener of listeners[name] ?? []) listener(...message);
}
