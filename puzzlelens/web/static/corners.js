// For a picture in which no grid was found: the user marks the grid's corners, and it is straightened.

import { button, fill, html, note } from "./dom.js";

// Of the picture, for one press of an arrow key.
const KEY_STEP = 0.005;
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

const within = (fraction) => Math.min(Math.max(fraction, 0), 1);

// `onMarked` is given { corners, rows, cols }.
export function cornerMarker(source, onMarked) {
  const corners = [];
  const pins = html("div");
  const advice = html("div", { "aria-live": "polite" });
  const side = () => html("input", { type: "number", min: 1, max: 200 });
  const [rows, cols] = [side(), side()];
  const submit = html("button", { class: "primary end" }, "Read this grid");

  const show = () => {
    fill(pins, corners.map((corner, index) => {
      const onkeydown = (event) => {
        if (!STEPS[event.key]) return;
        event.preventDefault();
        corners[index] = corner.map((part, axis) => within(part + STEPS[event.key][axis] * KEY_STEP));
        show();
      };
      const pin = html("span", { class: "pin", tabindex: 0, role: "img", "aria-label": `Corner ${index + 1}; arrow keys move it`, "data-key": index, onkeydown });
      Object.assign(pin.style, { left: `${corner[0] * 100}%`, top: `${corner[1] * 100}%` });
      return pin;
    }));
    submit.disabled = corners.length < 4;
    fill(advice, note(submit.disabled ? `Click the grid's corners: ${4 - corners.length} to go.` : "A further click moves the nearest corner."));
  };
  const onclick = ({ clientX, clientY }) => {
    const { left, top, width, height } = image.getBoundingClientRect();
    const point = [(clientX - left) / width, (clientY - top) / height].map(within);
    const distances = corners.map(([x, y]) => Math.hypot(x - point[0], y - point[1]));
    corners[corners.length < 4 ? corners.length : distances.indexOf(Math.min(...distances))] = point;
    show();
  };
  const spread = () => {
    corners.splice(0, 4, [0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]);
    show();
    pins.firstChild.focus();
  };
  const onsubmit = (event) => {
    event.preventDefault();
    onMarked({ corners: JSON.stringify(corners), rows: rows.value, cols: cols.value });
  };

  const image = html("img", { src: source, alt: "The whole picture", draggable: "false" });
  const size = [["Rows", rows], ["Columns", cols]].map(([label, input]) => html("label", { class: "narrow" }, label, input));
  const form = html("form", { class: "fields", onsubmit }, size, submit, button("Place them by keyboard", spread, { class: "plain end" }));
  show();
  const help = html("p", { class: "quiet" }, "If the lines are faint or missing, give the rows and columns, and they are drawn in.");
  return html("div", { class: "card" }, advice, html("div", { class: "marked", onclick }, image, pins), help, form);
}
