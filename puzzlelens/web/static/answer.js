// The answer code with its copy button or, with solutions hidden, a box that only says whether a code is right.

import { button, html } from "./dom.js";

const partsOf = (code) => code.toUpperCase().split(/[\s,;]+/).filter(Boolean).join();

export function answerRow(result, hidden) {
  if (result.status !== "solved") return null;
  if (result.answer) return hidden ? checker(result.answer) : code(result.answer);
  if (!result.row_codes.length) return null;
  const advice = html("p", { class: "quiet" }, "No rows are marked. Choose a cell, then “Marked row”, to make the code.");
  const rows = html("ol", { class: "row-codes", "aria-label": "Each row's code" }, result.row_codes.map((row) => html("li", {}, row)));
  return html("div", {}, advice, !hidden && rows);
}

function code(answer) {
  const text = html("code", { class: "code" }, answer);
  const copy = button("Copy", async () => {
    // Over --lan the page is not a secure context, and has no clipboard API.
    getSelection().selectAllChildren(text);
    const copied = await navigator.clipboard?.writeText(answer).then(() => true, () => false);
    copy.textContent = copied || document.execCommand("copy") ? "Copied" : "Selected";
    setTimeout(() => (copy.textContent = "Copy"), 1500);
  }, { "aria-live": "polite" });
  return html("div", { class: "row answer" }, text, copy);
}

function checker(answer) {
  const verdict = html("output", { class: "verdict" });
  const input = html("input", { class: "code", autocomplete: "off", spellcheck: "false", required: true, oninput: () => (verdict.value = "") });
  const onsubmit = (event) => {
    event.preventDefault();
    const right = partsOf(input.value) === partsOf(answer);
    Object.assign(verdict, { value: right ? "Right" : "Not right", className: `verdict ${right ? "good" : "bad"}` });
  };
  return html("form", { class: "row answer", onsubmit }, html("label", {}, "Your code", input), html("button", {}, "Check"), verdict);
}
