// This browser's session on the website. Its key changes when the website logs in.

const PATIENCE_MS = 5000;

let current = "";

export const key = () => current;

export function start(first) {
  current = first;
}

/** Learn the key again. Resolves to a CSRF token, or to null if the website didn't answer. */
export async function refresh() {
  try {
    const reply = await fetch("/webclient/session", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const session = await reply.json();
    current = session.key;
    return session.token;
  } catch {
    return null;
  }
}

/** Post to the website's logout address. Resolves to whether the session has ended. */
export async function end(address) {
  const token = await refresh();
  if (!token) return false;
  const request = { method: "POST", headers: { "X-CSRFToken": token }, redirect: "manual" };
  const reply = await fetch(address, request).catch(() => null);
  return reply?.type === "opaqueredirect";
}
