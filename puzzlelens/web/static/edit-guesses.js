// The editor of scored guesses. They are drawn one a row, with the black and the white count in two more columns.

import { linesOf, typed } from "./edit-fields.js";
import { lineOf, number, range, split, wordsOf } from "./tokens.js";

// "1 2 3 | 1 0", "123 | 1 0" or "123 1 0".
function readGuess(line) {
  const [before, after] = line.split("|").map(wordsOf);
  const [symbols, score] = after ? [before, after] : before.length > 2 ? [before.slice(0, -2), before.slice(-2)] : [before, []];
  const [black, white] = score.map(number);
  return { guess: [...symbols.join("").toUpperCase()].join(" "), black, white };
}

const asChoices = (tokens) => tokens.map((token) => ({ token: String(token), label: String(token) }));

export const guesses = {
  ...typed({
    long: true,
    help: ", one a line: the symbols, then the black and the white count",
    show: (list) => list.map(({ guess, black = "", white = "" }) => `${guess} | ${black} ${white}`).join("\n"),
    read: (text) => linesOf(text).map(readGuess),
  }),
  slots({ field }, { puzzle }, [row, col]) {
    const guess = puzzle[field]?.[row - 1];
    const symbols = split(guess?.guess);
    if (!guess || col < 1 || col > symbols.length + 2) return [];
    const own = (draft) => draft.puzzle[field][row - 1];
    if (col > symbols.length) {
      return ["black", "white"].map((colour) => ({
        label: `Pegs, ${colour}`,
        value: String(guess[colour] ?? "."),
        set: (draft, token) => (own(draft)[colour] = token === "." ? 0 : number(token)),
        choices: asChoices([0, ...range(symbols.length)]),
      }));
    }
    const set = (draft, token) => (own(draft).guess = lineOf(symbols.length, (place) => (place === col ? token : split(own(draft).guess)[place - 1])));
    const used = new Set(puzzle[field].flatMap((each) => split(each.guess)).filter((symbol) => symbol !== "."));
    return [{ label: "Symbol", value: symbols[col - 1], set, choices: asChoices([...used].sort()) }];
  },
};
