// What is said about a result.

import { note } from "./dom.js";

export const STATUSES = {
  solved: ["Solved", "good"],
  multiple: ["More than one solution", "warn"],
  contradiction: ["No solution", "bad"],
  timeout: ["Out of time", "warn"],
  unreadable: ["Not read", "bad"],
  unsupported: ["Unsupported", ""],
  solving: ["Solving", ""],
  unfilled: ["To fill in", "warn"],
  unconfirmed: ["To confirm", "warn"],
  faulty: ["Faulty", "bad"],
  unsent: ["No answer yet", "warn"],
  // Of a player's work.
  checking: ["Checking", ""],
  unbegun: ["Not begun", ""],
  going: ["Right so far", "good"],
  done: ["Finished", "good"],
  mistaken: ["Not right yet", "bad"],
};

const FIELD_OF_FLAG = {
  genre: "Genre",
  password: "PDF password",
  pages: "Pages",
  instructions: "Instruction booklet",
  rows: "Marked rows",
  cols: "Marked columns",
  stars: "Stars",
  "answer-rule": "Answer rule",
};

const CONTROL_OF_FIELD = { rows: "Marked rows", cols: "Marked columns", lines: "Other marked lines", cells: "Answer dots", rule: "Answer rule" };

// The server's messages name the command line's flags, and a puzzle file's fields. Here each is a control, or out of reach.
export function forThePage(message) {
  return message
    .replace("--timeout gives it longer", "the command line can give it longer")
    .replace(", and take it out of `unread`", "")
    .replace(/, not (None|null)\b/g, ", but is missing")
    .replace(/\banswer_(rows|cols|lines|cells|rule)\b/g, (_, field) => `“${CONTROL_OF_FIELD[field]}”`)
    .replace(/(\bpass )?(?<![\w-])--([a-z][a-z-]+)/g, (_, verb, flag) =>
      (verb ? "use " : "") + (FIELD_OF_FLAG[flag] ? `the “${FIELD_OF_FLAG[flag]}” field` : `the command line's ${flag} option`));
}

export const isUnconfirmed = (basis) => /not confirmed|differs/.test(basis);

export const placeName = ([row, col]) => `row ${row}, column ${col}`;

export function titleOf({ number, title, genre }) {
  return `${number ? `${number}. ` : ""}${title ?? genre ?? "Puzzle"}`;
}

// A solved puzzle's message may quote a code, and so may a check.
export function notesOn(result, hidden) {
  const { status, message, answer_basis: basis, doubts, corrections, conflict, checks, mistakes } = result;
  const key = Object.entries(result.key ?? {}).map(([letter, value]) => `${letter} = ${value}`);
  const uncorrected = (doubt) => !corrections.some(({ where }) => where === doubt.where);
  const checked = ({ against, agrees, printed }) =>
    agrees ? note(`Agrees with the ${against}`, "good") : note(`Differs from the ${against}${printed && !hidden ? `: ${printed}` : ""}`, "bad");
  return [
    !hidden && key.length > 0 && note(`Key: ${key.join(", ")}`),
    basis && note(`Code: ${basis}`, isUnconfirmed(basis) ? "warn" : ""),
    message && !(hidden && (status === "solved" || checks.length)) && note(forThePage(message)),
    ...doubts.filter(uncorrected).map(({ where, readings }) => note(readings.length ? `Doubtful, ${where}: ${readings.join(" or ")}?` : `Not read: ${where}`, "warn")),
    ...corrections.map(({ where, read, used }) => note(`Corrected ${where}: read ${read}, used ${used}`, "warn")),
    conflict.length > 0 && note(`In conflict: ${conflict.map(({ description }) => description).join("; ")}`, "bad"),
    result.conflicting_rules?.length > 0 && note(`By the rules: ${result.conflicting_rules.join(" ")}`),
    mistakes.length > 0 && note(`The writing on the grid is wrong at ${mistakes.map(placeName).join(" and ")}`, "bad"),
    ...checks.filter(({ against, agrees }) => !(basis && agrees && against === "example answer")).map(checked),
  ];
}
