// Balance's mobile as nested lists: a rod is a list of arms, and an arm is [position, load].

import { button, fill, html } from "./dom.js";

const newRod = () => [[-1, null], [1, null]];

export function mobileControl(card) {
  const rods = html("div");
  const help = "Mobile. A position counts units from its rod's fulcrum; left is negative.";
  let shown;
  const refresh = ({ mobile }) => {
    // Typing changes only values, and rebuilding then would take the field from under the user.
    const shape = JSON.stringify(mobile, (_, value) => (Array.isArray(value) ? value : 0));
    if (shape !== shown || !rods.contains(document.activeElement)) fill(rods, rodList(card, mobile, []));
    shown = shape;
  };
  return { label: html("fieldset", { class: "mobile" }, html("legend", {}, help), rods), refresh };
}

// `path` leads from the top rod to this one, by the arms' indexes.
function rodList(card, rod, path) {
  const edit = (change) => card.edit(({ puzzle }) => change(path.reduce((at, index) => at[index][1], puzzle.mobile)));
  const arms = rod.map(([position, load], index) => {
    const key = (name) => ({ "data-key": String([...path, index, name]) });
    const number = (label, value, slot, attributes) => {
      const onchange = ({ target }) => target.reportValidity() && edit((own) => (own[index][slot] = target.value ? target.valueAsNumber : null));
      return html("label", {}, label, html("input", { type: "number", value, onchange, ...key(slot), ...attributes }));
    };
    const isRod = Array.isArray(load);
    const controls = html(
      "div",
      { class: "row tight" },
      number("Position", position, 0, { required: true }),
      !isRod && number("Weight", load, 1, { placeholder: "?" }),
      button(isRod ? "Hang a weight" : "Hang a rod", () => edit((own) => (own[index][1] = isRod ? null : newRod())), key("hang")),
      button("Remove", () => edit((own) => own.splice(index, 1)), { class: "plain" }),
    );
    return html("li", {}, controls, isRod && rodList(card, load, [...path, index]));
  });
  const add = () => edit((own) => own.push([Math.max(0, ...own.map(([position]) => position)) + 1, null]));
  return html("ul", {}, arms, html("li", {}, button("Add an arm", add, { "data-key": String([...path, "add"]) })));
}
