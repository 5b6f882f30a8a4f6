// The whole walk-through of a solved puzzle, a step at a time.

import { button, drawing, fill, html, note, picture } from "./dom.js";
import { forThePage } from "./messages.js";
import { postJson } from "./server.js";

export class Walk {
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.shown = html("div", { class: "notes", "aria-live": "polite" }, note("Working out the steps"));
    this.controls = html("div", { class: "row tight" });
    this.element = html("div", { class: "walk notes" }, this.controls, this.shown);
    this.turnTo(0);
  }

  async turnTo(index) {
    const asked = (this.asked = postJson("step", { puzzle: this.puzzle, index }));
    const step = await asked.catch((error) => ({ fault: error.message }));
    if (asked !== this.asked) return;
    if (step.fault) return fill(this.shown, html("div", { class: "row" }, note(forThePage(step.fault), "bad"), button("Try again", () => this.turnTo(index))));
    const turn = (label, to) => button(label, () => this.turnTo(to), { disabled: to < 0 || to >= step.count });
    const onchange = ({ target }) => this.turnTo(target.valueAsNumber);
    const slider = html("input", { type: "range", min: 0, max: step.count - 1, value: step.index, "aria-label": "Step", "data-key": "slider", onchange });
    fill(this.controls, turn("Back", step.index - 1), turn("Next step", step.index + 1), slider);
    fill(this.shown, picture(`Step ${step.index + 1} of ${step.count}`, drawing(step.drawing)), note(step.text));
  }
}
