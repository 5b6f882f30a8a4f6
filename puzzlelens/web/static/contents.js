// A file's index: a line for each puzzle, filters for its cards, and all the codes to copy or save.

import { copyButton } from "./answer.js";
import { genreName } from "./catalogue.js";
import { button, download, fill, html, option } from "./dom.js";
import { STATUSES, titleOf } from "./messages.js";

// Spreadsheets take no longer a text in a formula.
const LONGEST_LITERAL = /[^]{1,250}/gu;

export class Contents {
  constructor(sheet) {
    this.sheet = sheet;
    const filter = (label) => {
      const input = html("select", { onchange: () => this.filter() });
      return { input, element: html("label", {}, label, input) };
    };
    this.filters = { status: filter("Show status"), genre: filter("Show genre") };
    this.rows = html("tbody");
    this.codeButtons = html("div", { class: "row end" }, copyButton("Copy all codes", () => this.asText()), button("Save codes as CSV", () => this.save()));
    const controls = html("div", { class: "fields" }, Object.values(this.filters).map(({ element }) => element), this.codeButtons);
    const table = html("div", { class: "scrolled" }, html("table", { "aria-label": "Index" }, this.rows));
    this.element = html("nav", { class: "contents", hidden: true }, controls, html("details", { open: true }, html("summary", {}, "Index"), table));
  }

  show() {
    const { cards } = this.sheet;
    const hidden = this.sheet.isHidden() || this.sheet.isCheck;
    this.element.hidden = cards.length < 2;
    this.codeButtons.hidden = hidden;
    const summaries = cards.map((card) => card.summary);
    this.offer("status", summaries, (status) => STATUSES[status][0]);
    this.offer("genre", summaries, genreName);
    // A card that is being corrected stays in sight, whatever becomes of its status.
    for (const card of cards) card.isListed ??= this.matches(card);
    fill(this.rows, cards.map((card, index) => {
      card.element.hidden = !card.isListed;
      return card.isListed && line(card, summaries[index], index, hidden);
    }));
  }

  offer(name, summaries, inWords) {
    const { input } = this.filters[name];
    const chosen = input.value;
    const values = [...new Set([...summaries.map((summary) => summary[name]), chosen])].filter(Boolean).sort();
    const count = (value) => summaries.filter((summary) => summary[name] === value).length;
    fill(input, option("", "All"), values.map((value) => option(value, `${inWords(value)} (${count(value)})`)));
    input.value = chosen;
  }

  matches({ summary }) {
    return Object.entries(this.filters).every(([name, { input }]) => !input.value || input.value === summary[name]);
  }

  filter() {
    for (const card of this.sheet.cards) card.isListed = this.matches(card);
    this.show();
  }

  async summaries() {
    await this.sheet.settled();
    return this.sheet.cards.map((card) => card.summary);
  }

  async asText() {
    const coded = (await this.summaries()).filter(({ answer }) => answer);
    return coded.map((summary) => `${nameOf(summary)}: ${summary.answer}\n`).join("");
  }

  async save() {
    const rows = (await this.summaries()).map(({ page, number, title, role, genre, status, answer }) =>
      [page, asText(number), asText(title), role, genre, status, asText(answer)]);
    const lines = [["page", "number", "title", "role", "genre", "status", "code"], ...rows].map((row) => `${row.map(quoted).join()}\r\n`);
    download(new Blob(["\ufeff", ...lines], { type: "text/csv" }), `${this.sheet.stem}-codes.csv`);
  }
}

const nameOf = (summary) => titleOf(summary) + (summary.role === "example" ? " (example)" : "");
const quoted = (text) => `"${String(text ?? "").replaceAll('"', '""')}"`;
// A spreadsheet would drop the zeros of 007, and reckon +-X. As a formula that is only a text, each stays as it is.
const asText = (text) => text && `=${text.match(LONGEST_LITERAL).map(quoted).join("&")}`;

function line(card, summary, index, hidden) {
  const [label, tone] = STATUSES[summary.status];
  const go = () => {
    card.element.scrollIntoView();
    card.element.focus({ preventScroll: true });
  };
  const cells = [
    button(nameOf(summary), go, { class: "link", "data-key": index }),
    summary.page && html("span", { class: "quiet" }, `p. ${summary.page}`),
    html("span", { class: `toned ${tone}` }, label),
    !hidden && summary.answer && html("span", { class: "listed-code" }, summary.answer),
  ];
  return html("tr", {}, cells.map((content) => html("td", {}, content)));
}
