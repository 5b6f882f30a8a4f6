// What a file offers when it was not read to the end, or gave no puzzle.

import { genreSelect } from "./catalogue.js";
import { cornerMarker } from "./corners.js";
import { button, fill, html, note } from "./dom.js";
import { postForm } from "./server.js";

// The server's messages name the flag that would help.
const asksFor = (sheet, word) => sheet.error?.includes(word);

export class Remedies {
  constructor(sheet) {
    this.sheet = sheet;
    this.offers = html("div", { class: "notes" });
    this.marker = html("div");
    this.element = html("div", {}, this.offers, this.marker);
  }

  show() {
    const { sheet } = this;
    const signature = JSON.stringify([sheet.isReading, sheet.error, sheet.record.toCome, sheet.cards.length]);
    if (signature === this.signature) return;
    this.signature = signature;
    fill(this.offers, sheet.isReading ? [] : [this.unfinished(), this.options(), this.gridless()]);
  }

  unfinished() {
    const { record, cards } = this.sheet;
    if (record.isFinished) return null;
    if (!record.toCome) {
      const told = cards.length ? `Only ${record.done} of ${record.total} puzzles were solved.` : !this.sheet.error && "The file was not read.";
      return html("div", { class: "row" }, told && note(told, "bad"), !this.options() && button("Try again", () => this.sheet.restart()));
    }
    const told = note(`${/[-,]/.test(record.toCome) ? "Pages" : "Page"} ${record.toCome} could not be read, and may hold puzzles.`, "bad");
    return html("div", { class: "row" }, told, button("Read the missing pages", () => this.sheet.read()));
  }

  options() {
    const { sheet } = this;
    const field =
      (asksFor(sheet, "password") && html("label", {}, "PDF password", html("input", { name: "password", type: "password", required: true }))) ||
      (asksFor(sheet, "--genre") && html("label", {}, "Genre", genreSelect({ name: "genre", required: true }, "Choose")));
    const onsubmit = (event) => {
      event.preventDefault();
      sheet.retryWith(Object.fromEntries(new FormData(event.target)));
    };
    return field && html("form", { class: "fields", onsubmit }, field, html("button", { class: "end" }, "Try again"));
  }

  gridless() {
    const { record, cards } = this.sheet;
    const isFound = ({ state }) => state.draft || state.read.result.transcription || !state.read.result.page;
    if (!record.isFinished || !record.fields.file || cards.some(isFound)) return null;
    this.page = html("input", { type: "number", min: 1, value: parseInt(record.fields.pages) || 1 });
    return html(
      "div",
      { class: "fields" },
      record.total > 1 && html("label", { class: "narrow" }, "Page", this.page),
      button("Mark the grid's corners", () => this.sheet.attempt(() => this.markCorners()), { class: "end" }),
      !this.sheet.isCheck && button("Type the puzzle in", () => this.sheet.attempt(() => this.typeIn()), { class: "end" }),
    );
  }

  post(route, more) {
    return postForm(route, { file: this.sheet.record.fields.file, password: this.sheet.password, page: this.page.value, ...more });
  }

  async picture() {
    return (await (await this.post("picture")).json()).picture;
  }

  async typeIn() {
    this.sheet.addBlank(await this.picture(), this.page.valueAsNumber);
  }

  async markCorners() {
    const straighten = async (marks) => {
      const content = await (await this.post("straightened", marks)).blob();
      this.sheet.openInstead(new File([content], `${this.sheet.stem}-straightened.png`, { type: content.type }));
    };
    fill(this.marker, cornerMarker(await this.picture(), (marks) => this.sheet.attempt(() => straighten(marks))));
  }
}
