// The form for what is not in a cell: the genre, the size, the marked rows, stars, words and so on.
// What can't be parsed is sent as it is, so that the server says what is wrong with it.

import { fill, html } from "./dom.js";
import { mobileControl } from "./mobile.js";
import { settings } from "./server.js";

const MAX_SIDE = 200;

const words = (text) => text.split(/[\s,;]+/).filter(Boolean);
const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
const number = (word) => (/^-?\d+$/.test(word) ? Number(word) : word);
const numbers = { show: (list) => list.join(", "), read: (text) => words(text).map(number) };

const FIELDS = {
  answer_rows: { label: "Marked rows", example: "None. For example: 2, 5", ...numbers },
  stars: { label: "Stars", show: String, read: number },
  words: { label: "Words", long: true, show: (list) => list.join("\n"), read: words },
  all_given: { label: "Every instance of a given letter is shown", flag: true },
  digits: { label: "Numbers to use", example: "1 to the grid's size", ...numbers },
  weights: { label: "Weights", ...numbers },
  alphabet: { label: "Alphabet", example: "What the guesses hold", show: String, read: (text) => words(text).join("") },
  repeats: { label: "A symbol may repeat", flag: true },
  guesses: {
    label: "Guesses: the symbols, then | and the black and white counts",
    long: true,
    show: (list) => list.map(({ guess, black, white }) => `${guess} | ${black} ${white}`).join("\n"),
    read: (text) => lines(text).map((line) => {
      const [guess, score = ""] = line.split("|");
      const [black = 0, white = 0] = words(score).map(number);
      return { guess: words(guess).join(" "), black, white };
    }),
  },
  codes: {
    label: "Codes, one a line: row, first column, last column",
    long: true,
    show: (list) => list.map(numbers.show).join("\n"),
    read: (text) => lines(text).map(numbers.read),
  },
  shapes: {
    label: "Shapes in # and ., with a blank line between",
    long: true,
    show: (list) => list.map((shape) => shape.join("\n")).join("\n\n"),
    read: (text) => text.split(/\n\s*\n/).map((shape) => lines(shape).map((line) => [...words(line).join("")].join(" "))),
  },
};

export class Fields {
  constructor(card) {
    this.card = card;
    this.form = html("div", { class: "fields" });
    this.element = html("details", { open: !card.draft }, html("summary", {}, "Genre, marked rows and more"), this.form);
  }

  show() {
    const { draft } = this.card;
    const genre = draft?.puzzle.genre ?? "";
    if (genre !== this.genre) {
      // Only a new genre gets new controls, so that an answer from the server doesn't disturb typing.
      this.genre = genre;
      const { gridless, rowless, fields } = draft?.traits ?? { gridless: true, fields: [] };
      const names = [...(gridless || rowless ? [] : ["answer_rows"]), ...fields];
      const sides = gridless ? [] : [this.side("rows", "Rows"), this.side("cols", "Columns")];
      const own = names.map((name) => (name === "mobile" ? mobileControl(this.card) : this.field(name)));
      this.controls = [this.genreChoice(), ...sides, ...own];
      fill(this.form, this.controls.map(({ label }) => label));
    }
    for (const { input, refresh } of this.controls) if (draft && input !== document.activeElement) refresh(draft.puzzle);
  }

  genreChoice() {
    const options = Object.entries(settings.genres).map(([value, name]) => html("option", { value, selected: value === this.genre }, name));
    const onchange = () => this.card.changeGenre(input.value);
    const input = html("select", { onchange, "data-key": "genre" }, !this.genre && html("option", { selected: true, disabled: true }, "Choose"), options);
    return { label: html("label", {}, "Genre", input), input, refresh: () => (input.value = this.genre) };
  }

  side(name, label) {
    const onchange = () => {
      const size = { ...this.card.draft.puzzle, [name]: input.valueAsNumber };
      if (input.reportValidity()) this.card.edit((draft) => draft.resize(size.rows, size.cols));
    };
    const input = html("input", { type: "number", min: 1, max: MAX_SIDE, required: true, onchange });
    return { label: html("label", { class: "narrow" }, label, input), input, refresh: (puzzle) => (input.value = puzzle[name]) };
  }

  field(name) {
    const { label, example, long, flag, show, read } = FIELDS[name];
    const onchange = () => this.card.edit(({ puzzle, traits }) => {
      puzzle[name] = flag ? input.checked : input.value.trim() ? read(input.value.trim()) : traits.needs[name];
    });
    const input = html(long ? "textarea" : "input", { type: flag && "checkbox", rows: long && 6, placeholder: example, spellcheck: "false", onchange });
    const refresh = ({ [name]: value }) => (flag ? (input.checked = value ?? true) : (input.value = value == null ? "" : show(value)));
    return { label: html("label", { class: flag ? "flag" : long && "wide" }, label, input), input, refresh };
  }
}
