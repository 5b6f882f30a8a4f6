// The loop that a player stays in: the verdict, their work to write on, and hints. The drawing's unit is a cell.

import { button, drawing, fill, html, note, pointIn, redraw, svg, toggle } from "./dom.js";
import { STATUSES, forThePage } from "./messages.js";
import { Pad } from "./pad.js";

const KEY = {
  paper: "Read from your work",
  screen: "Written here",
  hint: "The hint's step",
  mistake: "A mistake",
  doubt: "Can't be read: tap it to set it",
  reason: "Where to look",
};
const NEXT_STAGE = ["Give me a hint", "Which rule?", "Show the step"];

function frame([x, y], size, kind) {
  const side = size === 1 ? 0.9 : 0.56;
  return svg("rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, class: kind });
}

export class Play {
  constructor(work) {
    this.work = work;
    this.pad = new Pad(work, () => redraw(this));
    this.verdict = html("div", { class: "verdict", "aria-live": "polite" });
    this.board = html("div", {
      class: "grid picture",
      tabindex: 0,
      role: "application",
      "aria-label": "Your work. Arrow keys choose a place. Type an entry, or press Enter to use the pen. Delete erases.",
      onclick: (event) => this.picture && this.pad.tap(...pointIn(this.picture, event)),
      onkeydown: (event) => !(event.ctrlKey || event.metaKey || event.altKey) && this.pad.press(event.key) && event.preventDefault(),
    });
    this.buttons = html("div", { class: "row tight" });
    this.told = html("div", { class: "told notes", "aria-live": "polite" });
    this.about = html("div", { class: "notes" });
    this.tools = html("div", { class: "tools" }, this.pad.element, this.buttons, this.told, this.about);
    this.element = html("div", { class: "play" }, this.verdict, this.board, this.tools);
  }

  show() {
    const { work } = this;
    const { view, fault, hint } = work;
    this.element.setAttribute("aria-busy", String(Boolean(work.isBusy)));
    if (fault) fill(this.verdict, html("div", { class: "row" }, note(forThePage(fault), "bad"), button("Try again", () => work.check(work.stage))));
    else fill(this.verdict, view ? note(view.headline, STATUSES[view.standing][1]) : note("Checking your work"));
    this.board.hidden = this.tools.hidden = !view;
    if (!view) return;
    this.draw();
    this.pad.show();
    this.showButtons();
    if (!work.isBusy || !work.stage) fill(this.told, hint?.lines.map((line) => note(line)));
    if (hint && hint !== this.lastHint) this.told.scrollIntoView({ block: "nearest" });
    this.lastHint = hint;
    const shown = new Set([...view.inks, ...view.flags.map(({ kind }) => kind)]);
    const key = Object.entries(KEY).filter(([kind]) => shown.has(kind)).map(([kind, label]) => html("li", { class: kind }, label));
    fill(
      this.about,
      key.length > 0 && html("ul", { class: "key", "aria-label": "Key" }, key),
      view.details.map((line) => note(line)),
      view.ringed.length > 0 && this.ringAdvice(view.ringed),
      work.remark && note(forThePage(work.remark), "warn"),
      html("p", { class: "quiet" }, view.pad.has_keys ? "Tap a cell, then its entry." : "Choose a pen, then tap.", " r2c3 is row 2, column 3."),
    );
  }

  ringAdvice(cells) {
    const clear = () => this.work.write(cells.map((cell) => ({ cells: [cell], value: null })));
    return html("div", { class: "row" }, note("A ringed cell has a wrong stroke on your paper, which is not drawn here."), button("I have mended that", clear));
  }

  showButtons() {
    const { work } = this;
    const { stage, hint, view, isBusy } = work;
    const apply = () => {
      this.hasApplied = true;
      work.write(hint.sets);
    };
    // One button goes through the stages, so that a thumb can stay where it is.
    const main = { class: "primary", "data-key": "hint" };
    const next = () => button(!stage && this.hasApplied ? "Next hint" : NEXT_STAGE[stage], () => work.check(stage + 1), main);
    const last = () => hint?.sets.length > 0 && button("Apply it", apply, main);
    const waiting = () => button("Looking for a step", null, { ...main, "aria-disabled": "true" });
    fill(
      this.buttons,
      view.standing !== "done" && (stage && isBusy ? waiting : (hint?.stage ?? stage) < NEXT_STAGE.length ? next : last)(),
      stage > 0 && button("Hide", () => work.check(0), { class: "chip", "aria-label": "Hide the hint" }),
      this.photo && toggle("Photo", Boolean(this.showsPhoto), () => {
        this.showsPhoto = !this.showsPhoto;
        this.show();
      }),
    );
  }

  // Only a grid's picture lines up with its drawing.
  get photo() {
    const { entry, sheet } = this.work;
    const { crop, crop_box: box, result } = entry.state.read;
    const { rows, cols } = this.work.puzzle;
    const mesh = result.placement?.mesh;
    return sheet.isCheck && crop && mesh?.length === rows + 1 && mesh[0].length === cols + 1 && { crop, box };
  }

  draw() {
    const { work: { view }, pad: { place }, photo } = this;
    const picture = (this.picture = drawing(view.drawing));
    picture.style.setProperty("--cells-across", picture.viewBox.baseVal.width);
    if (photo && this.showsPhoto) {
      const [print, read] = picture.querySelectorAll(":scope > g");
      print.replaceWith(clipped(photo, view.box));
      read.remove();
    }
    picture.append(...view.flags.map(({ at, size, kind }) => frame(at, size, kind)));
    if (place) picture.append(frame(place.points[0], place.cells.length, view.pad.has_keys ? "cursor" : "cursor by-keyboard"));
    fill(this.board, picture);
  }
}

// Cut to the figure, so that the numbers of the rows and columns stand clear of it.
function clipped({ crop, box: [x, y, width, height] }, [left, top, right, bottom]) {
  const area = { x: left - 0.1, y: top - 0.1, width: right - left + 0.2, height: bottom - top + 0.2 };
  return svg("svg", { ...area, viewBox: Object.values(area).join(" ") }, svg("image", { href: crop, x, y, width, height, preserveAspectRatio: "none" }));
}
