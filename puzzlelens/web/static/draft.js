// A puzzle file's JSON while it is being corrected. Rows and columns count from 1, as they do there.

import { layersOf, offers } from "./catalogue.js";
import { beyond } from "./edit-sides.js";
import { EDITORS } from "./editors.js";
import { genres } from "./server.js";
import { range, same } from "./tokens.js";

const NEW_SIDE = 6;

// The ids that are chosen once one of them is set, in the order in which they are offered.
const ticked = (offered, chosen, id, holds) => Object.keys(offered).filter((each) => (each === id ? holds : chosen.includes(each)));

export class Draft {
  // `constraints` are those that the user may edit, which need not have a clue yet.
  constructor({ puzzle, constraints = [], looseBorders = [] }) {
    Object.assign(this, structuredClone({ puzzle, constraints, looseBorders }));
    this.genre = genres[puzzle.genre];
    this.layers = layersOf(puzzle, constraints);
  }

  // Takes from `known`, which has the fields of other genres, those that this one has too.
  static asGenre({ genre, constraints }, known) {
    const offered = genres[genre];
    const all = [...new Set([...constraints, ...(known.constraints ?? []).filter((id) => offered.constraints[id])])];
    const marks = offered.is_grid ? ["answer_rows", "answer_cols", "answer_lines", "answer_cells", "unread"] : [];
    const modifiers = (known.modifiers ?? []).filter((id) => offered.modifiers[id]);
    const kind = modifiers.length ? { genre, modifiers } : { genre };
    const kept = [...layersOf(kind, all).flatMap(({ fields }) => fields), ...marks].filter((field) => known[field]);
    const draft = new Draft({ puzzle: { ...kind, ...Object.fromEntries(kept.map((field) => [field, known[field]])) } });
    for (const id of all) draft.setConstraint(id, true);
    const { rows = NEW_SIDE, cols = NEW_SIDE } = known;
    if (offered.is_grid) draft.resize(rows, cols);
    else draft.fit();
    return draft;
  }

  get data() {
    const { puzzle, constraints, looseBorders } = this;
    return { puzzle, constraints, looseBorders };
  }

  // Each layer whose editor has this part, with that part.
  having(part) {
    return this.layers.map((layer) => [layer, EDITORS[layer.editor][part]]).filter(([, own]) => own);
  }

  slots(place) {
    return this.having("slots").flatMap(([layer, slots]) => slots(layer, this, place));
  }

  // Whether there is anything to change there.
  reaches(place) {
    return this.hasCell(place) || this.slots(place).length > 0;
  }

  cells() {
    return range(this.puzzle.rows ?? 0).flatMap((row) => range(this.puzzle.cols).map((col) => [row, col]));
  }

  edges() {
    return this.cells().flatMap((cell) => [[...cell, "right"], [...cell, "below"]]).filter((edge) => this.hasEdge(edge));
  }

  hasCell([row, col]) {
    return Number.isInteger(row) && row >= 1 && col >= 1 && row <= this.puzzle.rows && col <= this.puzzle.cols;
  }

  hasEdge(edge) {
    return this.hasCell(edge) && this.hasCell(beyond(edge));
  }

  isCorner([row, col]) {
    return !Number.isInteger(row) && row > 0 && col > 0 && row < this.puzzle.rows + 1 && col < this.puzzle.cols + 1;
  }

  // For a place just outside a row or column: its side, and the line's number.
  lineAt([row, col]) {
    const { rows, cols } = this.puzzle;
    if (this.hasCell([1, col]) && Number.isInteger(row)) return row === 0 ? ["top", col] : row === rows + 1 ? ["bottom", col] : null;
    if (this.hasCell([row, 1])) return col === 0 ? ["left", row] : col === cols + 1 ? ["right", row] : null;
    return null;
  }

  // For the fields that list rows, columns or cells.
  lists(field, item) {
    return (this.puzzle[field] ?? []).some((listed) => same(listed, item));
  }

  unlist(field, item) {
    this.puzzle[field] &&= this.puzzle[field].filter((listed) => !same(listed, item));
  }

  toggleListed(field, item) {
    if (this.lists(field, item)) this.unlist(field, item);
    else this.puzzle[field] = [...(this.puzzle[field] ?? []), item].sort((a, b) => a - b || 0);
  }

  get modifiers() {
    return this.puzzle.modifiers ?? [];
  }

  setConstraint(id, holds) {
    this.constraints = ticked(this.genre.constraints, this.constraints, id, holds);
    if (holds) Object.assign(this.puzzle, this.genre.constraints[id].switches);
    this.renewLayers();
  }

  setModifier(id, holds) {
    this.puzzle.modifiers = ticked(this.genre.modifiers, this.modifiers, id, holds);
    if (!this.modifiers.length) delete this.puzzle.modifiers;
    this.renewLayers();
    if (!this.layers.some(({ editor }) => editor === "regions")) this.looseBorders = [];
    this.fit();
  }

  // A layer that has gone takes its clues with it, unless a new one has its field.
  renewLayers() {
    const before = this.layers;
    this.layers = layersOf(this.puzzle, this.constraints);
    const inUse = this.layers.flatMap(({ fields }) => fields);
    for (const layer of before) {
      const kept = this.layers.find(({ key }) => key === layer.key);
      if (kept?.choices.length === layer.choices.length) continue;
      const { drop } = EDITORS[layer.editor];
      if (drop) drop(layer, this, (token) => !kept || (offers(layer, token) && !offers(kept, token)));
      else for (const field of layer.fields.filter((each) => !inUse.includes(each))) delete this.puzzle[field];
    }
  }

  resize(rows, cols) {
    const { puzzle } = this;
    Object.assign(puzzle, { rows, cols });
    delete puzzle.entered;
    this.fit();
    const ring = 2 * this.genre.ring;
    puzzle.answer_rows &&= puzzle.answer_rows.filter((row) => row <= rows + ring);
    puzzle.answer_cols &&= puzzle.answer_cols.filter((col) => col <= cols + ring);
    puzzle.answer_cells &&= puzzle.answer_cells.filter(([row, col]) => row <= rows + ring && col <= cols + ring);
    puzzle.unread &&= puzzle.unread.filter((place) => this.reaches(place));
  }

  fit() {
    for (const [layer, fit] of this.having("fit")) fit(layer, this);
  }

  clear() {
    for (const field of [...this.layers.filter(({ editor }) => editor !== "flag").flatMap(({ fields }) => fields), "unread"]) delete this.puzzle[field];
    this.looseBorders = [];
    this.fit();
  }
}
