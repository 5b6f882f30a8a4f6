// One puzzle: its crop, its reading, its solution and its code. Every correction is solved again at once.

import { answerRow } from "./answer.js";
import { Board, square } from "./board.js";
import { CellBar } from "./cell-bar.js";
import { button, download, drawing, fill, html } from "./dom.js";
import { Draft } from "./draft.js";
import { Fields } from "./fields.js";
import { solvePuzzle } from "./server.js";

const STATUSES = {
  solved: ["Solved", "good"],
  multiple: ["More than one solution", "warn"],
  contradiction: ["No solution", "bad"],
  timeout: ["Out of time", "warn"],
  unreadable: ["Not read", "bad"],
};
// These tell of the page, so a correction doesn't change them.
const PAGE_FIELDS = ["file", "page", "number", "points", "role", "placement"];

const figure = (caption, content) => html("figure", {}, html("figcaption", {}, caption), content);
const note = (text, tone = "") => html("p", { class: `note ${tone}` }, text);
const middle = ({ mesh }) => [0, 1].map((axis) => (mesh[0][0][axis] + mesh.at(-1).at(-1)[axis]) / 2);

export class Card {
  history = [];
  turn = 0;

  constructor(view, sheet) {
    Object.assign(this, { sheet, original: view });
    this.startFrom(view);
    this.cellBar = new CellBar(this);
    this.board = new Board(this, (place) => this.cellBar.show(place), (key) => this.cellBar.type(key));
    this.fields = new Fields(this);
    this.head = html("header");
    this.reading = figure("As read", this.board.element);
    this.solutions = html("div", { class: "solutions" });
    this.outcome = html("div", { class: "outcome", "aria-live": "polite" });
    this.actions = html("div", { class: "row" });
    this.crop = view.crop && figure("On the page", html("img", { class: "picture", src: view.crop, alt: "The puzzle as printed" }));
    const panels = html("div", { class: "panels" }, this.crop, this.reading, this.cellBar.element, this.solutions);
    this.element = html("article", { class: "card" }, this.head, panels, this.outcome, html("footer", {}, this.fields.element, this.actions));
    this.show();
  }

  // The result of the puzzle as it stands; null while a correction is faulty or not yet solved.
  get result() {
    return this.busy || this.fault ? null : this.view.result;
  }

  startFrom(view) {
    this.view = this.lastRead = view;
    this.draft = view.result.puzzle && new Draft(view.result.puzzle);
    this.settled = [];
  }

  remember() {
    const { view, lastRead, settled, fault, busy, chosenGenre } = this;
    this.history.push({ view, lastRead, settled, fault, busy, chosenGenre, draft: this.draft?.copy() });
  }

  // Setting a cell, even to what it holds, settles any doubt about it.
  edit(change, cell) {
    this.remember();
    if (cell) this.settled = [...this.settled, String(cell)];
    change(this.draft);
    this.solve();
  }

  undo() {
    this.turn += 1;
    Object.assign(this, this.history.pop());
    if (this.busy && this.draft) this.solve();
    else this.finish(this.fault);
  }

  async solve() {
    const turn = this.begin();
    const view = await solvePuzzle(this.draft.puzzle).catch((error) => ({ fault: error.message }));
    if (turn !== this.turn) return;
    if (view.result) this.view = { ...view, result: this.onItsPage(view.result) };
    this.finish(view.fault);
  }

  // Reads the page again as that genre. Failing that, or after corrections, keeps the clues that there are.
  async changeGenre(genre) {
    const { page, placement } = this.original.result;
    const untouched = this.view === this.lastRead && !this.fault;
    this.remember();
    this.chosenGenre = genre;
    const turn = this.begin();
    const views = placement && untouched ? await this.sheet.readAgain(page, genre).catch(() => []) : [];
    if (turn !== this.turn) return;
    const again = views.find(({ result }) => result.puzzle?.genre === genre && result.placement && overlaps(result.placement, placement));
    if (again) {
      this.startFrom(again);
      this.finish();
      return;
    }
    const size = placement?.mesh.length > 2 ? { rows: placement.mesh.length - 1, cols: placement.mesh[0].length - 1 } : {};
    this.draft = Draft.asGenre(genre, this.draft?.puzzle ?? size);
    this.solve();
  }

  begin() {
    this.busy = true;
    this.show();
    return ++this.turn;
  }

  finish(fault) {
    Object.assign(this, { fault, busy: false });
    this.show();
    this.sheet.showSummary();
  }

  onItsPage(result) {
    const read = this.lastRead.result;
    const open = ({ cell }) => !this.settled.includes(String(cell));
    return {
      ...result,
      ...Object.fromEntries(PAGE_FIELDS.map((field) => [field, read[field]])),
      title: result.genre === read.genre ? read.title : result.title,
      doubts: read.doubts.filter(open),
      corrections: read.corrections.filter(open),
    };
  }

  show() {
    const { view, result } = this;
    const hidden = this.sheet.isHidden();
    this.element.setAttribute("aria-busy", String(Boolean(this.busy)));
    this.showHead();
    // What was checked against stands near the puzzle, and may show at the crop's edge.
    if (this.crop) this.crop.hidden = hidden && this.original.result.checks.length > 0;
    this.reading.hidden = !this.draft;
    this.reading.firstChild.textContent = this.draft?.spot(1, 1) ? "As read: click to correct" : "As read: correct it below";
    if (this.draft) this.board.show(view, this.flags());
    else this.cellBar.show(null);
    this.fields.show();
    fill(this.solutions, hidden || this.fault ? [] : (view.solutions ?? []).map((source, index) => this.solution(source, index)));
    if (this.fault && !this.busy) fill(this.outcome, note(this.fault, "bad"));
    else fill(this.outcome, answerRow(view.result, hidden), this.notes(hidden));
    this.outcome.inert = Boolean(this.busy);
    fill(
      this.actions,
      this.history.length > 0 && button("Undo", () => this.undo(), { "data-key": "undo" }),
      result?.status === "unreadable" && this.draft && button("The reading is right", () => this.confirm()),
      result?.puzzle?.answer_rule?.kind === "none" && button("Use the genre's usual code", () => this.edit(({ puzzle }) => delete puzzle.answer_rule)),
      result && view.file_text && button("Puzzle file", () => this.save(), { "data-key": "file" }),
      /^https:\/\/puzz\.link\//.test(result?.url) && html("a", { href: result.url, target: "_blank", rel: "noreferrer" }, "Open in puzz.link"),
    );
  }

  showHead() {
    const { number, title, genre, page, points, role, status } = this.view.result;
    const about = [page && `page ${page}`, points != null && `${points} points`, role === "example" && role, this.history.length > 0 && "edited"];
    const [label, tone] = this.busy ? ["Solving", ""] : this.fault ? ["Faulty", "bad"] : STATUSES[status];
    fill(
      this.head,
      html("h3", {}, `${number ? `${number}. ` : ""}${title ?? genre ?? "Puzzle"}`),
      html("span", { class: "quiet" }, about.filter(Boolean).join(" · ")),
      html("span", { class: `status ${tone}` }, label),
    );
  }

  flags() {
    if (!this.draft.spot(1, 1)) return [];
    const { doubts, corrections, conflict } = this.view.result;
    return Object.entries({ doubt: doubts, corrected: corrections, conflict })
      .flatMap(([kind, marks]) => marks.filter(({ cell }) => cell).map(({ cell }) => [cell, kind]));
  }

  solution(source, index) {
    const picture = drawing(source);
    const ring = this.draft?.traits.ring ?? 0;
    const differing = this.draft?.traits.gridless ? [] : this.view.result.differing_cells;
    picture.append(...differing.map(([row, col]) => square([row - ring, col - ring], "differs")));
    const caption = this.view.solutions.length > 1 ? ["One solution", "Another"][index] : "Solution";
    return figure(caption, html("div", { class: "picture", role: "img", "aria-label": caption }, picture));
  }

  notes(hidden) {
    const { message, doubts, corrections, conflict, checks } = this.view.result;
    const uncorrected = (doubt) => !corrections.some(({ where }) => where === doubt.where);
    const checked = ({ against, agrees, printed }) =>
      agrees ? note(`Agrees with the ${against}`, "good") : note(`Differs from the ${against}${printed && !hidden ? `: ${printed}` : ""}`, "bad");
    return html(
      "div",
      { class: "notes" },
      message && note(message),
      doubts.filter(uncorrected).map(({ where, readings }) => note(`Doubtful, ${where}: ${readings.join(" or ")}?`, "warn")),
      corrections.map(({ where, read, used }) => note(`Corrected ${where}: read ${read}, used ${used}`, "warn")),
      conflict.length > 0 && note(`In conflict: ${conflict.map(({ description }) => description).join("; ")}`, "bad"),
      checks.map(checked),
    );
  }

  confirm() {
    this.edit(() => (this.settled = this.lastRead.result.doubts.map(({ cell }) => String(cell))));
  }

  save() {
    const { number, genre } = this.view.result;
    const name = [this.sheet.stem, number, genre].filter(Boolean).join("-");
    download(new Blob([this.view.file_text], { type: "application/json" }), `${name}.json`);
  }
}

function overlaps(placement, other) {
  const corners = other.mesh.flat();
  return middle(placement).every((at, axis) => corners.some((c) => c[axis] <= at) && corners.some((c) => c[axis] >= at));
}
