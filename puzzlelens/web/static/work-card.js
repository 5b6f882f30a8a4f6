// The verdict on a player's work. The server has sent no solution, so there is none to give away.

import { square } from "./board.js";
import { button, drawing, fill, html, note, picture, svg } from "./dom.js";
import { Hint } from "./hint.js";
import { STATUSES, forThePage, titleOf } from "./messages.js";
import { genres } from "./server.js";

export class WorkCard {
  constructor(state, sheet) {
    Object.assign(this, { state, sheet });
    this.hint = new Hint(() => state.read.result, () => this.show());
    this.element = html("article", { class: "card work", tabindex: -1 });
    this.show();
  }

  get summary() {
    return this.state.read.result;
  }

  show() {
    const { result } = this.state.read;
    const { status, message, mistakes } = result;
    const isChecked = status === "solved";
    const isFinished = isChecked && message.startsWith("finished");
    const [label, tone] = !isChecked ? STATUSES[status] : mistakes.length ? ["Not right yet", "bad"] : ["Checked", "good"];
    const verdict = isChecked ? message : `Your work can't be checked. As the puzzle was read, ${forThePage(message ?? label)}`;
    fill(
      this.element,
      html("header", {}, html("h3", {}, titleOf(result)), html("span", { class: `status ${tone}` }, label)),
      html("div", { class: "verdict" }, note(verdict, tone)),
      isChecked && !isFinished && this.hint.element,
      html("div", { class: "panels" }, this.grid()),
      !isChecked && html("div", { class: "row" }, button("Correct the reading", () => this.sheet.openForCorrecting())),
    );
  }

  // The player's own photo where there is one, with the grid's cells as its unit.
  grid() {
    const { result, crop, crop_box: box, drawing: drawn } = this.state.read;
    if (!crop && !drawn) return null;
    const [x, y, width, height] = box ?? [];
    const shown = crop ? svg("svg", { viewBox: box.join(" ") }, svg("image", { href: crop, x, y, width, height, preserveAspectRatio: "none" })) : drawing(drawn);
    const { ring = 0, is_grid: isGrid } = genres[result.genre] ?? {};
    const onGrid = (cells, kind) => cells.map((cell) => [cell.map((part) => part - ring), kind]);
    const flags = [...onGrid(result.mistakes, "mistake"), ...onGrid(result.unclear, "doubt"), ...this.hint.flagsOnGrid(ring)];
    if (isGrid) shown.append(...flags.map(([cell, kind]) => square(cell, kind)));
    return picture("Your work", shown);
  }
}
