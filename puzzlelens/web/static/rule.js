// The controls for the answer code: which lines are marked, and the rule, as a sentence or by its parts.

import { button, html, note, option } from "./dom.js";
import { numbers, textControl, tickControl, together, typed } from "./edit-fields.js";
import { CODE_PLACES } from "./entry.js";
import { wordsOf } from "./tokens.js";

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

// The parts don't hold what a sentence says of the lines and their direction, so the lines that it gave are taken too.
async function changeRule(entry, parts) {
  const isSentence = () => typeof entry.draft.puzzle.answer_rule === "string";
  if (isSentence()) await entry.settled();
  const lines = isSentence() && entry.result?.puzzle;
  const rule = { ...ruleOf(entry), ...parts };
  entry.edit(({ puzzle }) => {
    for (const field of lines ? CODE_PLACES : []) puzzle[field] = lines[field];
    puzzle.answer_rule = rule;
  }, NO_CLUE);
}

// A rule that speaks of columns gives no code while a row is marked too, and the other way round.
function axisAdvice(entry) {
  const { result, draft: { puzzle } } = entry;
  const axis = result.message?.match(/is marked, but .* speaks of (row|column)s/)?.[1];
  if (!axis) return null;
  const [field, other, sides] = axis === "row" ? ["answer_rows", "answer_cols", /^(left|right) /] : ["answer_cols", "answer_rows", /^(top|bottom) /];
  const lines = puzzle.answer_lines?.filter((line) => sides.test(line));
  if (!puzzle[field]?.length && !lines?.length) return note(`Choose a cell, then “Marked ${axis}”, to make the code.`, "warn");
  const keep = () => entry.edit((draft) => Object.assign(draft.puzzle, { [other]: [], answer_lines: lines }), NO_CLUE);
  return html("div", { class: "row" }, button(`Use only the marked ${axis}s`, keep));
}

// Says why marks don't count, or why there is no code, and offers the remedy.
export function ruleAdvice(entry) {
  const { puzzle } = entry.draft;
  const { kind, at } = ruleOf(entry);
  const aboutAxes = axisAdvice(entry);
  if (aboutAxes) return aboutAxes;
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
