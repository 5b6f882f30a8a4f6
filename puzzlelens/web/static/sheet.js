// One file: its progress, its puzzles and its downloads.

import { Card } from "./card.js";
import { genreName } from "./catalogue.js";
import { Contents } from "./contents.js";
import { button, download, fill, html, note, redraw } from "./dom.js";
import { stateOf } from "./entry.js";
import { forThePage, titleOf } from "./messages.js";
import { Remedies } from "./remedies.js";
import { pageEvents, postForm } from "./server.js";
import { forget, keep } from "./store.js";
import { WorkCard } from "./work-card.js";

const BLANK_RESULT = { status: "unreadable", doubts: [], corrections: [], conflict: [], checks: [], mistakes: [], candidates: [] };

// One file at a time, since a browser opens few connections and corrections need one too.
let queue = Promise.resolve();

export class Sheet {
  cards = [];

  // `record` is what is stored: { id, fields, isCheck, warnings, isFinished, done, total, toCome }.
  // Its `fields` hold the file or url, and the options but for the password. `desk` holds all the sheets.
  constructor(record, password, desk) {
    Object.assign(this, { record, password, desk, isCheck: record.isCheck, isHidden: desk.isHidden });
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
    this.element = html("section", { class: "sheet" }, head, this.bar, this.messages, this.remedies.element, this.contents.element, this.list);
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
    if (this.hasFailed) forget(record.id).catch(() => {});
    else this.store();
    redraw(this);
  }

  events(options) {
    const fields = { ...this.record.fields, password: this.password, ...options };
    return pageEvents(this.isCheck ? "check" : "solve", fields, this.stopper?.signal);
  }

  // The views that the file's page gives when it is read again as this genre.
  async readAgain(page, genre) {
    const views = [];
    for await (const event of this.events({ pages: String(page), genre })) views.push(...event.views);
    return views;
  }

  restart() {
    for (const card of this.cards.splice(0)) card.element.remove();
    this.record.warnings = [];
    forget(this.record.id).catch(() => {});
    this.read();
  }

  retryWith({ password = this.password, ...options }) {
    this.password = password;
    Object.assign(this.record.fields, options);
    if (this.failedAct) this.attempt(this.failedAct);
    else this.read();
  }

  add(state) {
    const card = new (this.isCheck ? WorkCard : Card)(state, this);
    this.cards.push(card);
    this.list.append(card.element);
    return card;
  }

  addBlank(crop, page) {
    const result = { ...BLANK_RESULT, page, file: this.record.fields.file?.name };
    this.changed(this.add({ ...stateOf({ result, crop }), isBlank: true }));
  }

  openInstead(file) {
    this.desk.open({ ...this.record.fields, file, pages: "" }, { isCheck: this.isCheck });
  }

  openForCorrecting() {
    this.desk.hideSolutions();
    this.desk.open(this.record.fields, { password: this.password });
    this.remove();
  }

  changed(card) {
    this.store([this.record.id, this.cards.indexOf(card)], card.state);
    redraw(this);
  }

  store(key = [this.record.id], value = this.record) {
    if (this.isRemoved) return;
    keep(key, value).catch(() => {
      this.isUnkept = true;
      redraw(this);
    });
  }

  remove() {
    this.isRemoved = true;
    this.stopper?.abort();
    this.element.remove();
    this.desk.sheets.delete(this);
    forget(this.record.id).catch(() => {});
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
    const solved = isReading || this.isCheck || this.isHidden() ? [] : this.cards.filter(({ summary }) => ["solved", "solving"].includes(summary.status));
    fill(
      this.downloads,
      solved.length > 0 && button("Solved PDF", () => this.attempt(() => this.save("solved-pdf", `${this.stem}-solved.pdf`))),
      solved.some(({ summary }) => summary.page) &&
        button("Labelled set", () => this.attempt(() => this.save("labelled-set", `${this.stem}-set.zip`)), {
          title: "The file, and its solved puzzles as labels for puzzlelens regress",
        }),
    );
  }

  inWords() {
    const { done, total, fields: { genre, pages, instructions } } = this.record;
    const count = (status) => this.cards.filter(({ summary }) => summary.status === status).length;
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

  async save(route, name) {
    await this.settled();
    const entries = this.cards.map(({ entry }) => entry).filter(({ result }) => result);
    const results = new Blob([JSON.stringify(entries.map(({ result }) => result))]);
    const hints = JSON.stringify(entries.map(({ state }) => state.chosenGenre ?? null));
    const { file, genre } = this.record.fields;
    download(await (await postForm(route, { file, genre, password: this.password, results, hints })).blob(), name);
    const left = this.cards.filter(({ entry }) => !entry.result).map(({ summary }) => titleOf(summary));
    if (left.length) this.remark = `Left out of ${name}, as faulty or not filled in: ${left.join(", ")}`;
  }
}
