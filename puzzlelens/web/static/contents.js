// A file's index: a line for each puzzle, filters for its cards, and all the codes to copy or save.

import { copyButton } from "./answer.js";
import { genreName } from "./catalogue.js";
import { button, download, fill, html, option } from "./dom.js";
import { STATUSES, titleOf } from "./messages.js";
import { genres } from "./server.js";

// Spreadsheets take no longer a text in a formula.
const LONGEST_LITERAL = /[^]{1,250}/gu;

const inWords = (text) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `;
const GENRE_WORDS = Object.entries(genres).map(([id, { name }]) => [id, inWords(name)]);

// A variant is also filed under each genre that its name has in it, or that it was taken for a variant of.
const FILED_UNDER = {
  status: ({ status }) => [status],
  genre({ genre, title, message }) {
    const names = inWords([genreName(genre), title, message?.match(/(?:variant|rule) of ([^:;?]+)/)?.[1]].join(" / "));
    return GENRE_WORDS.filter(([id, words]) => id === genre || names.includes(words)).map(([id]) => id);
  },
};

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
    const hidden = this.sheet.isHidden();
    this.element.hidden = cards.filter(({ isStray, entry }) => !isStray || entry.status === "solved").length < 2;
    this.codeButtons.hidden = hidden;
    const summaries = cards.map((card) => card.summary);
    number(cards, summaries.map((summary) => nameOf(summary)));
    if (this.element.hidden) for (const { input } of Object.values(this.filters)) input.value = "";
    this.offer("status", summaries, (status) => STATUSES[status][0]);
    this.offer("genre", summaries, genreName);
    // A card that is being corrected stays in sight, whatever becomes of its status.
    for (const card of cards) card.isListed = this.element.hidden || (card.isListed ?? this.matches(card));
    fill(this.rows, cards.map((card, index) => {
      card.element.hidden = !card.isListed;
      return card.isListed && line(card, summaries[index], index, hidden);
    }));
  }

  offer(name, summaries, labelOf) {
    const { input } = this.filters[name];
    const chosen = input.value;
    const held = summaries.flatMap(FILED_UNDER[name]);
    const values = [...new Set([...held, chosen])].filter(Boolean).sort();
    const count = (value) => held.filter((each) => each === value).length;
    fill(input, option("", "All"), values.map((value) => option(value, `${labelOf(value)} (${count(value)})`)));
    input.value = chosen;
  }

  matches({ summary }) {
    return Object.entries(this.filters).every(([name, { input }]) => !input.value || FILED_UNDER[name](summary).includes(input.value));
  }

  filter() {
    for (const card of this.sheet.cards) card.isListed = this.matches(card);
    this.show();
  }

  async summaries() {
    await this.sheet.settled();
    return this.sheet.cards.map(({ summary, ordinal }) => ({ ...summary, ordinal }));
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

function number(cards, names) {
  cards.forEach((card, index) => {
    const count = (list) => list.filter((name) => name === names[index]).length;
    const ordinal = count(names) > 1 ? ` (${count(names.slice(0, index + 1))} of ${count(names)})` : "";
    if (ordinal === card.ordinal) return;
    card.ordinal = ordinal;
    card.showHead();
  });
}

const nameOf = (summary) => titleOf(summary) + (summary.ordinal ?? "") + (summary.role === "example" ? " (example)" : "");
const quoted = (text) => `"${String(text ?? "").replaceAll('"', '""')}"`;
// A spreadsheet would drop the zeros of 007, and reckon +-X. As a formula that is only a text, each stays as it is.
const asText = (text) => text && `=${text.match(LONGEST_LITERAL).map(quoted).join("&")}`;

function sizeOf({ puzzle, transcription }) {
  const { rows, cols } = puzzle ?? transcription ?? {};
  return rows && `${rows}x${cols}`;
}

function line(card, summary, index, hidden) {
  const [label, tone] = STATUSES[summary.status];
  const go = () => {
    card.element.scrollIntoView();
    card.element.focus({ preventScroll: true });
  };
  const cells = [
    button(nameOf({ ...summary, ordinal: card.ordinal }), go, { class: "link", "data-key": index }),
    html("span", { class: "quiet" }, [summary.page && `p. ${summary.page}`, card.ordinal && sizeOf(summary)].filter(Boolean).join(", ")),
    html("span", { class: `toned ${tone}` }, label),
    !hidden && summary.answer && html("span", { class: "listed-code" }, summary.answer),
  ];
  return html("tr", {}, cells.map((content) => html("td", {}, content)));
}
