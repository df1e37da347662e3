// Keeps a war's or a story's page up to date, without disturbing whoever is reading it.

const QUICKEST = 2000;
const SLOWEST = 8000;
const AFTER_FAILURE = 10000;
const TIMEOUT = 30000;

const live = document.getElementById("live");
const lost = document.getElementById("lost");
let etag = live.dataset.etag;
let pause = QUICKEST;
let turn = 0; // When many pages are open, the game says how long each must wait.

// Changes only what differs, so that focus, selection, scrolling and open folds all stay.
function mend(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id || !(old instanceof Element)) {
    old.replaceWith(fresh);
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  mendChildren(old, fresh);
}

// In a long record the oldest chapters slide off the page. Those that stay keep their elements.
function mendChildren(old, fresh) {
  const had = [...old.childNodes];
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map((node) => node.id));
  const stays = (node) => Boolean(node.id) && ids.has(node.id);
  for (const node of wanted) {
    const at = node.id ? had.findIndex(({ id }) => id === node.id) : -1;
    if (at > 0) had.splice(0, at).forEach((gone) => gone.remove());
    if (had.length && (at >= 0 || !stays(had[0]))) mend(had.shift(), node);
    else old.insertBefore(node, had[0] ?? null);
  }
  had.forEach((node) => node.remove());
}

// A link to a turn, a conflict or a note outlives that part's place on the latest page.
// One to a part that the story lacks, such as the board, is for the moves.
function followLink() {
  const lacking = location.hash && !document.getElementById(location.hash.slice(1));
  if (lacking && !location.search && document.getElementById("narrative")) {
    location.replace(`?view=moves${location.hash}`);
    return;
  }
  const [, anchor, kind, number] = location.hash.match(/^#((turn|conflict|note)-(\d+))$/) ?? [];
  const query = `?${kind}=${number}`;
  const elsewhere = anchor && lacking && live.querySelector(".pager");
  if (elsewhere && location.search !== query) location.replace(`${query}#${anchor}`);
}

// The game only names the turns and conflicts that this page has already.
function fillIn(fresh) {
  for (const named of fresh.querySelectorAll("[data-same]")) {
    const had = document.getElementById(named.id);
    if (!had) {
      etag = "";
      throw new Error(`This page lacks ${named.id}.`);
    }
    named.replaceWith(had.cloneNode(true));
  }
}

function show(html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  fillIn(fresh.content);
  mendChildren(live, fresh.content);
  const latest = document.getElementById("latest");
  document.getElementById("announcer").textContent = latest?.textContent ?? "";
  live.dispatchEvent(new Event("parley:changed"));
}

function report(trouble) {
  if (lost.textContent !== trouble) lost.textContent = trouble;
  lost.hidden = !trouble;
}

// Resolves to whether it is worth asking again.
async function poll() {
  const reply = await fetch(live.dataset.source, {
    headers: { "If-None-Match": etag },
    cache: "no-store",
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT),
  });
  if (reply.type === "opaqueredirect" || reply.status === 404) {
    document.documentElement.replaceChildren(); // It is no longer open to this visitor.
    location.reload();
    return false;
  }
  turn = 1000 * Number(reply.headers.get("Parley-Wait"));
  if (reply.status === 304) {
    pause = Math.min(pause * 1.15, SLOWEST);
  } else if (reply.ok) {
    show(await reply.text());
    etag = reply.headers.get("ETag");
    pause = QUICKEST;
  } else {
    throw new Error(`The game answered ${reply.status}.`);
  }
  report("");
  return true;
}

const sleep = (time) => new Promise((wake) => setTimeout(wake, time));
const seenAgain = () =>
  new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));

followLink();
addEventListener("hashchange", followLink);

for (let going = true; going; ) {
  // The spread keeps pages that were opened together from asking together.
  await sleep(Math.max(turn, pause * (0.8 + 0.4 * Math.random())));
  if (document.hidden) await seenAgain();
  going = await poll().catch(() => {
    report("The game can't be reached, so this page may be behind. Trying again.");
    pause = AFTER_FAILURE;
    return true;
  });
}
