// Rows and grids of tokens, as a puzzle file spells them. Places count from 1.

export const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const split = (line = "") => line.trim().split(/\s+/).filter(Boolean);
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
// What can't be parsed is sent as it is, so that the server says what is wrong with it.
export const number = (word) => (/^-?\d+$/.test(word) ? Number(word) : word);

export const wordsOf = (text) => text.split(/[\s,;]+/).filter(Boolean);

// Such as "2, 4-6".
export const wholeNumbers = (text) => wordsOf(text.replace(/ *[-–~] */g, "-")).flatMap((word) => {
  const [first, last] = word.match(/^(\d{1,3})-(\d{1,3})$/)?.slice(1).map(Number) ?? [];
  return first <= last ? range(last - first + 1).map((step) => first + step - 1) : [number(word)];
});

export const inLine = (line, place) => split(line)[place - 1] ?? ".";
export const inGrid = (lines, row, col) => inLine(lines?.[row - 1], col);
export const lineOf = (length, tokenAt) => range(length).map(tokenAt).join(" ");
export const gridOf = (rows, cols, tokenAt) => range(rows).map((row) => lineOf(cols, (col) => tokenAt(row, col)));
