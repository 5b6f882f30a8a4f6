// The answer code with its copy button or, with solutions hidden, a box that only says whether a code is right.

import { button, copy, html, textBox } from "./dom.js";

const COPIED_MS = 1500;

export function copyButton(label, textOf) {
  const element = button(label, async () => {
    const text = await textOf();
    element.textContent = text && (await copy(text)) ? "Copied" : "Not copied";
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
      const [value, tone] = verdictOn(input.value, (await this.code()) ?? "", Object.values(entry.state.view.rule?.symbols ?? {}));
      Object.assign(this.verdict, { value, className: `verdict ${tone}` });
    };
    this.checker = html("form", { class: "row answer", onsubmit }, html("label", {}, "Your code", input), html("button", {}, "Check"), this.verdict);
  }

  async code() {
    await this.entry.settled();
    return this.entry.result?.answer;
  }

  elementFor(result, hidden) {
    if (result?.answer !== this.shown) this.verdict.value = "";
    this.shown = result?.answer;
    if (result?.status !== "solved") return null;
    if (result.answer) return hidden ? this.checker : html("div", { class: "row answer" }, html("code", { class: "code" }, result.answer), this.copy);
    if (result.usual_code && !hidden) return html("p", { class: "quiet" }, "The genre's usual code, which the page does not ask for: ", html("code", {}, result.usual_code));
    if (!result.row_codes.length) return hidden && html("p", { class: "quiet" }, "There is no code to check against.");
    const advice = html("p", { class: "quiet" }, "No rows are marked. Choose a cell, then “Marked row”, to make the code.");
    const rows = html("ol", { class: "row-codes", "aria-label": "Each row's code" }, result.row_codes.map((row) => html("li", {}, row)));
    return html("div", {}, advice, !hidden && rows);
  }
}

const symbolsOf = (code) => [...code.normalize("NFKC").toUpperCase().replace(/[\p{Pd}−]/gu, "-").replaceAll("×", "X").replace(/[\s,;]/g, "")];

// `named` are the symbols that the rule chose for states of cells. Booklets often let a solver choose others.
function verdictOn(typed, answer, named) {
  const ours = symbolsOf(answer);
  const theirs = symbolsOf(typed);
  const parted = theirs.filter((symbol) => !"./|".includes(symbol) || ours.includes(symbol));
  if (String(parted) === String(ours)) return ["Right", "good"];
  const free = symbolsOf(named.join(""));
  const distinct = (symbols) => new Set(symbols).size;
  const isRenaming = (symbols) =>
    symbols.length === ours.length &&
    symbols.every((symbol, index) => symbol === ours[index] || free.includes(ours[index])) &&
    [ours, symbols].every((each) => distinct(each) === distinct(symbols.map((symbol, index) => symbol + ours[index])));
  return [theirs, parted].some(isRenaming) ? ["Right, if the booklet allows other symbols than those below", "warn"] : ["Not right", "bad"];
}
