// Ties each note on the board to the one that it builds on. The notes say the same in words.

const SVG = "http://www.w3.org/2000/svg";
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

// Over the top between notes in a row, and out to the side between notes in a column.
function course(from, to) {
  const inColumn = Math.abs(from.x - to.x) < from.width / 2;
  const out = inColumn ? -from.width * 0.74 : (to.x - from.x) / 4;
  const back = inColumn ? out : -out;
  const lift = 22;
  return `M${from.x} ${from.y}C${from.x + out} ${from.y - lift} ${to.x + back} ${to.y - lift * (inColumn ? 3 : 1)} ${to.x} ${to.y}`;
}

function draw() {
  const origin = board.getBoundingClientRect();
  threads = [...board.querySelectorAll("[data-builds-on]")].map((note) => {
    const source = document.getElementById(note.dataset.buildsOn);
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("d", course(pinOf(source, origin), pinOf(note, origin)));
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
