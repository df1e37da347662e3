// Whose page this is. When they log out, it is loaded afresh for the next person.

import * as characters from "./characters.js";
import { byId } from "./dom.js";
import * as link from "./link.js";
import * as scrollback from "./scrollback.js";
import * as session from "./session.js";
import * as signIn from "./sign-in.js";

const signOut = byId("sign-out");
let owner = null;
let used = null;
let joining = null;
let asked = false;
let leaving = false;

export function start() {
  characters.start();
  // While its link was down, this browser may have logged out, or in as someone else.
  link.on("state", () => (asked = false));
  link.on("parley_panel", (_, { logged_in: loggedIn }) => {
    if (!loggedIn && !signOut.hidden) return startAfresh();
    signOut.hidden = !loggedIn;
    if (loggedIn && !asked) asked = link.send("parley_account");
  });
  link.on("parley_account", async (_, { id, name, ticket }) => {
    owner ??= id;
    if (id !== owner) return startAfresh();
    if (ticket && ticket !== used) {
      used = ticket;
      await (joining = session.begin(ticket));
      session.announce(name);
    }
    byId("account").textContent = name;
  });
  // In a host, logging in and out is its website's business, and `quit` only closes the link.
  if (document.body.dataset.hosted) return;
  signIn.start();
  link.on("logged_out", startAfresh);
  signOut.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (event.submitter.ariaDisabled) return;
    event.submitter.ariaDisabled = "true";
    await joining;
    if (await session.end(signOut.action)) return startAfresh();
    event.submitter.ariaDisabled = null;
    if (!leaving) scrollback.remark("The game didn't answer, so you are still logged in. Try again.");
  });
}

function startAfresh() {
  if (leaving) return;
  leaving = true;
  document.body.hidden = true;
  session.announce("");
  location.replace(location.pathname); // A reload may refill the page's fields.
}
