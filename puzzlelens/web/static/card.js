// Shows one entry: its crop, its reading, its solution and its code. With solutions hidden, it can be played.

import { Answer } from "./answer.js";
import { Board, square } from "./board.js";
import { genreName } from "./catalogue.js";
import { CellBar } from "./cell-bar.js";
import { button, download, drawing, figure, fill, html, note, picture, redraw } from "./dom.js";
import { Entry } from "./entry.js";
import { Fields } from "./fields.js";
import { STATUSES, forThePage, notesOn, placeName, titleOf } from "./messages.js";
import { Play } from "./play.js";
import { ruleAdvice } from "./rule.js";
import { same } from "./tokens.js";
import { Walk } from "./walk.js";
import { Work } from "./work.js";

const link = (href, label) => /^https:\/\//.test(href) && html("a", { href, target: "_blank", rel: "noreferrer" }, label);

export class Card {
  // Tells it from others of its name: " (2 of 6)".
  ordinal = "";

  // `stored` is the entry's state, with the player's `work` and a `revision` that grows with each change by a person.
  constructor(stored, sheet, key) {
    const { work: kept, revision = 0, ...state } = stored;
    Object.assign(this, { sheet, key, revision, isPlaying: kept?.written.length > 0 });
    const entry = (this.entry = new Entry(state, sheet, () => this.changed()));
    this.work = new Work(kept, entry, sheet, () => this.changed());
    this.revised = [state, this.work.kept.written];
    this.play = new Play(this.work);
    this.cellBar = new CellBar(entry);
    this.board = new Board(entry, () => this.cellBar.show(this.board), (typed) => this.cellBar.type(typed));
    this.fields = new Fields(entry, state.isBlank || (!state.draft && state.read.result.status !== "unsupported"));
    this.answer = new Answer(entry);
    this.head = html("header");
    this.title = html("h3");
    this.crop = figure("On the page", null);
    this.reading = figure("", this.board.element);
    this.solutions = html("div", { class: "solutions" });
    this.outcome = html("div", { class: "outcome", "aria-live": "polite" });
    this.actions = html("div", { class: "row" });
    this.panels = html("div", { class: "panels" }, this.crop, this.reading, this.cellBar.element, this.solutions);
    this.footer = html("footer", {}, this.fields.element, this.actions);
    this.element = html("article", { class: "card", tabindex: -1 });
  }

  arrange() {
    this.element.append(this.head, this.panels, this.outcome, this.play.element, this.footer);
  }

  start() {
    this.arrange();
    this.show();
    if (this.state.isPending || this.state.isUnsent) this.entry.retry();
  }

  get stored() {
    const now = [this.state, this.work.kept.written];
    if (now.some((part, index) => part !== this.revised[index])) this.revision = Math.max(Date.now(), this.revision + 1);
    this.revised = now;
    return { ...this.state, work: this.work.kept, revision: this.revision };
  }

  // Goes on from what another tab has done, if that is newer.
  adopt({ work, revision, ...state }) {
    if (revision <= this.revision) return;
    Object.assign(this, { revision, revised: [state, work.written] });
    if (!same(state.draft, this.state.draft)) this.entry.history.push(this.state);
    this.entry.state = state;
    this.work.adopt(work);
    this.entry.resume();
  }

  // Whether it may be a printed solution, and solutions are hidden.
  get isVeiled() {
    return this.spoils("figure");
  }

  spoils(part) {
    return this.sheet.isHidden() && Boolean(this.state.read.spoilers?.includes(part));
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
    redraw(this);
    this.sheet.changed(this);
  }

  show() {
    const { draft, result, status, state } = this.entry;
    const { isVeiled } = this;
    const hidden = this.sheet.isHidden();
    this.showPlay(hidden && this.isPlaying && !isVeiled);
    this.element.setAttribute("aria-busy", String(status === "solving" || Boolean(this.work.isBusy)));
    this.showHead();
    // While it is solved again, the old outcome stays, greyed, so that the page doesn't jump.
    if (status !== "solving" || hidden !== this.wasHidden) this.showOutcome(result, hidden);
    this.wasHidden = hidden;
    this.showCrop(!this.spoils("crop") && state.read.crop);
    this.reading.hidden = isVeiled || !draft || !(state.drawing || state.isPending);
    this.reading.firstChild.textContent = draft?.reaches([1, 1]) ? "The puzzle: click to correct" : "The puzzle: correct it below";
    if (draft && !isVeiled) this.board.show(this.flags(result));
    else this.board.clear();
    this.fields.element.hidden = isVeiled;
    this.fields.show();
    const remove = this.sheet.cards.length > 1 && button("Remove this puzzle", () => this.sheet.removeCard(this), { class: "plain" });
    fill(this.actions, isVeiled ? [] : [...this.offers(), ...this.corrections(result)], remove);
  }

  showCrop(source) {
    this.crop.hidden = !source;
    this.crop.classList.toggle("wide", Boolean(this.state.read.is_crop_wide));
    if (source === this.cropSource) return;
    this.cropSource = source;
    fill(this.crop, this.crop.firstChild, source && html("img", { class: "picture", src: source, alt: "The puzzle as printed" }));
  }

  showPlay(isWanted) {
    const { status } = this.entry;
    if (isWanted && status === "solved") this.work.follow();
    this.play.element.hidden = !(isWanted && (status === "solved" || (status === "solving" && !this.play.element.hidden)));
    if (!this.play.element.hidden) this.play.show();
  }

  showOutcome(result, hidden) {
    const { draft, state } = this.entry;
    if (this.isVeiled) {
      fill(this.solutions);
      return fill(this.outcome, note("It was not solved, and may be or stand by a printed solution. So it is not shown while solutions are hidden."));
    }
    const solutions = hidden || !result?.solution ? [] : (state.view.solutions ?? []).map((source, index) => this.solution(source, index));
    fill(this.solutions, solutions, !draft && state.read.transcription && picture("The marks as seen", drawing(state.read.transcription)));
    fill(this.outcome, this.outcomeParts(result, hidden));
  }

  outcomeParts(result, hidden) {
    const { status } = this.entry;
    if (hidden || !same(this.walk?.puzzle, result?.puzzle)) this.walk = null;
    return [
      this.answer.elementFor(result, hidden),
      html("div", { class: "notes" }, this.advice(), result ? notesOn(result, hidden) : []),
      status === "solved" && ruleAdvice(this.entry),
      status === "unsupported" && result.rules && html("details", {}, html("summary", {}, "Rules"), html("p", {}, result.rules)),
      this.walk?.element,
    ];
  }

  advice() {
    const { status, state, unread, draft } = this.entry;
    const about = {
      faulty: () => note(forThePage(state.fault), "bad"),
      unsent: () => html("div", { class: "row" }, note(`Your correction is kept. ${state.fault}`, "warn"), button("Try again", () => this.entry.retry())),
      unconfirmed: () => note("It has one solution, but the reading is in doubt. Set each doubtful clue, or confirm the reading.", "warn"),
      unfilled: () => note(unread.length ? `Fill in what could not be read: ${unread.map(placeName).join("; ")}` : "Fill in the clues, and it will be solved.", "warn"),
    };
    const lacking = (draft?.having("group") ?? []).filter(([layer, { at }]) => !draft.cells().some((cell) => at(layer, draft, cell)));
    const adding = status !== "solved" || state.chosenGenre ? lacking.map(([{ label }]) => label.toLowerCase()) : [];
    return [about[status]?.(), ...adding.map((name) => note(`To add the first ${name}, click its first cell, then “New ${name}”.`))];
  }

  showHead() {
    const { page, points, role, status, ...named } = this.summary;
    this.title.textContent = titleOf(named) + this.ordinal;
    const about = [page && `page ${page}`, points != null && `${points} points`, role === "example" && role, this.state.isEdited && "edited"];
    const [label, tone] = STATUSES[status];
    fill(
      this.head,
      this.title,
      html("span", { class: "quiet" }, about.filter(Boolean).join(" · ")),
      html("span", { class: `status ${tone}` }, label),
    );
  }

  genreButtons() {
    const { draft, state } = this.entry;
    const { genre, candidates } = state.read.result;
    const likely = state.chosenGenre ? [] : genre && !draft ? [genre] : candidates;
    return likely.map((each) => button(`Take it as ${genreName(each)}`, () => this.entry.changeGenre(each)));
  }

  offers() {
    const isSolved = this.entry.status === "solved";
    const hidden = this.sheet.isHidden();
    const begin = (changes) => {
      Object.assign(this, changes);
      this.show();
      (this.walk ?? this.play).element.scrollIntoView();
    };
    return [
      ...this.genreButtons(),
      isSolved && hidden && !this.isPlaying && button("Play it, with hints", () => begin({ isPlaying: true })),
      isSolved && !hidden && !this.walk && button("Walk me through it", () => begin({ walk: new Walk(this.entry.result.puzzle) })),
    ];
  }

  corrections(result) {
    const { entry } = this;
    const { draft, status, state, unread } = entry;
    const isInDoubt = draft && ["unreadable", "unconfirmed"].includes(status);
    return [
      entry.history.length > 0 && button("Undo", () => entry.undo()),
      isInDoubt && button("The reading is right", () => entry.vouch()),
      unread.length > 0 && button("The marked places are empty", () => entry.vouch()),
      result && state.view.file_text && button("Puzzle file", () => this.save()),
      link(result?.url, "Open in puzz.link"),
      link(result?.penpa_url, "Play in Penpa+"),
    ];
  }

  flags(result) {
    const { draft, state, unread } = this.entry;
    if (!draft.reaches([1, 1])) return [];
    const doubts = this.entry.stillOpen(state.read.result.doubts).filter(({ readings }) => readings.length);
    const marks = Object.entries({ doubt: doubts, corrected: result?.corrections ?? [], conflict: result?.conflict ?? [] });
    const faulty = state.fault?.match(/^cells, row (\d+), column (\d+)/)?.slice(1).map(Number);
    return [
      ...marks.flatMap(([kind, own]) => own.filter(({ cell }) => cell).map(({ cell }) => [cell, kind])),
      ...unread.map((place) => [place, "unread"]),
      ...(faulty ? [[faulty, "conflict"]] : []),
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
