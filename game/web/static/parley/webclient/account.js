// Signing in and out.

import * as commands from "./commands.js";
import { byId } from "./dom.js";
import * as link from "./link.js";

const signIn = byId("sign-in");

export function start() {
  link.on("parley_panel", (_, { logged_in: loggedIn }) => (signIn.hidden = loggedIn));
  signIn.addEventListener("submit", (event) => {
    event.preventDefault();
    const { username, password } = signIn.elements;
    const verb = event.submitter?.value ?? "connect";
    if (commands.run(`${verb} "${username.value.trim()}" "${password.value}"`)) password.value = "";
  });
}
