// This browser's login to the website, which its connection to the game shares.

const ADDRESS = "/webclient/session";
const PATIENCE_MS = 5000;

const tabs = new BroadcastChannel("parley-login");

/** Tell the website's other tabs whose browser this now is. See login.js. */
export const announce = (account) => tabs.postMessage(account);

/** Log in with the game's ticket. */
export const begin = (ticket) => post(ADDRESS, { ticket });

/** Post to the website's logout address. Resolves to whether the session has ended. */
export const end = async (address) => (await post(address))?.type === "opaqueredirect";

/** Resolves to the reply, or to null if the website didn't answer. */
async function post(address, fields = {}) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const { token } = await (await fetch(ADDRESS, { signal })).json();
    const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: token });
    return await fetch(address, { method: "POST", body, redirect: "manual", signal });
  } catch {
    return null;
  }
}
