// One file: its progress, its puzzles and its downloads.

import { Card } from "./card.js";
import { genreName } from "./catalogue.js";
import { Contents } from "./contents.js";
import { button, fill, html, note, redraw } from "./dom.js";
import { downloadButtons } from "./downloads.js";
import { stateOf } from "./entry.js";
import { forThePage } from "./messages.js";
import { Remedies } from "./remedies.js";
import { pageEvents, postForm, postJson } from "./server.js";
import { forget, keep, tellOtherTabs } from "./store.js";
import { WorkCard } from "./work-card.js";

const BLANK_RESULT = { status: "unreadable", doubts: [], corrections: [], conflict: [], checks: [], mistakes: [], candidates: [] };

// One file at a time, since a browser opens few connections and corrections need one too.
let queue = Promise.resolve();

export class Sheet {
  cards = [];

  // `record` is what is stored: { id, fields, isCheck, warnings, isFinished, done, total, toCome }.
  // Its `fields` hold the file or url, and the options but for the password. `desk` holds all the sheets.
  constructor(record, password, desk) {
    Object.assign(this, { record, password, desk, isCheck: record.isCheck });
    const { file, url } = record.fields;
    this.name = file?.name ?? (url ? "Link" : "Typed puzzle");
    this.stem = file ? file.name.replace(/\.[^.]*$/, "") : "puzzle";
    this.summary = html("p", { class: "quiet", role: "status" });
    this.bar = html("progress", { "aria-label": `Reading ${this.name}` });
    this.downloads = html("div", { class: "row" });
    this.messages = html("div", { class: "notes", role: "alert" });
    this.remedies = new Remedies(this);
    this.contents = new Contents(this);
    this.list = html("div");
    const title = html("div", { class: "title" }, html("h2", {}, this.name), this.summary);
    const head = html("header", {}, title, this.downloads, button("Remove", () => this.remove(), { class: "plain" }));
    const { remedies, contents } = this;
    this.element = html("section", { class: "sheet", tabindex: -1 }, head, this.bar, this.messages, remedies.element, contents.element, this.list, remedies.afterCards);
  }

  // The server sends a solution only to a "solver".
  get audience() {
    return this.isCheck ? "player" : this.desk.isHidden() ? "hidden" : "solver";
  }

  get canReveal() {
    return this.audience === "solver" && this.cards.some(({ state }) => state.read.is_withheld || (state.view.is_withheld && state.isEdited));
  }

  isHidden() {
    return this.audience !== "solver" || this.canReveal;
  }

  get hasFailed() {
    return Boolean(this.error) && !this.cards.length && !this.record.isFinished && !this.record.toCome;
  }

  // Reads the pages that are still missing.
  read() {
    this.error = this.failedAct = null;
    this.isReading = true;
    this.stopper = new AbortController();
    this.store();
    this.show();
    queue = queue.then(() => this.load());
  }

  async load() {
    const { record } = this;
    try {
      for await (const { done, total, to_come: toCome, views, warnings } of this.events({ pages: record.toCome || record.fields.pages })) {
        Object.assign(record, { done, total, toCome, warnings: [...record.warnings, ...warnings] });
        for (const view of views) this.changed(this.add(stateOf(view)));
        this.store();
        redraw(this);
      }
      record.isFinished = true;
    } catch (error) {
      this.error = error.message;
    }
    this.isReading = false;
    if (this.hasFailed) forget([record.id]).catch(() => {});
    else this.store();
    this.showAll();
  }

  events(options) {
    const fields = { ...this.record.fields, password: this.password, ...options };
    return pageEvents(this.isCheck ? "check" : `solve?audience=${this.audience}`, fields, this.stopper?.signal);
  }

  async views(options) {
    const views = [];
    for await (const event of this.events(options)) views.push(...event.views);
    return views;
  }

  // The views that the file's page gives when it is read again as this genre.
  async readAgain(page, genre) {
    return (await this.views({ pages: String(page), genre })).map((view) => ({ ...view, readAs: genre }));
  }

  solve(puzzle) {
    return postJson(`puzzle?audience=${this.audience}`, puzzle);
  }

  async readPaper(result) {
    const results = new Blob([JSON.stringify([result])]);
    return (await postForm("paper", { file: this.record.fields.file, password: this.password, results })).json();
  }

  // Reads the file again, for the solutions that the server kept back. The corrections stay.
  reveal() {
    return this.attempt(async () => {
      await queue;
      let whole;
      for (const { entry } of this.cards) {
        const { read, view } = entry.state;
        if (read.is_withheld) {
          const views = await (read.readAs ? this.readAgain(read.result.page, read.readAs) : (whole ??= this.views()));
          entry.reveal(views.find(({ id }) => id === read.id));
        } else if (view.is_withheld) entry.reveal();
      }
      await this.settled();
      this.showAll();
    });
  }

  // For a file that was not read at all, the options for the next file count too, since that is where a wrong one was given.
  retryWith(changes) {
    const { password = this.password, ...options } = { ...changes, ...(this.hasFailed && this.desk.takeOptions()) };
    this.password = password;
    Object.assign(this.record.fields, options);
    if (this.failedAct) return this.attempt(this.failedAct);
    if (!this.record.toCome) {
      for (const card of [...this.cards]) this.removeCard(card);
      this.record.warnings = [];
    }
    this.read();
  }

  add(stored, key = Math.max(-1, ...this.cards.map((card) => card.key)) + 1) {
    const card = new (this.isCheck ? WorkCard : Card)(stored, this, key);
    card.start();
    this.cards.push(card);
    this.list.append(card.element);
    if (this.cards.length === 2) redraw(this.cards[0]);
    return card;
  }

  addBlank(crop, page) {
    const result = { ...BLANK_RESULT, page, file: this.record.fields.file?.name };
    const card = this.add({ ...stateOf({ result, crop, spoilers: [] }), isBlank: true });
    this.changed(card);
    if (page) card.element.scrollIntoView();
  }

  openInstead(file) {
    this.desk.open({ ...this.record.fields, file, pages: "" }, { isCheck: this.isCheck });
  }

  changed(card) {
    if (this.cards.includes(card)) this.store([this.record.id, card.key], card.stored);
    redraw(this);
  }

  store(key = [this.record.id], value = this.record) {
    if (this.isRemoved) return;
    tellOtherTabs(key, value);
    keep(key, value).catch(() => {
      this.isUnkept = true;
      redraw(this);
    });
  }

  // Takes over what another tab has done to the file, or to its puzzle of this key. No value means a removal.
  adopt(key, value) {
    const card = this.cards.find((each) => each.key === key);
    if (key === undefined) value ? Object.assign(this.record, value) : this.discard();
    else if (card) value ? card.adopt(value) : this.discardCard(card);
    else if (value) this.add(value, key);
    redraw(this);
  }

  remove() {
    tellOtherTabs([this.record.id]);
    this.discard();
  }

  discard() {
    this.isRemoved = true;
    this.stopper?.abort();
    this.element.remove();
    this.desk.sheets.delete(this);
    forget([this.record.id]).catch(() => {});
  }

  removeCard(card) {
    tellOtherTabs([this.record.id, card.key]);
    this.discardCard(card);
  }

  discardCard(card) {
    this.cards.splice(this.cards.indexOf(card), 1);
    card.element.remove();
    forget([this.record.id, card.key]).catch(() => {});
    this.showAll();
  }

  // A browser keeps the focused control in its place, and so would scroll back to an older file as this one grows.
  bringIntoView() {
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView();
  }

  showAll() {
    for (const shown of [...this.cards, this]) redraw(shown);
  }

  async settled() {
    while (this.cards.some(({ state }) => state.isPending)) await Promise.all(this.cards.map(({ entry }) => entry.settled()));
  }

  show() {
    const { record, isReading } = this;
    this.element.setAttribute("aria-busy", String(Boolean(isReading || this.isActing)));
    this.bar.hidden = !(isReading || this.isActing);
    if (isReading && record.total) Object.assign(this.bar, { max: record.total, value: record.done });
    else this.bar.removeAttribute("value");
    this.summary.textContent = this.inWords().filter(Boolean).join(" · ");
    fill(
      this.messages,
      [...record.warnings, this.remark].filter(Boolean).map((warning) => note(forThePage(warning), "warn")),
      this.isUnkept && note("The browser can't store this file, so a reload will lose it.", "warn"),
      this.error && note(forThePage(this.error), "bad"),
    );
    this.remedies.show();
    this.contents.show();
    fill(this.downloads, downloadButtons(this));
  }

  inWords() {
    const { done, total, fields: { genre, pages, instructions } } = this.record;
    const count = (status) => this.cards.filter(({ entry }) => entry.status === status).length;
    const [solved, unsupported] = [count("solved"), count("unsupported")];
    const counts = { [this.isCheck ? "checked" : "solved"]: solved, "to look at": this.cards.length - solved - unsupported, unsupported };
    return [
      this.isReading && (total ? `Reading, ${done} of ${total}` : "Reading"),
      ...Object.entries(counts).map(([what, number]) => number && `${number} ${what}`),
      genre && `read as ${genreName(genre)}`,
      pages && `pages ${pages}`,
      instructions && `instructions from ${instructions.name}`,
    ];
  }

  // Does what a button asks, in place of whatever was said of the last such thing.
  async attempt(act) {
    this.error = this.failedAct = this.remark = null;
    this.isActing = true;
    redraw(this);
    await act().catch((error) => Object.assign(this, { error: error.message, failedAct: act }));
    this.isActing = false;
    redraw(this);
  }
}
