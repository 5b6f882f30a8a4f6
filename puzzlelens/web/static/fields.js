// The form for what is not at a place of the grid: the genre, its constraints, the size, words and so on.

import { genreSelect } from "./catalogue.js";
import { button, fill, html } from "./dom.js";
import { tickControl, together } from "./edit-fields.js";
import { ruleControls } from "./rule.js";

export class Fields {
  constructor(entry, isOpen) {
    this.entry = entry;
    this.form = html("div", { class: "fields" });
    this.element = html("details", { open: isOpen, ontoggle: () => this.show() }, html("summary", {}, "Genre, marked rows and more"), this.form);
  }

  // A booklet has a hundred of these, so each is built when it is first opened.
  show() {
    if (!this.element.open) return;
    const { draft } = this.entry;
    const signature = String([draft?.puzzle.genre, draft?.constraints]);
    if (signature !== this.signature) {
      // Only other layers get new controls, so that an answer from the server doesn't disturb typing.
      this.signature = signature;
      this.controls = [this.genre(), ...(draft ? this.ownControls(draft) : [])];
      fill(this.form, this.controls.map(({ element }) => element));
    }
    for (const { refresh } of this.controls) refresh(draft);
  }

  ownControls(draft) {
    const { entry } = this;
    const { is_grid: isGrid, is_square: isSquare, constraints } = draft.genre;
    const sides = isSquare ? [this.side("Size", ["rows", "cols"])] : [this.side("Rows", ["rows"]), this.side("Columns", ["cols"])];
    // A constraint that is nothing but a flag is ticked once, among the constraints.
    const switches = Object.values(constraints).flatMap((each) => Object.keys(each.switches));
    const own = draft.having("control").filter(([{ field }]) => !switches.includes(field)).map(([layer, control]) => control(layer, entry));
    const clear = { element: button("Take out all clues", () => entry.edit((edited) => edited.clear()), { class: "end" }), refresh() {} };
    const ticks = Object.entries(constraints).map(([id, { name }]) => tickControl({
      label: name,
      get: (shown) => shown.constraints.includes(id),
      set: (holds) => entry.edit((edited) => edited.setConstraint(id, holds)),
    }));
    const added = ticks.length ? [together(html("fieldset", { class: "fields part" }, html("legend", {}, "Further rules")), ticks)] : [];
    return [...(isGrid ? sides : []), ...own, clear, ...added, ruleControls(entry)];
  }

  genre() {
    const input = genreSelect({ onchange: () => input.value && this.entry.changeGenre(input.value), "data-key": "genre" }, "Choose");
    return { element: html("label", {}, "Genre", input), refresh: (draft) => (input.value = draft?.puzzle.genre ?? "") };
  }

  side(label, names) {
    const onchange = () => {
      const size = { ...this.entry.draft.puzzle, ...Object.fromEntries(names.map((name) => [name, input.valueAsNumber])) };
      if (input.reportValidity()) this.entry.edit((draft) => draft.resize(size.rows, size.cols), { isClue: false });
    };
    const input = html("input", { type: "number", min: 1, max: this.entry.draft.genre.largest_side, required: true, onchange });
    const refresh = ({ puzzle }) => input !== document.activeElement && (input.value = puzzle[names[0]]);
    return { element: html("label", { class: "narrow" }, label, input), refresh };
  }
}
