// The puzzle as it stands, to click on and to walk with the arrow keys. The drawing's unit is a cell.

import { drawing, fill, html, pointIn, svg } from "./dom.js";
import { range, same } from "./tokens.js";

// In cells.
const EDGE_REACH = 0.2;
const EDGE_REACH_BY_TEXT = 0.04;
const CORNER_REACH = 0.25;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function square([row, col], kind, inset = 0.05) {
  const gap = Number.isInteger(row) ? inset : 0.5 - CORNER_REACH;
  return svg("rect", { x: col - 1 + gap, y: row - 1 + gap, width: 1 - 2 * gap, height: 1 - 2 * gap, class: kind });
}

export class Board {
  place = null;
  // While cells are being picked for a path or a cage: { layer, group, cells }.
  picking = null;
  // The key of the layer that a click on an edge changes, where there are several.
  edgeLayer = null;

  // `onPlace` is told when the choice has changed, and `onType` of a key pressed on the chosen place.
  constructor(entry, onPlace, onType) {
    Object.assign(this, { entry, onPlace, onType });
    this.cursor = svg("g");
    this.element = html("div", {
      class: "board picture",
      tabindex: 0,
      role: "application",
      "aria-label": "The puzzle as read. Arrow keys choose a cell, typing changes it, and Shift with an arrow changes an edge.",
      onpointerdown: ({ pointerType }) => (this.isTouched = pointerType === "touch"),
      onclick: (event) => this.click(event),
      onkeydown: (event) => this.key(event),
    });
  }

  // `flags` are [place, class].
  show(flags) {
    const { draft, state } = this.entry;
    this.picture = state.drawing ? drawing(state.drawing) : svg("svg", { viewBox: "0 0 4 1" });
    const margins = outsidePlaces(draft);
    widen(this.picture, draft.genre.is_grid ? [[1, 1], [draft.puzzle.rows, draft.puzzle.cols], ...margins] : []);
    this.picture.append(
      guideLines(draft.puzzle),
      ...margins.map((place) => square(place, "margin", 0.12)),
      ...draft.looseBorders.map(looseBorder),
      ...flags.map(([place, kind]) => square(place, kind)),
      this.cursor,
    );
    fill(this.element, this.picture);
    if (!draft.layers.some(({ key }) => key === this.picking?.layer.key)) this.picking = null;
    this.choose(this.place && draft.reaches(this.place) ? this.place : null);
  }

  clear() {
    fill(this.element);
    this.choose(null);
  }

  // What can be typed at the chosen place. After a click on a clue in a cell's corner, that comes first.
  get slots() {
    const slots = this.place && !this.picking ? this.entry.draft.slots(this.place) : [];
    return this.isInCorner ? slots.sort((one, other) => Boolean(other.cornerOf) - Boolean(one.cornerOf)) : slots;
  }

  choose(place, isInCorner = same(place, this.place) && this.isInCorner) {
    Object.assign(this, { place, isInCorner });
    fill(this.cursor, (this.picking?.cells ?? this.slots[0]?.cornerOf ?? []).map((cell) => square(cell, "picked")), place && square(place, "cursor", 0));
    this.onPlace();
  }

  startPicking(layer, group) {
    this.picking = { layer, group, cells: [this.place] };
    this.choose(this.place);
    this.element.focus({ preventScroll: true });
  }

  pick(cell) {
    const { cells } = this.picking;
    const others = cells.filter((each) => !same(each, cell));
    if (this.entry.draft.hasCell(cell)) this.picking.cells = others.length < cells.length ? others : [...cells, cell];
    this.choose(this.picking.cells.at(-1) ?? this.place);
  }

  endPicking(isKept) {
    const { layer, group, cells } = this.picking;
    this.picking = null;
    if (isKept && cells.length) this.entry.edit((draft) => group.add(layer, draft, cells));
    this.choose(this.place);
  }

  click(event) {
    const { draft } = this.entry;
    const [x, y] = pointIn(this.picture, event);
    // Clues outside may stand several deep.
    const within = (at, count) => (count ? Math.min(Math.max(at, 0), count + 1) : at);
    const place = [within(Math.floor(y) + 1, draft.puzzle.rows), within(Math.floor(x) + 1, draft.puzzle.cols)];
    if (this.picking) return this.pick(place);
    const [offX, offY] = [Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y))];
    const text = [...this.picture.querySelectorAll("text")].map(boxOf).find((box) => isWithin(box, x, y));
    const isInCorner = Boolean(text) && isCornerClue(text);
    const corner = [Math.round(y) + 0.5, Math.round(x) + 0.5];
    const isNearCorner = !isInCorner && Math.max(offX, offY) < CORNER_REACH;
    if (draft.genre.is_grid && isNearCorner && draft.reaches(corner)) return this.choose(corner);
    // A finger that misses a cell's middle must not change a border. It has the buttons under the grid.
    const edge = offX < offY ? [place[0], Math.round(x), "right"] : [Math.round(y), place[1], "below"];
    if (!this.isTouched && Math.min(offX, offY) < (text ? EDGE_REACH_BY_TEXT : EDGE_REACH) && this.changeEdge(edge)) return;
    this.choose(draft.reaches(place) ? place : null, isInCorner);
  }

  key(event) {
    const { draft } = this.entry;
    const step = STEPS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !draft.reaches([1, 1])) return;
    if (!this.place) {
      if (!step && event.key !== "Enter") return;
      this.choose([1, 1]);
    } else if (step) {
      const [row, col] = this.place;
      const next = [row + step[0], col + step[1]];
      const edge = [Math.min(row, next[0]), Math.min(col, next[1]), step[0] ? "below" : "right"];
      if (!(event.shiftKey && this.changeEdge(edge)) && draft.reaches(next)) this.choose(next);
    } else if (this.picking) {
      if (event.key === " ") this.pick(this.place);
      else if (["Enter", "Escape"].includes(event.key)) this.endPicking(event.key === "Enter");
      else return;
    } else if (event.key === "Escape") this.choose(null);
    else if (event.key.length === 1 || ["Enter", "Backspace", "Delete"].includes(event.key)) this.onType(event.key);
    else return;
    event.preventDefault();
  }

  // Whether there was such an edge to change.
  changeEdge(edge, key = this.edgeLayer) {
    const editable = this.entry.draft.having("edge");
    if (!editable.length || !this.entry.draft.hasEdge(edge)) return false;
    const [layer, { change }] = editable.find(([each]) => each.key === key) ?? editable.at(-1);
    this.edgeLayer = key;
    this.entry.edit((draft) => change(layer, draft, edge));
    return true;
  }
}

// From its attributes, since getBBox rounds to whole cells.
function boxOf(text) {
  const [x, baseline, size] = ["x", "y", "font-size"].map((name) => Number(text.getAttribute(name)));
  const width = 0.6 * size * text.textContent.length;
  const before = { middle: 0.5, end: 1 }[text.getAttribute("text-anchor")] ?? 0;
  return { x: x - before * width, y: baseline - 0.8 * size, width, height: 0.9 * size };
}

// High up in one cell, as a cage's sum is. A clue on the grid's corner lies across the line.
const isCornerClue = ({ x, y, width, height }) => Math.floor(x) === Math.floor(x + width) && (y + height / 2) % 1 < 0.35;
const isWithin = (box, x, y) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

function outsidePlaces(draft) {
  const { rows, cols } = draft.puzzle;
  const places = [];
  for (let row = 0; row <= rows + 1; row++) {
    for (let col = 0; col <= cols + 1; col++) {
      if (!draft.hasCell([row, col]) && draft.reaches([row, col])) places.push([row, col]);
    }
  }
  return places;
}

// Makes room for places that hold nothing yet.
function widen(picture, places) {
  const [x, y, width, height] = picture.getAttribute("viewBox").split(" ").map(Number);
  const [rows, cols] = [0, 1].map((axis) => places.map((place) => place[axis]));
  const [left, top] = [Math.min(x, ...cols.map((col) => col - 1)), Math.min(y, ...rows.map((row) => row - 1))];
  const [right, bottom] = [Math.max(x + width, ...cols), Math.max(y + height, ...rows)];
  picture.setAttribute("viewBox", [left, top, right - left, bottom - top].join(" "));
  picture.style.setProperty("--cells-across", right - left);
}

// Some genres print no grid.
function guideLines({ rows = 0, cols = 0 }) {
  const lines = [...range(rows + 1).map((row) => `M0 ${row - 1}h${cols}`), ...range(cols + 1).map((col) => `M${col - 1} 0v${rows}`)];
  return svg("path", { d: lines.join(""), class: "guide" });
}

function looseBorder(edge) {
  const [row, col, side] = edge.split(",");
  const [x1, y1] = side === "right" ? [col, row - 1] : [col - 1, row];
  return svg("line", { x1, y1, x2: col, y2: row, class: "loose" });
}
