// The puzzle as it was read, to click on and to walk with the arrow keys. The drawing's unit is a cell.

import { Draft } from "./draft.js";
import { drawing, fill, html, svg } from "./dom.js";

const EDGE_REACH = 0.2;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
// Magnets' counts and Mastermind's pegs stand this many cells outside the grid.
const MARGIN = 2;

export function square([row, col], kind, inset = 0.05) {
  return svg("rect", { x: col - 1 + inset, y: row - 1 + inset, width: 1 - 2 * inset, height: 1 - 2 * inset, class: kind });
}

export class Board {
  place = null;

  // `card` has the draft; `onPlace` is told of the chosen cell, and `onType` of a key pressed on it.
  constructor(card, onPlace, onType) {
    Object.assign(this, { card, onPlace, onType });
    this.cursor = svg("g");
    this.element = html("div", {
      class: "board picture",
      tabindex: 0,
      role: "application",
      "aria-label": "The puzzle as read. Arrow keys choose a cell, typing changes it, and Shift with an arrow changes an edge.",
      onclick: (event) => this.click(event),
      onkeydown: (event) => this.key(event),
    });
  }

  // `view` is the last one that the server could draw; what the draft has changed since is drawn over it.
  show(view, flags) {
    const { draft } = this.card;
    const shown = view.result.puzzle;
    const fits = view.drawing && ["genre", "rows", "cols"].every((field) => shown[field] === draft.puzzle[field]);
    const { genre, rows, cols } = draft.puzzle;
    const base = fits ? new Draft(shown) : new Draft({ genre, rows, cols });
    if (!fits) base.borders.clear();
    this.picture = fits ? drawing(view.drawing) : bareGrid(draft);
    this.picture.append(...changes(base, draft), ...flags.map(([cell, kind]) => square(cell, kind)), this.cursor);
    fill(this.element, this.picture);
    this.choose(this.place && draft.spot(...this.place) ? this.place : null);
  }

  choose(place) {
    this.place = place;
    fill(this.cursor, place && square(place, "cursor", 0));
    this.onPlace(place);
  }

  click({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM().inverse());
    const [row, col] = [Math.floor(y) + 1, Math.floor(x) + 1];
    const [offX, offY] = [Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y))];
    const edge = offX < offY ? [row, Math.round(x), "right"] : [Math.round(y), col, "below"];
    if (Math.min(offX, offY) < EDGE_REACH && this.card.draft.hasEdge(...edge)) this.changeEdge(edge);
    else this.choose(this.card.draft.spot(row, col) ? [row, col] : null);
  }

  key(event) {
    const { draft } = this.card;
    const step = STEPS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !draft.spot(1, 1)) return;
    if (!this.place) {
      if (!step && event.key !== "Enter") return;
      this.choose([1, 1]);
    } else if (step) {
      const [row, col] = this.place;
      const next = [row + step[0], col + step[1]];
      const edge = [Math.min(row, next[0]), Math.min(col, next[1]), step[0] ? "below" : "right"];
      if (event.shiftKey && draft.hasEdge(...edge)) this.changeEdge(edge);
      else if (draft.spot(...next)) this.choose(next);
    } else if (event.key === "Escape") this.choose(null);
    else if (event.key.length === 1 || ["Enter", "Backspace", "Delete"].includes(event.key)) this.onType(event.key);
    else return;
    event.preventDefault();
  }

  changeEdge(edge) {
    this.card.edit((draft) => draft.changeEdge(...edge));
  }
}

function bareGrid(draft) {
  const { rows = 1, cols = 1 } = draft.puzzle;
  const margin = 0.15 + (draft.traits.counts ? MARGIN : 0);
  const viewBox = `${-margin} ${-margin} ${cols + margin + 0.15} ${rows + margin + 0.15}`;
  return svg("svg", { viewBox }, draft.cells().map((cell) => square(cell, "bare", 0)));
}

function* changes(base, draft) {
  const rows = draft.puzzle.rows ?? draft.puzzle.guesses?.length ?? 0;
  const cols = draft.puzzle.cols ?? (draft.puzzle.guesses?.[0]?.guess.split(" ").length ?? 0) + MARGIN;
  for (let row = 1 - MARGIN; row <= rows; row++) {
    for (let col = 1 - MARGIN; col <= cols; col++) {
      const text = draft.spot(row, col)?.value;
      const grey = draft.token("shaded", row, col);
      if (!text || (text === base.spot(row, col)?.value && grey === base.token("shaded", row, col))) continue;
      yield square([row, col], grey === "#" ? "pending grey" : "pending");
      const size = Math.min(0.6, 1.4 / text.length);
      if (text !== ".") yield svg("text", { x: col - 0.5, y: row - 0.5 + size * 0.36, "font-size": size, class: "pending" }, text);
    }
  }
  for (const [row, col, side] of draft.edges()) {
    const state = draft.edge(row, col, side);
    if (state === base.edge(row, col, side)) continue;
    const [x1, y1] = side === "right" ? [col, row - 1] : [col - 1, row];
    if (draft.traits.edges === "regions") yield svg("line", { x1, y1, x2: col, y2: row, class: `pending ${state}` });
    else yield svg("circle", { cx: (x1 + col) / 2, cy: (y1 + row) / 2, r: 0.15, class: `pending ${state}` });
  }
}
