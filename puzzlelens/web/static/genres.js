// What can be corrected in each genre. One that is not listed has plain cells and marked rows.
//   tokens: offered as buttons   edges: what a click between cells changes   fields: see fields.js
//   layers: further things that a cell can hold   needs: the values of fields that a puzzle can't do without

const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
const latin = (puzzle) => upTo(Math.min(puzzle.cols, 16));
const kropki = { tokens: latin, edges: "dots" };
const scrabble = { tokens: () => ["#"], fields: ["words", "all_given"], needs: { words: [] } };
const yajilin = { tokens: () => ["#"], example: "2> 2< 2^ 2v" };

const GENRES = {
  akari: { tokens: () => ["#", ...upTo(4, 0)] },
  arrows: { tokens: () => upTo(9, 0), ring: 1 },
  balance: { gridless: true, fields: ["weights", "mobile"], needs: { weights: [1, 2], mobile: [[-2, null], [1, null]] } },
  "double-choco": { layers: ["shaded", "answer_cells"], rowless: true },
  hundred: { tokens: () => upTo(9, 0) },
  kropki,
  "kropki-mastermind": { ...kropki, fields: ["codes"], needs: { codes: [] } },
  magnets: { tokens: () => ["+", "-", "#"], edges: "regions", counts: true },
  mastermind: {
    gridless: true,
    tokens: (puzzle) => [...new Set(puzzle.guesses.flatMap(({ guess }) => guess.split(" ")))].filter((s) => s !== ".").sort(),
    fields: ["guesses", "alphabet", "repeats"],
    needs: { guesses: [{ guess: "1 2 3", black: 0, white: 0 }] },
  },
  pentominous: { tokens: () => [..."FILNPTUVWXYZ#"] },
  scrabble,
  "scrabble-akari": scrabble,
  slitherlink: { tokens: () => upTo(3, 0) },
  "star-battle": { tokens: () => ["#"], edges: "regions", fields: ["stars"], needs: { stars: 1 } },
  sudoku: { tokens: latin, edges: "regions", boxes: true },
  tapa: { tokens: () => [...upTo(8, 0), "?"], example: "1,1,2" },
  tomtom: { tokens: () => [], edges: "regions", layers: ["givens"], fields: ["digits"], example: "12x 3+ 2- 2/" },
  yajilin,
  "yajilin-shapes": { ...yajilin, fields: ["shapes"], needs: { shapes: [] } },
};

export function traitsOf(genre) {
  return { tokens: () => upTo(9), layers: [], fields: [], needs: {}, ring: 0, ...GENRES[genre] };
}
