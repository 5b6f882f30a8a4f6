// The controls for the chosen place. They reach all that a click on the board does, for fingers and keyboards.

import { button, fill, html, textBox, toggle } from "./dom.js";
import { ruleOf } from "./rule.js";

const CORNERS = { "top left": [-0.5, -0.5], "top right": [-0.5, 0.5], "bottom left": [0.5, -0.5], "bottom right": [0.5, 0.5] };

const tokenOf = (text) => text.trim().replace(/\s*,\s*|\s+/g, ",") || ".";

export class CellBar {
  boxes = [];

  constructor(entry) {
    this.entry = entry;
    this.slots = html("div", { class: "slots" });
    this.toggles = html("div", { class: "row tight" });
    this.title = html("strong");
    this.element = html("div", { class: "cell-bar", hidden: true }, this.title, this.slots, this.toggles);
  }

  show(board) {
    const { draft } = this.entry;
    const { place, picking } = (this.board = board);
    this.element.hidden = !(place && draft);
    if (this.element.hidden) return;
    const { slots } = board;
    this.title.textContent = picking ? pickingAdvice(picking.layer) : nameOf(draft, place);
    // Only another place gets new boxes, so that an answer from the server doesn't disturb typing.
    const signature = JSON.stringify([place, draft.puzzle.genre, slots.map(({ label }) => label)]);
    if (signature !== this.signature) {
      this.signature = signature;
      this.boxes = slots.map(() => new SlotBox(this.entry, board));
      fill(this.slots, this.boxes.map(({ element }) => element));
    }
    slots.forEach((slot, index) => this.boxes[index].show(slot));
    if (picking) fill(this.toggles, button("Done", () => board.endPicking(true), { class: "primary" }), button("Cancel", () => board.endPicking(false)));
    else fill(this.toggles, draft.hasCell(place) ? [...this.clueToggles(place), ...this.codeToggles(place)] : []);
  }

  type(key) {
    this.boxes[0]?.type(key);
  }

  clueToggles(cell) {
    const { board, entry } = this;
    const { draft } = entry;
    const sides = ["right", "below"].map((side) => [...cell, side]).filter((edge) => draft.hasEdge(edge));
    const edges = draft.having("edge").flatMap(([layer, { label, isSet }]) =>
      sides.map((edge) => toggle(label(layer, draft, edge), isSet(layer, draft, edge), () => board.changeEdge(edge, layer.key), layer.key + edge[2])));
    const corners = Object.entries(CORNERS).map(([name, [down, right]]) => {
      const corner = [cell[0] + down, cell[1] + right];
      return draft.reaches(corner) && button(`Corner: ${name}`, () => board.choose(corner));
    });
    const groups = draft.having("group").flatMap(([layer, group]) => [
      button(`New ${layer.label.toLowerCase()}`, () => board.startPicking(layer, group)),
      group.at(layer, draft, cell) && button(`Remove this ${layer.label.toLowerCase()}`, () => entry.edit((edited) => group.remove(layer, edited, cell))),
    ]);
    return [...edges, ...corners, ...groups];
  }

  codeToggles(cell) {
    const { draft } = this.entry;
    const [row, col] = cell.map((part) => part + draft.genre.ring);
    const listed = (label, field, item) =>
      toggle(label, draft.lists(field, item), () => this.entry.edit((edited) => edited.toggleListed(field, item), { isClue: false }));
    const hasDots = ["dots", "cells"].includes(ruleOf(this.entry).at) || draft.puzzle.answer_cells?.length;
    return [
      listed("Marked row", "answer_rows", row),
      listed("Marked column", "answer_cols", col),
      hasDots && listed("Answer dot", "answer_cells", [row, col]),
    ];
  }
}

// One thing that can be typed at a place, with buttons for its likely values.
class SlotBox {
  constructor(entry, board) {
    Object.assign(this, { entry, place: board.place });
    const leave = () => board.element.focus({ preventScroll: true });
    const commit = () => this.set(tokenOf(this.input.value));
    const onkeydown = (event) => {
      // Typing that began on the board goes on there. To leave the box sets its value.
      if (event.key.startsWith("Arrow") && this.isFromBoard) {
        leave();
        board.key(event);
      }
      if (event.key !== "Escape") return;
      this.isDirty = false;
      leave();
      this.show(this.slot);
    };
    const onsubmit = (event) => {
      event.preventDefault();
      commit();
      leave();
    };
    const onblur = () => {
      this.isFromBoard = false;
      if (this.isDirty) commit();
    };
    this.input = textBox({ onkeydown, onblur, oninput: () => (this.isDirty = true) });
    this.label = html("span");
    this.choices = html("div", { class: "row tight" });
    const form = html("form", { class: "row tight", onsubmit }, html("label", {}, this.label, this.input), html("button", { class: "primary" }, "Set"));
    this.element = html("div", { class: "row" }, form, this.choices);
  }

  show(slot) {
    const { label, value, choices, wanted } = (this.slot = slot);
    this.label.textContent = label;
    if (!this.isDirty) this.input.value = value === "." ? "" : value;
    const chips = [...choices, { token: ".", label: "Empty" }].map((choice) => toggle(choice.label, choice.token === value, () => this.set(choice.token)));
    fill(this.choices, chips, wanted && html("span", { class: "quiet" }, `Or type ${wanted}`));
  }

  set(token) {
    this.isDirty = false;
    this.entry.edit((draft) => this.slot.set(draft, token), { place: this.place });
  }

  type(key) {
    if (key === "Backspace" || key === "Delete") return this.set(".");
    this.input.focus();
    if (key === "Enter") return this.input.select();
    this.input.value = key;
    this.isDirty = this.isFromBoard = true;
  }
}

function pickingAdvice({ label, start }) {
  return `${label}: choose its cells${start ? `, in order from the ${start}` : ""}`;
}

function nameOf(draft, [row, col]) {
  if (!draft.genre.is_grid || draft.hasCell([row, col])) return `Row ${row}, column ${col}`;
  if (draft.isCorner([row, col])) return `The corner before row ${row + 0.5} and column ${col + 0.5}`;
  const [side, number] = draft.lineAt([row, col]) ?? [];
  if (!side) return "Outside the corner";
  return `${{ top: "Above column", bottom: "Below column", left: "Left of row", right: "Right of row" }[side]} ${number}`;
}
