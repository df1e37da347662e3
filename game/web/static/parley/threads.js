// Ties each note on the board to the one that it builds on. The notes say the same in words.

const SVG = "http://www.w3.org/2000/svg";
const LIFT = 22;
const MARGIN = 12;

const board = document.getElementById("board");
const behind = layer("threads");
const raised = layer("threads raised");
let threads = [];

function layer(classes) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", classes);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

function pinOf(note, origin) {
  const box = note.getBoundingClientRect();
  return { x: box.left + box.width / 2 - origin.left, y: box.top - origin.top, width: box.width };
}

// A thread arcs from pin to pin, but runs down the side of a column to pass the notes between.
function course(source, note, origin) {
  const [from, to] = [pinOf(source, origin), pinOf(note, origin)];
  if (Math.abs(from.x - to.x) < from.width / 2 && source.nextElementSibling !== note) {
    const side = from.x - from.width / 2 - MARGIN;
    return `M${from.x} ${from.y}Q${side} ${from.y - LIFT} ${side} ${from.y + LIFT}
      V${to.y - 3 * LIFT}Q${side} ${to.y - LIFT} ${to.x} ${to.y}`;
  }
  const reach = (to.x - from.x) / 4;
  const lift = Math.min(LIFT, Math.abs(reach));
  return `M${from.x} ${from.y}
    C${from.x + reach} ${from.y - lift} ${to.x - reach} ${to.y - lift} ${to.x} ${to.y}`;
}

function draw() {
  const origin = board.getBoundingClientRect();
  threads = [...board.querySelectorAll("[data-builds-on]")].map((note) => {
    const source = board.querySelector(`#${note.getAttribute("data-builds-on")}`);
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("d", course(source, note, origin));
    return { path, ends: [source, note] };
  });
  behind.replaceChildren(...threads.map(({ path }) => path));
  raised.replaceChildren();
  board.append(behind, raised);
}

function raise({ target }) {
  const note = target.closest(".note");
  const own = threads.filter(({ ends }) => ends.includes(note));
  raised.replaceChildren(...own.map(({ path }) => path.cloneNode()));
}

new ResizeObserver(draw).observe(board);
document.getElementById("live").addEventListener("parley:changed", draw);
document.addEventListener("pointerover", raise);
document.addEventListener("focusin", raise);
