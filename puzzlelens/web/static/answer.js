// The answer code with its copy button or, with solutions hidden, a box that only says whether a code is right.

import { button, copy, html, textBox } from "./dom.js";
import { CODE_PLACES, hasCode } from "./entry.js";
import { postJson } from "./server.js";

const COPIED_MS = 2500;
const VERDICTS = {
  right: ["Right", "good"],
  renamed: ["Right, if the booklet allows other symbols than those below", "warn"],
  wrong: ["Not right", "bad"],
};

export function copyButton(label, textOf) {
  const element = button(label, async () => {
    const text = await textOf();
    element.textContent = !text ? "No code to copy yet" : (await copy(text)) ? "Copied" : "Not copied";
    setTimeout(() => (element.textContent = label), COPIED_MS);
  }, { "aria-live": "polite" });
  return element;
}

export class Answer {
  constructor(entry) {
    this.entry = entry;
    // A click may be what ended the typing of a correction, so the code is asked for once that is solved.
    this.copy = copyButton("Copy", () => this.code());
    this.verdict = html("output", { class: "verdict" });
    const input = textBox({ class: "code", required: true, "data-key": "code", oninput: () => (this.verdict.value = "") });
    const onsubmit = async (event) => {
      event.preventDefault();
      await entry.settled();
      const code = input.value;
      const [value, tone] = await postJson("code", { puzzle: entry.result?.puzzle, code }).then((verdict) => VERDICTS[verdict], (error) => [error.message, "bad"]);
      if (code !== input.value) return;
      Object.assign(this.verdict, { value, className: `verdict ${tone}` });
    };
    this.checker = html("form", { class: "row answer", onsubmit }, html("label", {}, "Your code", input), html("button", {}, "Check"), this.verdict);
  }

  async code() {
    await this.entry.settled();
    return this.entry.result?.answer;
  }

  elementFor(result, hidden) {
    if (result?.puzzle !== this.shown) this.verdict.value = "";
    this.shown = result?.puzzle;
    if (result?.status !== "solved") return null;
    if (hasCode(result)) return hidden ? this.checker : html("div", { class: "row answer" }, html("code", { class: "code" }, result.answer), this.copy);
    if (result.usual_code && !hidden) return html("p", { class: "quiet" }, "The genre's usual code, which the page does not ask for: ", html("code", {}, result.usual_code));
    if (!result.row_codes.length) return hidden && html("p", { class: "quiet" }, "There is no code to check against.");
    const isMarked = CODE_PLACES.some((field) => this.entry.draft.puzzle[field]?.length);
    const advice = !isMarked && html("p", { class: "quiet" }, "No rows are marked. Choose a cell, then “Marked row”, to make the code.");
    const rows = html("ol", { class: "row-codes", "aria-label": "Each row's code" }, result.row_codes.map((row) => html("li", {}, row)));
    return html("div", {}, advice, !hidden && rows);
  }
}
