// A puzzle file's JSON while it is being corrected. Rows and columns count from 1, as they do there.

import { traitsOf } from "./genres.js";

const GRIDS = ["cells", "givens", "shaded", "regions"];
// The row or column where each band of Magnets' counts is drawn.
const COUNTS = { top_plus: -1, top_minus: 0, left_plus: -1, left_minus: 0 };
const NEXT_DOT = { none: "white", white: "black", black: "none" };
const SHARED_FIELDS = ["rows", "cols", "cells", "answer_rows"];

const split = (line = "") => line.trim().split(/\s+/).filter(Boolean);
const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
const padded = (line, length) => range(length).map((place) => split(line)[place - 1] ?? ".");
const withToken = (line, length, place, token) => padded(line, length).with(place - 1, token).join(" ");
const beyond = (row, col, side) => (side === "right" ? [row, col + 1] : [row + 1, col]);

export class Draft {
  constructor(puzzle) {
    this.puzzle = structuredClone(puzzle);
    this.traits = traitsOf(puzzle.genre);
    // Kept apart from the regions, which can't hold a border until it closes one.
    this.borders = new Set(this.traits.edges === "regions" ? this.bordersOfRegions() : []);
  }

  copy() {
    return Object.assign(new Draft(this.puzzle), { borders: new Set(this.borders) });
  }

  // Keeps what the two genres have in common.
  static asGenre(genre, old) {
    const traits = traitsOf(genre);
    const kept = [...(traits.gridless ? [] : SHARED_FIELDS), traits.edges, ...traits.fields, ...traits.layers];
    const fields = Object.fromEntries(Object.entries(old).filter(([name]) => kept.includes(name)));
    const draft = new Draft({ ...(traits.gridless ? {} : { rows: 5, cols: 5 }), ...traits.needs, ...fields, genre });
    if (traits.edges === "regions" && !traits.boxes) draft.rebuildRegions();
    return draft;
  }

  cells() {
    return range(this.puzzle.rows ?? 0).flatMap((row) => range(this.puzzle.cols).map((col) => [row, col]));
  }

  edges() {
    return this.cells()
      .flatMap(([row, col]) => [[row, col, "right"], [row, col, "below"]])
      .filter((edge) => this.hasEdge(...edge));
  }

  hasCell(row, col) {
    return row >= 1 && col >= 1 && row <= this.puzzle.rows && col <= this.puzzle.cols;
  }

  hasEdge(row, col, side) {
    return Boolean(this.traits.edges) && this.hasCell(row, col) && this.hasCell(...beyond(row, col, side));
  }

  // What can be typed at this place of the drawing: { label, value, set, tokens }, or null.
  spot(row, col) {
    if (this.puzzle.guesses) return this.guessSpot(row, col);
    if (this.hasCell(row, col)) {
      const set = (token) => this.setToken("cells", row, col, token);
      return { label: `Row ${row}, column ${col}`, value: this.token("cells", row, col), set, tokens: this.traits.tokens(this.puzzle) };
    }
    return this.traits.counts ? this.countSpot(row, col) : null;
  }

  countSpot(row, col) {
    for (const [name, band] of Object.entries(COUNTS)) {
      const [line, at, place, length] = name.startsWith("top") ? ["Column", row, col, this.puzzle.cols] : ["Row", col, row, this.puzzle.rows];
      if (at !== band || place < 1 || place > length) continue;
      const set = (token) => (this.puzzle[name] = withToken(this.puzzle[name], length, place, token));
      const value = padded(this.puzzle[name], length)[place - 1];
      return { label: `${line} ${place}, count of ${name.endsWith("plus") ? "+" : "−"}`, value, set, tokens: [..."0123456"] };
    }
    return null;
  }

  guessSpot(row, col) {
    const guess = this.puzzle.guesses[row - 1];
    const symbols = split(guess?.guess);
    if (!guess || col < 1 || col > symbols.length + 2) return null;
    const colour = ["black", "white"][col - symbols.length - 1];
    if (colour) {
      const set = (token) => (guess[colour] = /^\d+$/.test(token) ? Number(token) : token === "." ? 0 : token);
      return { label: `Guess ${row}, ${colour} pegs`, value: String(guess[colour]), set, tokens: [0, ...range(symbols.length)].map(String) };
    }
    const set = (token) => (guess.guess = withToken(guess.guess, symbols.length, col, token));
    return { label: `Guess ${row}, place ${col}`, value: symbols[col - 1], set, tokens: this.traits.tokens(this.puzzle) };
  }

  token(field, row, col) {
    return split(this.puzzle[field]?.[row - 1])[col - 1] ?? ".";
  }

  setToken(field, row, col, token) {
    const lines = range(this.puzzle.rows).map((at) => padded(this.puzzle[field]?.[at - 1], this.puzzle.cols).join(" "));
    this.puzzle[field] = lines.with(row - 1, withToken(lines[row - 1], this.puzzle.cols, col, token));
  }

  // For the fields that list rows or cells.
  lists(field, item) {
    return (this.puzzle[field] ?? []).some((listed) => String(listed) === String(item));
  }

  toggleListed(field, item) {
    const others = (this.puzzle[field] ?? []).filter((listed) => String(listed) !== String(item));
    this.puzzle[field] = this.lists(field, item) ? others : [...others, item].sort((a, b) => a - b || 0);
  }

  // "none", "border", "white" or "black".
  edge(...edge) {
    if (this.traits.edges === "regions") return this.borders.has(String(edge)) ? "border" : "none";
    return this.puzzle.dots?.find((dot) => String(dot.slice(0, 3)) === String(edge))?.[3] ?? "none";
  }

  changeEdge(...edge) {
    if (this.traits.edges === "regions") {
      if (!this.borders.delete(String(edge))) this.borders.add(String(edge));
      this.rebuildRegions();
      return;
    }
    const colour = NEXT_DOT[this.edge(...edge)];
    this.puzzle.dots = (this.puzzle.dots ?? []).filter((dot) => String(dot.slice(0, 3)) !== String(edge));
    if (colour !== "none") this.puzzle.dots.push([...edge, colour]);
  }

  resize(rows, cols) {
    const { puzzle } = this;
    Object.assign(puzzle, { rows, cols });
    for (const field of GRIDS.filter((name) => puzzle[name])) {
      puzzle[field] = range(rows).map((row) => padded(puzzle[field][row - 1], cols).join(" "));
    }
    for (const name of Object.keys(COUNTS).filter((name) => puzzle[name])) {
      puzzle[name] = padded(puzzle[name], name.startsWith("top") ? cols : rows).join(" ");
    }
    puzzle.dots &&= puzzle.dots.filter(([row, col, side]) => this.hasEdge(row, col, side));
    puzzle.answer_cells &&= puzzle.answer_cells.filter((cell) => this.hasCell(...cell));
    if (puzzle.regions) this.rebuildRegions();
  }

  bordersOfRegions() {
    const { regions, rows, cols } = this.puzzle;
    const boxHeight = range(Math.floor(Math.sqrt(rows))).findLast((height) => rows % height === 0);
    const box = (row, col) => String([Math.ceil(row / boxHeight), Math.ceil(col / (cols / boxHeight))]);
    const region = regions ? (row, col) => this.token("regions", row, col) : this.traits.boxes ? box : () => "";
    return this.edges().filter((edge) => region(edge[0], edge[1]) !== region(...beyond(...edge))).map(String);
  }

  rebuildRegions() {
    const names = new Map();
    let count = 0;
    for (const start of this.cells()) {
      if (names.has(String(start))) continue;
      count += 1;
      for (const pending = [start]; pending.length; ) {
        const [row, col] = pending.pop();
        if (!this.hasCell(row, col) || names.has(String([row, col]))) continue;
        names.set(String([row, col]), count);
        const open = (...edge) => !this.borders.has(String(edge));
        if (open(row, col, "right")) pending.push([row, col + 1]);
        if (open(row, col, "below")) pending.push([row + 1, col]);
        if (open(row, col - 1, "right")) pending.push([row, col - 1]);
        if (open(row - 1, col, "below")) pending.push([row - 1, col]);
      }
    }
    const { rows, cols } = this.puzzle;
    this.puzzle.regions = range(rows).map((row) => range(cols).map((col) => names.get(String([row, col]))).join(" "));
  }
}
