// One next step for a player, asked for only when it is wanted.

import { button, fill, html, note } from "./dom.js";
import { postJson } from "./server.js";

export class Hint {
  // As [place, class], in the solution's rows and columns for the step, and in the grid's for its clues.
  flags = [];

  // `resultOf` gives the puzzle with the player's entries.
  constructor(resultOf, onChange) {
    Object.assign(this, { resultOf, onChange });
    this.element = html("div", { class: "row hint", "aria-live": "polite" });
    this.reset();
  }

  reset(...said) {
    this.flags = [];
    this.asked = null;
    fill(this.element, button("Give me a hint", () => this.ask()), said);
  }

  async ask() {
    const { status, puzzle, entered, unclear } = this.resultOf();
    fill(this.element, note("Looking for a step"));
    const asked = (this.asked = postJson("hint", { status, puzzle, entered, unclear }));
    const hint = await asked.catch((error) => ({ fault: error.message }));
    if (asked !== this.asked) return;
    if (hint.fault) return this.reset(note(hint.fault, "bad"));
    fill(this.element, note(hint.message, "good"));
    this.flags = [[hint.cell, "step"], ...hint.clues.filter(({ cell }) => cell).map(({ cell }) => [cell, "reason"])];
    this.onChange();
  }

  flagsOnGrid(ring) {
    return this.flags.map(([cell, kind]) => [kind === "step" ? cell.map((part) => part - ring) : cell, kind]);
  }
}
