// How a player writes: the pens or keys under the picture, and what a tap or a key press on the picture does.
// The server lists the pens, and the places with the points at which each is tapped.

import { button, fill, html, textBox, toggle } from "./dom.js";
import { same } from "./tokens.js";

const ERASER = { label: "Erase", value: null };
// In cells.
const REACH = 0.72;
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

function nearest(places, distanceTo) {
  const measured = places.flatMap((place) => place.points.map((point) => ({ place, distance: distanceTo(point) })));
  return measured.reduce((best, each) => (each.distance < best.distance ? each : best), { distance: Infinity });
}

export class Pad {
  // `onPlace` is told when another place or pen is chosen.
  constructor(work, onPlace) {
    Object.assign(this, { work, onPlace });
    const input = (this.input = textBox({ "aria-label": "Your entry" }));
    const onsubmit = (event) => {
      event.preventDefault();
      this.write(input.value.trim().toUpperCase() || null);
      input.value = "";
    };
    this.typing = html("form", { class: "row tight", onsubmit }, input, html("button", {}, "Write"));
    this.keys = html("div", { class: "row tight" });
    this.element = html("div", { class: "pad" }, this.keys, this.typing);
  }

  get offered() {
    return this.work.view.pad;
  }

  get pen() {
    const pens = [...this.offered.pens, ERASER];
    return pens.find(({ label }) => label === this.penLabel) ?? pens[0];
  }

  get place() {
    return this.offered.places.find(({ cells }) => same(cells, this.cells));
  }

  // Those that the pen can write in.
  get places() {
    const { offered: { places, has_keys: hasKeys }, pen } = this;
    if (hasKeys) return places;
    return places.filter(({ cells }) => (pen === ERASER ? this.work.valueAt(cells) : cells.length === pen.size));
  }

  show() {
    const { work, place, offered: { pens, has_keys: hasKeys, is_typed: isTyped } } = this;
    const key = ({ label, value }) => toggle(label, Boolean(place && value) && work.valueAt(place.cells) === value, () => this.write(value));
    const pen = (each) => toggle(each.label, each === this.pen, () => {
      this.penLabel = each.label;
      this.onPlace();
    });
    const buttons = [...pens, ERASER].map(hasKeys ? key : pen);
    for (const each of [...buttons, this.input]) each.disabled = hasKeys && !place;
    fill(this.keys, buttons, button("Undo", () => work.undo(), { class: "chip", "aria-label": "Undo the last mark", disabled: !work.history.length }));
    this.typing.hidden = !isTyped;
  }

  choose(place) {
    this.cells = place?.cells;
    this.onPlace();
  }

  write(value) {
    if (this.place) this.work.write([{ cells: this.cells, value }]);
  }

  // A pen takes out its own mark.
  usePen() {
    const { value } = this.pen;
    if (!this.offered.has_keys && this.places.includes(this.place)) this.write(this.work.valueAt(this.cells) === value ? null : value);
  }

  tap(x, y) {
    const { place, distance } = nearest(this.places, (point) => Math.hypot(point[0] - x, point[1] - y));
    const isInCell = place?.points.some((point) => Math.max(Math.abs(point[0] - x), Math.abs(point[1] - y)) <= 0.5);
    this.choose((place?.cells.length === 1 ? isInCell : distance < REACH) ? place : null);
    this.usePen();
  }

  // Whether the key has a use.
  press(key) {
    const { pens, has_keys: hasKeys, is_typed: isTyped } = this.offered;
    const typed = hasKeys && pens.find(({ label }) => label === key.toUpperCase());
    if (STEPS[key]) this.choose(this.place ? this.next(STEPS[key]) : this.places[0]);
    else if (key === "Backspace" || key === "Delete") this.write(null);
    else if (key === "Enter" || key === " ") this.usePen();
    else if (isTyped && key.length === 1) {
      this.input.focus();
      this.input.value = key;
    } else if (typed) this.write(typed.value);
    else return false;
    return true;
  }

  next([right, down]) {
    const [x, y] = this.place.points[0];
    const ahead = ([toX, toY]) => {
      const [along, aside] = [(toX - x) * right + (toY - y) * down, Math.abs((toX - x) * down + (toY - y) * right)];
      return along > 0 ? along + 0.9 * aside : Infinity;
    };
    return nearest(this.places.filter((place) => place !== this.place), ahead).place ?? this.place;
  }
}
