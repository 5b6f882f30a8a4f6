// The editors of what is stated beside the grid or in the rules.

import { button, html, textBox } from "./dom.js";
import { number, wholeNumbers, wordsOf } from "./tokens.js";

export const linesOf = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);

// `get` gives the text for a draft, and `set` is told what was typed.
export function textControl({ label, wanted, long, get, set }) {
  const input = textBox({ rows: long && 6, placeholder: wanted || null, onchange: () => set(input.value.trim()) }, long ? "textarea" : "input");
  const refresh = (draft) => input !== document.activeElement && (input.value = get(draft));
  return { element: html("label", { class: long && "wide" }, label, input), refresh };
}

export function tickControl({ label, title, get, set }) {
  const input = html("input", { type: "checkbox", "data-key": label, onchange: () => set(input.checked) });
  return { element: html("label", { class: "flag", title }, label, input), refresh: (draft) => (input.checked = get(draft)) };
}

export function together(element, controls) {
  element.append(...controls.map((control) => control.element));
  return { element, refresh: (draft) => controls.forEach((control) => control.refresh(draft)) };
}

// An editor for a field that is typed as text. An empty text leaves the field out.
export function typed({ show, read, long, help = "" }) {
  return {
    control: ({ field, label, wanted }, entry, options) => textControl({
      label: label + help,
      wanted,
      long,
      get: ({ puzzle }) => (puzzle[field] == null ? "" : show(puzzle[field])),
      set: (text) => entry.edit(({ puzzle }) => (puzzle[field] = text ? read(text) : undefined), options),
    }),
  };
}

export const count = typed({ show: String, read: number });
export const letters = typed({ show: String, read: (text) => wordsOf(text).join("") });
export const words = typed({ long: true, show: (list) => list.join("\n"), read: wordsOf });
export const cellList = typed({
  show: (cells) => cells.join(" "),
  read: (text) => [...text.matchAll(/(\d+)\D+(\d+)/g)].map(([, ...cell]) => cell.map(Number)),
});

export const numbers = typed({ show: (value) => [value].flat().join(", "), read: wholeNumbers });

const typedShapes = typed({
  long: true,
  help: ", in # and . with a blank line between",
  show: (list) => list.map((shape) => shape.join("\n")).join("\n\n"),
  read: (text) => text.split(/\n\s*\n/).map((shape) => linesOf(shape).map((line) => [...wordsOf(line).join("")].join(" "))),
});

export const shapes = {
  control(layer, entry) {
    const use = (bank) => entry.edit(({ puzzle }) => (puzzle[layer.field] = bank));
    const banks = Object.entries(layer.banks).map(([name, bank]) => button(name, () => use(bank)));
    const control = together(html("div", { class: "fields" }), [typedShapes.control(layer, entry)]);
    control.element.append(html("div", { class: "row tight end" }, banks));
    return control;
  },
};

export const flag = {
  control: ({ field, label, usual }, entry) => tickControl({
    label,
    get: ({ puzzle }) => puzzle[field] ?? usual,
    set: (holds) => entry.edit(({ puzzle }) => (puzzle[field] = holds)),
  }),
};

export const allMarked = {
  control: ({ field, choices }, entry) => together(html("div", { class: "fields" }), choices.map(({ token }) => tickControl({
    label: `Every ${token} mark is given`,
    get: ({ puzzle }) => Boolean(puzzle[field]?.includes(token)),
    set: (holds) => entry.edit(({ puzzle }) => {
      puzzle[field] = [...(puzzle[field] ?? []).filter((mark) => mark !== token), ...(holds ? [token] : [])];
    }),
  }))),
  drop: ({ field }, { puzzle }, isGone) => (puzzle[field] &&= puzzle[field].filter((mark) => !isGone(mark))),
};
