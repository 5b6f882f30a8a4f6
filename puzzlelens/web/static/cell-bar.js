// The controls for the chosen cell. They reach all that a click on the board does, for fingers and keyboards.

import { button, fill, html } from "./dom.js";

const tokenOf = (text) => text.trim().replace(/\s*,\s*|\s+/g, ",") || ".";

export class CellBar {
  constructor(card) {
    this.card = card;
    this.label = html("span");
    this.input = textBox({ onkeydown: ({ key }) => key === "Escape" && this.leave() });
    this.choices = html("div", { class: "row tight" });
    this.toggles = html("div", { class: "row tight" });
    const onsubmit = (event) => {
      event.preventDefault();
      this.set(tokenOf(this.input.value));
      this.leave();
    };
    const form = html("form", { class: "row tight", onsubmit }, html("label", {}, this.label, this.input), html("button", { class: "primary" }, "Set"));
    this.element = html("div", { class: "cell-bar", hidden: true }, form, this.choices, this.toggles);
  }

  show(place) {
    const { draft } = this.card;
    const moved = String(place) !== String(this.place);
    this.place = place;
    this.element.hidden = !place;
    if (!place) return;
    const spot = draft.spot(...place);
    this.label.textContent = spot.label;
    // An answer from the server must not wipe what is being typed.
    if (moved || document.activeElement !== this.input) this.input.value = spot.value === "." ? "" : spot.value;
    const choice = (token) => toggle(token === "." ? "Empty" : token, token === spot.value, () => this.set(token));
    const example = draft.traits.example && html("span", { class: "quiet" }, `Or type, as in ${draft.traits.example}`);
    fill(this.choices, [...spot.tokens, "."].map(choice), example);
    fill(this.toggles, draft.hasCell(...place) ? this.layers(...place) : []);
  }

  type(key) {
    if (key === "Backspace" || key === "Delete") return this.set(".");
    this.input.focus();
    if (key === "Enter") this.input.select();
    else this.input.value = key;
  }

  set(token) {
    this.card.edit((draft) => draft.spot(...this.place).set(token), this.place);
  }

  leave() {
    this.card.board.element.focus({ preventScroll: true });
  }

  layers(row, col) {
    const { draft } = this.card;
    const { layers, edges, ring, rowless } = draft.traits;
    const change = (edit) => () => this.card.edit(edit);
    const listed = (label, field, item) => toggle(label, draft.lists(field, item), change((d) => d.toggleListed(field, item)));
    const edge = (side) => {
      const state = draft.edge(row, col, side);
      const label = edges === "dots" ? `Dot ${side}: ${state}` : `Border ${side}`;
      return toggle(label, state !== "none", change((d) => d.changeEdge(row, col, side)), side);
    };
    const grey = draft.token("shaded", row, col) === "#";
    const given = textBox({
      value: draft.token("givens", row, col).replace(".", ""),
      "data-key": "given",
      onchange: ({ target }) => this.card.edit((d) => d.setToken("givens", row, col, tokenOf(target.value))),
    });
    return [
      ...["right", "below"].filter((side) => draft.hasEdge(row, col, side)).map(edge),
      layers.includes("shaded") && toggle("Grey", grey, change((d) => d.setToken("shaded", row, col, grey ? "." : "#"))),
      layers.includes("answer_cells") && listed("Answer dot", "answer_cells", [row, col]),
      !rowless && listed("Marked row", "answer_rows", row + ring),
      layers.includes("givens") && html("label", {}, "Given number", given),
    ];
  }
}

function textBox(attributes) {
  return html("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}

function toggle(label, pressed, onclick, key = label) {
  return button(label, onclick, { "aria-pressed": String(pressed), "data-key": key, class: "chip" });
}
