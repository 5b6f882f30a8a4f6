// What a file offers when it was not read to the end, or has a grid that was not found.

import { genreSelect } from "./catalogue.js";
import { cornerMarker } from "./corners.js";
import { button, fill, html, note } from "./dom.js";
import { postForm } from "./server.js";

// The server's messages name the flag that would help.
const asksFor = (sheet, word) => sheet.error?.includes(word);

export class Remedies {
  constructor(sheet) {
    this.sheet = sheet;
    this.element = html("div", { class: "notes" });
    this.marker = html("div");
    this.missing = html("div");
    this.afterCards = html("div", {}, this.missing, this.marker);
  }

  show() {
    const { sheet } = this;
    const signature = JSON.stringify([sheet.isReading, sheet.error, sheet.record.toCome, sheet.cards.length, sheet.canReveal && !sheet.isActing]);
    if (signature === this.signature) return;
    this.signature = signature;
    fill(this.element, sheet.isReading ? [] : [this.unfinished(), this.options(), this.withheld()]);
    fill(this.missing, !sheet.isReading && this.gridless());
  }

  unfinished() {
    const { record, cards } = this.sheet;
    if (record.isFinished) return null;
    if (!record.toCome) {
      const told = cards.length ? `Only ${record.done} of ${record.total} puzzles were solved.` : !this.sheet.error && "The file was not read.";
      return html("div", { class: "row" }, told && note(told, "bad"), !this.options() && button("Try again", () => this.sheet.retryWith({})));
    }
    const told = note(`${/[-,]/.test(record.toCome) ? "Pages" : "Page"} ${record.toCome} could not be read, and may hold puzzles.`, "bad");
    return html("div", { class: "row" }, told, button("Read the missing pages", () => this.sheet.read()));
  }

  options() {
    const { sheet } = this;
    const { pages } = sheet.record.fields;
    const field =
      (asksFor(sheet, "password") && html("label", {}, "PDF password", html("input", { name: "password", type: "password", required: true }))) ||
      (asksFor(sheet, "--genre") && html("label", {}, "Genre", genreSelect({ name: "genre", required: true }, "Choose"))) ||
      (sheet.hasFailed && pages && html("label", {}, "Pages", html("input", { name: "pages", value: pages, placeholder: "All, or 3-5" })));
    const onsubmit = (event) => {
      event.preventDefault();
      sheet.retryWith(Object.fromEntries(new FormData(event.target)));
    };
    return field && html("form", { class: "fields", onsubmit }, field, html("button", { class: "end" }, "Try again"));
  }

  withheld() {
    const { sheet } = this;
    return sheet.canReveal && !sheet.isActing && html("div", { class: "row" }, note("It was read with solutions hidden."), button("Show the solutions", () => sheet.reveal()));
  }

  // Where some grids were found, the offer is folded away.
  gridless() {
    const { record, cards } = this.sheet;
    if (!record.isFinished || !record.fields.file || cards.some(({ state }) => !state.read.result.page)) return null;
    const page = html("input", { type: "number", min: 1, value: parseInt(record.fields.pages) || 1 });
    const acting = (label, act) => button(label, () => this.sheet.attempt(() => act(page.valueAsNumber)), { class: "end" });
    const offers = html(
      "div",
      { class: "fields" },
      (record.total > 1 || record.fields.pages) && html("label", { class: "narrow" }, "Page", page),
      acting("Mark the grid's corners", (number) => this.markCorners(number)),
      acting("Type the puzzle in", async (number) => this.sheet.addBlank(await this.picture(number), number)),
    );
    const isFound = cards.some(({ state }) => state.draft || state.read.result.transcription);
    return isFound ? html("details", {}, html("summary", {}, "A grid is missing"), offers) : offers;
  }

  post(route, page, more) {
    return postForm(route, { file: this.sheet.record.fields.file, password: this.sheet.password, page, ...more });
  }

  async picture(page) {
    return (await (await this.post("picture", page)).json()).picture;
  }

  async markCorners(page) {
    const straighten = async (marks) => {
      const content = await (await this.post("straightened", page, marks)).blob();
      fill(this.marker);
      this.sheet.openInstead(new File([content], `${this.sheet.stem}-straightened.png`, { type: content.type }));
    };
    fill(this.marker, cornerMarker(await this.picture(page), (marks) => this.sheet.attempt(() => straighten(marks))));
    this.marker.scrollIntoView({ block: "nearest" });
  }
}
