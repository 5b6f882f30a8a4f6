// One file: its progress, its puzzles and its downloads.

import { Card } from "./card.js";
import { button, download, fill, html } from "./dom.js";
import { makeFile, solveFile } from "./server.js";

export class Sheet {
  cards = [];
  unsupported = [];
  progress = "Waiting";
  stopper = new AbortController();

  // `fields` holds the file or url, and the options that it was added with.
  constructor(fields, isHidden, onRemove) {
    Object.assign(this, { fields, isHidden });
    this.name = fields.file?.name ?? "puzz.link";
    this.stem = this.name.replace(/\.[^.]*$/, "");
    this.summary = html("p", { class: "quiet", role: "status" });
    this.bar = html("progress", { "aria-label": `Reading ${this.name}` });
    this.downloads = html("div", { class: "row" });
    this.messages = html("div", { class: "notes", role: "alert" });
    this.list = html("div");
    this.folded = html("div");
    const remove = () => {
      this.stopper.abort();
      this.element.remove();
      onRemove(this);
    };
    const title = html("div", { class: "title" }, html("h2", {}, this.name), this.summary);
    const head = html("header", {}, title, this.downloads, button("Remove", remove, { class: "plain" }));
    this.element = html("section", { class: "sheet", "aria-busy": "true" }, head, this.bar, this.messages, this.list, this.folded);
    this.showSummary();
  }

  async load() {
    this.progress = "Reading";
    this.showSummary();
    try {
      for await (const { done, total, views, warnings } of solveFile(this.fields, this.stopper.signal)) {
        Object.assign(this.bar, { max: total, value: done });
        this.progress = `Reading, ${done} of ${total}`;
        for (const warning of warnings) this.say(warning, "warn");
        for (const view of views) this.add(view);
        this.showSummary();
      }
    } catch (error) {
      this.say(error.message, "bad");
    }
    this.progress = null;
    this.bar.remove();
    this.element.removeAttribute("aria-busy");
    this.showSummary();
  }

  add(view) {
    if (view.result.status !== "unsupported") {
      this.cards.push(new Card(view, this));
      this.list.append(this.cards.at(-1).element);
      return;
    }
    const { title, page, message } = view.result;
    if (!this.unsupported.length) {
      this.folded.append(html("details", {}, html("summary", {}, "Unsupported puzzles"), html("ul", { class: "quiet" })));
    }
    this.unsupported.push(view.result);
    const line = `${title ?? "Untitled"}${page ? `, page ${page}` : ""}${message ? `: ${message}` : ""}`;
    this.folded.querySelector("ul").append(html("li", {}, line));
  }

  // The views that the file's page gives when it is read again as this genre.
  async readAgain(page, genre) {
    const views = [];
    for await (const event of solveFile({ ...this.fields, pages: String(page), genre })) views.push(...event.views);
    return views;
  }

  show() {
    for (const card of this.cards) card.show();
  }

  showSummary() {
    const solved = this.cards.filter((card) => card.result?.status === "solved");
    const counts = { solved: solved.length, "to look at": this.cards.length - solved.length, unsupported: this.unsupported.length };
    const parts = Object.entries(counts).filter(([, count]) => count).map(([what, count]) => `${count} ${what}`);
    this.summary.textContent = [this.progress, ...parts].filter(Boolean).join(" · ");
    const ready = !this.progress && this.fields.file && solved.length;
    fill(
      this.downloads,
      ready && button("Solved PDF", () => this.save("solved-pdf", `${this.stem}-solved.pdf`), { "data-key": "pdf" }),
      ready && solved.some((card) => card.result.page) &&
        button("Labelled set", () => this.save("labelled-set", `${this.stem}-set.zip`), {
          "data-key": "set",
          title: "The file, and its solved puzzles as labels for puzzlelens regress",
        }),
    );
  }

  async save(kind, name) {
    const results = this.cards.map((card) => card.result).filter(Boolean);
    const chosen = new Set(this.cards.map((card) => card.chosenGenre).filter(Boolean));
    const genre = chosen.size === 1 ? [...chosen][0] : this.fields.genre;
    this.summary.textContent = `Making ${name}`;
    try {
      download(await makeFile(kind, { ...this.fields, genre }, results), name);
    } catch (error) {
      this.say(error.message, "bad");
    }
    this.showSummary();
  }

  say(message, tone) {
    this.messages.append(html("p", { class: `note ${tone}` }, message));
  }
}
