// The editor of a mobile, as nested lists: a rod is a list of arms, and an arm is [position, load].

import { button, fill, html } from "./dom.js";

const HELP = "Mobile. A position counts units from its rod's fulcrum; left is negative.";

const newRod = () => [[-1, null], [1, null]];
const rodAt = (top, path) => path.reduce((rod, index) => rod[index][1], top);

export const mobile = {
  fit: ({ field }, { puzzle }) => (puzzle[field] ??= []),
  control({ field }, entry) {
    const rods = html("div");
    const edit = (path, change) => entry.edit(({ puzzle }) => change(rodAt(puzzle[field], path)));
    let shown;
    const refresh = ({ puzzle }) => {
      // Typing changes only values, and rebuilding then would take the field from under the user.
      const shape = JSON.stringify(puzzle[field], (_, value) => (Array.isArray(value) ? value : 0));
      if (shape !== shown || !rods.contains(document.activeElement)) fill(rods, rodList(edit, puzzle[field], []));
      shown = shape;
    };
    return { element: html("fieldset", { class: "mobile" }, html("legend", {}, HELP), rods), refresh };
  },
};

// `path` leads from the top rod to this one, by the arms' indexes.
function rodList(edit, rod, path) {
  const arms = rod.map(([position, load], index) => {
    const key = (name) => ({ "data-key": String([...path, index, name]) });
    const number = (label, value, slot, attributes) => {
      const onchange = ({ target }) => target.reportValidity() && edit(path, (own) => (own[index][slot] = target.value ? target.valueAsNumber : null));
      return html("label", {}, label, html("input", { type: "number", value, onchange, ...key(slot), ...attributes }));
    };
    const isRod = Array.isArray(load);
    const controls = html(
      "div",
      { class: "row tight" },
      number("Position", position, 0, { required: true }),
      !isRod && number("Weight", load, 1, { placeholder: "?" }),
      button(isRod ? "Hang a weight" : "Hang a rod", () => edit(path, (own) => (own[index][1] = isRod ? null : newRod())), key("hang")),
      button("Remove", () => edit(path, (own) => own.splice(index, 1)), { class: "plain", ...key("remove") }),
    );
    return html("li", {}, controls, isRod && rodList(edit, load, [...path, index]));
  });
  const add = () => edit(path, (own) => own.push([own.length ? Math.max(0, ...own.map(([position]) => position)) + 1 : -1, null]));
  return html("ul", {}, arms, html("li", {}, button("Add an arm", add, { "data-key": String([...path, "add"]) })));
}
