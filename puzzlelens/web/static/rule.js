// The controls for the answer code: which lines are marked, and the rule, as a sentence or by its parts.

import { button, html, note, option } from "./dom.js";
import { numbers, textControl, tickControl, together, typed, wordsOf } from "./edit-fields.js";

const NO_CLUE = { isClue: false };
const PLACES = {
  marked: "the marked rows and columns",
  all: "every row",
  "all-columns": "every column",
  grid: "the whole grid",
  dots: "the answer dots, left to right",
  cells: "the answer dots, in their order",
};

const otherLines = typed({ show: (list) => list.join(", "), read: (text) => text.split(/\s*[,;]\s*/).filter(Boolean) });

// By its parts. A sentence, or a rule in a short form, has them once the server has read it.
export function ruleOf({ draft, state }) {
  const { usual } = draft.genre.rule;
  const own = draft.puzzle.answer_rule;
  if (own?.take || own?.kind === "none") return { ...usual, ...own };
  return (own && state.view.result.genre === draft.puzzle.genre && state.view.rule) || usual;
}

function setRule(entry, rule) {
  entry.edit(({ puzzle }) => (puzzle.answer_rule = rule), NO_CLUE);
}

const changeRule = (entry, parts) => setRule(entry, { ...ruleOf(entry), ...parts });

// Says why marks don't count, or why there is no code, and offers the remedy.
export function ruleAdvice(entry) {
  const { puzzle } = entry.draft;
  const { kind, at } = ruleOf(entry);
  if (kind === "none") return html("div", { class: "row" }, button("Use the genre's usual code", () => setRule(entry, undefined)));
  if (at === "marked" || !["answer_rows", "answer_cols", "answer_lines"].some((field) => puzzle[field]?.length)) return null;
  const why = note(`The marked lines don't count, as the code is made from ${PLACES[at]}.`, "warn");
  return html("div", { class: "row" }, why, button("Use the marked lines", () => changeRule(entry, { at: "marked", separator: null })));
}

export function ruleControls(entry) {
  const { rule: offered, is_grid: isGrid } = entry.draft.genre;
  const choice = (label, part, words = {}) => {
    const onchange = () => changeRule(entry, { [part]: input.value });
    const input = html("select", { onchange }, offered[part].map((value) => option(value, words[value] ?? value.replaceAll("-", " "))));
    return { element: html("label", {}, label, input), refresh: () => (input.value = ruleOf(entry)[part]) };
  };
  const text = (label, wanted, part, show, read) =>
    textControl({ label, wanted, get: () => show(ruleOf(entry)[part]), set: (value) => changeRule(entry, { [part]: read(value) }) });
  const pairs = (value) => Object.fromEntries(value.split(",").filter((pair) => pair.trim()).map((pair) => `${pair}=`.split("=", 2).map((word) => word.trim())));
  const lines = [
    numbers.control({ field: "answer_rows", label: "Marked rows", wanted: "For example: 2, 5" }, entry, NO_CLUE),
    numbers.control({ field: "answer_cols", label: "Marked columns" }, entry, NO_CLUE),
    otherLines.control({ field: "answer_lines", label: "Other marked lines", wanted: "right 2, top-left" }, entry, NO_CLUE),
  ];
  const sentence = textControl({
    label: "Answer rule, in the booklet's words",
    long: true,
    get: ({ puzzle }) => (typeof puzzle.answer_rule === "string" ? puzzle.answer_rule : ""),
    set: (words) => setRule(entry, words || entry.state.read.result.puzzle?.answer_rule),
  });
  const states = offered.states.join(", ");
  return together(html("fieldset", { class: "fields part" }, html("legend", {}, "The answer code")), [
    ...(isGrid ? lines : []),
    sentence,
    choice("Or by its parts: what is listed", "kind"),
    choice("Where", "at", PLACES),
    choice("What of each list is entered", "take"),
    text("Of which cells", states, "of", (list) => list.join(", "), wordsOf),
    text("Symbols", `${offered.states[0]}=X`, "symbols", (symbols) => Object.entries(symbols).map((pair) => pair.join("=")).join(", "), pairs),
    text("For an empty line", "No code", "empty", (symbol) => symbol ?? "", (symbol) => symbol || null),
    tickControl({ label: "Last digits only", get: () => ruleOf(entry).last_digit, set: (holds) => changeRule(entry, { last_digit: holds }) }),
  ]);
}
