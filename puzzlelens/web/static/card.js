// Shows one entry: its crop, its reading, its solution and its code.

import { Answer } from "./answer.js";
import { Board, square } from "./board.js";
import { genreName } from "./catalogue.js";
import { CellBar } from "./cell-bar.js";
import { button, download, drawing, figure, fill, html, note, picture, redraw } from "./dom.js";
import { Entry } from "./entry.js";
import { Fields } from "./fields.js";
import { Hint } from "./hint.js";
import { STATUSES, forThePage, notesOn, placeName, titleOf } from "./messages.js";
import { ruleAdvice } from "./rule.js";

const link = (href, label) => /^https:\/\//.test(href) && html("a", { href, target: "_blank", rel: "noreferrer" }, label);

export class Card {
  constructor(state, sheet) {
    this.sheet = sheet;
    const entry = (this.entry = new Entry(state, (page, genre) => sheet.readAgain(page, genre), () => this.changed()));
    this.cellBar = new CellBar(entry);
    this.board = new Board(entry, () => this.cellBar.show(this.board), (key) => this.cellBar.type(key));
    this.fields = new Fields(entry, state.isBlank || (!state.draft && state.read.result.status !== "unsupported"));
    this.answer = new Answer(entry);
    this.hint = new Hint(() => entry.result, () => redraw(this));
    this.head = html("header");
    this.reading = figure("", this.board.element);
    this.solutions = html("div", { class: "solutions" });
    this.outcome = html("div", { class: "outcome", "aria-live": "polite" });
    this.actions = html("div", { class: "row" });
    this.crop = state.read.crop && figure("On the page", html("img", { class: "picture", src: state.read.crop, alt: "The puzzle as printed" }));
    const panels = html("div", { class: "panels" }, this.crop, this.reading, this.cellBar.element, this.solutions);
    this.element = html("article", { class: "card", tabindex: -1 }, this.head, panels, this.outcome, html("footer", {}, this.fields.element, this.actions));
    this.show();
    if (state.isPending) entry.resume();
  }

  get state() {
    return this.entry.state;
  }

  // For the index.
  get summary() {
    const { result, status, state } = this.entry;
    const genre = state.isEdited ? state.draft.puzzle.genre : state.read.result.genre;
    const own = genre === state.read.result.genre ? {} : { title: genreName(genre) };
    return { ...state.read.result, ...own, genre, status, answer: result?.answer };
  }

  changed() {
    this.element.setAttribute("aria-busy", "true");
    this.hint.reset();
    redraw(this);
    this.sheet.changed(this);
  }

  show() {
    const { draft, result, status, state } = this.entry;
    const hidden = this.sheet.isHidden();
    this.element.setAttribute("aria-busy", String(status === "solving"));
    this.showHead();
    // What was checked against stands near the puzzle, and may show at the crop's edge.
    if (this.crop) this.crop.hidden = hidden && state.read.result.checks.length > 0;
    this.reading.hidden = !draft || !(state.drawing || state.isPending);
    this.reading.firstChild.textContent = draft?.reaches([1, 1]) ? "The puzzle: click to correct" : "The puzzle: correct it below";
    if (draft) this.board.show(this.flags(result, hidden));
    else this.board.choose(null);
    this.fields.show();
    this.showActions(result);
    // While it is solved again, the old outcome stays, greyed, so that the page doesn't jump.
    if (status === "solving" && hidden === this.wasHidden) return;
    this.wasHidden = hidden;
    const solutions = hidden || !result?.solution ? [] : (state.view.solutions ?? []).map((source, index) => this.solution(source, index));
    fill(this.solutions, solutions, !draft && state.read.transcription && picture("The marks as seen", drawing(state.read.transcription)));
    fill(
      this.outcome,
      this.answer.elementFor(result, hidden),
      html("div", { class: "notes" }, this.advice(), result ? notesOn(result, hidden) : []),
      status === "solved" && ruleAdvice(this.entry),
      status === "solved" && hidden && this.hint.element,
      status === "unsupported" && result.rules && html("details", {}, html("summary", {}, "Rules"), html("p", {}, result.rules)),
    );
  }

  advice() {
    const { status, state, unread } = this.entry;
    if (status === "faulty") return note(forThePage(state.fault), "bad");
    if (status === "unconfirmed") return note("It has one solution, but the reading is in doubt. Set each doubtful clue, or confirm the reading.", "warn");
    if (status !== "unfilled") return null;
    return note(unread.length ? `Fill in what could not be read: ${unread.map(placeName).join("; ")}` : "Fill in the clues, and it will be solved.", "warn");
  }

  showHead() {
    const { page, points, role, status, ...named } = this.summary;
    const about = [page && `page ${page}`, points != null && `${points} points`, role === "example" && role, this.state.isEdited && "edited"];
    const [label, tone] = STATUSES[status];
    fill(
      this.head,
      html("h3", {}, titleOf(named)),
      html("span", { class: "quiet" }, about.filter(Boolean).join(" · ")),
      html("span", { class: `status ${tone}` }, label),
    );
  }

  showActions(result) {
    const { entry } = this;
    const { draft, status, state, unread } = entry;
    const { genre, candidates } = state.read.result;
    const likely = state.chosenGenre ? [] : genre && !draft ? [genre] : candidates;
    const isInDoubt = draft && ["unreadable", "unconfirmed"].includes(status);
    fill(
      this.actions,
      likely.map((each) => button(`Take it as ${genreName(each)}`, () => entry.changeGenre(each))),
      entry.history.length > 0 && button("Undo", () => entry.undo()),
      isInDoubt && button("The reading is right", () => entry.vouch()),
      unread.length > 0 && button("The marked places are empty", () => entry.vouch()),
      result && state.view.file_text && button("Puzzle file", () => this.save()),
      link(result?.url, "Open in puzz.link"),
      link(result?.penpa_url, "Play in Penpa+"),
    );
  }

  flags(result, hidden) {
    const { draft, state, unread } = this.entry;
    if (!draft.reaches([1, 1])) return [];
    const doubts = this.entry.stillOpen(state.read.result.doubts).filter(({ readings }) => readings.length);
    const marks = Object.entries({ doubt: doubts, corrected: result?.corrections ?? [], conflict: result?.conflict ?? [] });
    const faulty = state.fault?.match(/^cells, row (\d+), column (\d+)/)?.slice(1).map(Number);
    return [
      ...marks.flatMap(([kind, own]) => own.filter(({ cell }) => cell).map(({ cell }) => [cell, kind])),
      ...unread.map((place) => [place, "unread"]),
      ...(faulty ? [[faulty, "conflict"]] : []),
      ...(hidden ? this.hint.flagsOnGrid(draft.genre.ring) : []),
    ];
  }

  solution(source, index) {
    const { view } = this.state;
    const { ring, is_grid: isGrid } = this.entry.draft.genre;
    const drawn = drawing(source);
    if (isGrid) drawn.append(...view.result.differing_cells.map(([row, col]) => square([row - ring, col - ring], "differs")));
    return picture(view.solutions.length > 1 ? ["One solution", "Another"][index] : "Solution", drawn);
  }

  async save() {
    await this.entry.settled();
    const { result, state } = this.entry;
    if (!result) return;
    const name = [this.sheet.stem, result.number, result.genre].filter(Boolean).join("-");
    download(new Blob([state.view.file_text], { type: "application/json" }), `${name}.json`);
  }
}
