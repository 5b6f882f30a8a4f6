// The form for what is not at a place of the grid: the genre, its constraints and modifiers, the size, words and so on.

import { genreChoice, genreSelect } from "./catalogue.js";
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
    const signature = String([draft?.puzzle.genre, draft?.constraints, draft?.modifiers]);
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
    const { is_grid: isGrid, is_square: isSquare, constraints, modifiers } = draft.genre;
    const sides = isSquare ? [this.side("Size", ["rows", "cols"])] : [this.side("Rows", ["rows"]), this.side("Columns", ["cols"])];
    // A constraint that is nothing but a flag is ticked once, among the constraints.
    const switches = Object.values(constraints).flatMap((each) => Object.keys(each.switches));
    const own = draft.having("control").filter(([{ field }]) => !switches.includes(field)).map(([layer, control]) => control(layer, entry));
    const clear = { element: button("Take out all clues", () => entry.edit((edited) => edited.clear()), { class: "end" }), refresh() {} };
    const added = [
      ...this.ticks("Further rules", constraints, (shown) => shown.constraints, (edited, ...change) => edited.setConstraint(...change)),
      ...this.ticks("Modifiers", modifiers, (shown) => shown.modifiers, (edited, ...change) => edited.setModifier(...change)),
    ];
    return [...(isGrid ? sides : []), ...own, clear, ...added, ruleControls(entry)];
  }

  // A box with a tick for each that is offered, or nothing if none is.
  ticks(legend, offered, chosen, set) {
    const ticks = Object.entries(offered).map(([id, { name, rule }]) => tickControl({
      label: name,
      title: rule,
      get: (shown) => chosen(shown).includes(id),
      set: (holds) => this.entry.edit((edited) => set(edited, id, holds)),
    }));
    return ticks.length ? [together(html("fieldset", { class: "fields part" }, html("legend", {}, legend)), ticks)] : [];
  }

  genre() {
    const input = genreSelect({ onchange: () => input.value && this.entry.changeGenre(input.value), "data-key": "genre" }, "Choose");
    // A name such as "Killer Sudoku" stays while its rule does.
    const refresh = (draft) => {
      const { chosenGenre } = this.entry.state;
      const holds = chosenGenre && genreChoice(chosenGenre)?.constraints.every((id) => draft.constraints.includes(id));
      input.value = holds ? chosenGenre : draft?.puzzle.genre ?? "";
    };
    return { element: html("label", {}, "Genre", input), refresh };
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
