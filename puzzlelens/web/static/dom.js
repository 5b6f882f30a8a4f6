// Builds elements. Text always goes in as text, never as markup.

// A press whose release the page never hears of holds up redrawing no longer than this.
const LONGEST_PRESS_MS = 2000;

export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, "data-key": label, ...attributes }, label);
}

export function toggle(label, pressed, onclick, key = label) {
  return button(label, onclick, { "aria-pressed": String(pressed), "data-key": key, class: "chip" });
}

export function textBox(attributes, tag = "input") {
  return html(tag, { autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}

export const option = (value, label = value) => html("option", { value }, label);
export const note = (text, tone = "") => html("p", { class: `note ${tone}` }, text);
export const figure = (caption, content) => html("figure", {}, html("figcaption", {}, caption), content);

// Replaces the children, less the falsy ones. Focus stays with the child that has the same data-key.
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...children.flat().filter(Boolean));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

// The server draws these, and escapes the text in them.
export function drawing(source) {
  return document.adoptNode(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
}

// Where an event lies in a drawing, in its own units.
export function pointIn(drawn, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(drawn.getScreenCTM().inverse());
  return [x, y];
}

export function picture(caption, content) {
  return figure(caption, html("div", { class: "picture", role: "img", "aria-label": caption }, content));
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Over --lan the page is not a secure context, and has no clipboard API.
export async function copy(text) {
  if (await navigator.clipboard?.writeText(text).then(() => true, () => false)) return true;
  const holder = html("pre", { class: "unseen" }, text);
  document.body.append(holder);
  getSelection().selectAllChildren(holder);
  const copied = document.execCommand("copy");
  holder.remove();
  return copied;
}

// Pressing a control ends the typing in a field. To redraw for that at once would take the control from under the
// pointer, or from where the focus is going. So redrawing waits until the click is over.
const waiting = new Set();
let pressTimer = null;

export function redraw(shown) {
  waiting.add(shown);
  setTimeout(flush);
}

function flush() {
  if (pressTimer) return;
  for (const shown of waiting) {
    waiting.delete(shown);
    shown.show();
  }
}

function release() {
  clearTimeout(pressTimer);
  pressTimer = null;
  setTimeout(flush);
}

addEventListener("mouseup", release, true);
addEventListener("mousedown", ({ button: which, target }) => {
  if (which === 0 && !target.closest?.("select")) pressTimer ??= setTimeout(release, LONGEST_PRESS_MS);
}, true);

function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on") && value) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}
