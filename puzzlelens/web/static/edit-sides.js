// The editors of what stands between two cells. An edge is [row, col, "right" or "below"].

import { gridOf, inGrid, range, same } from "./tokens.js";

export const beyond = ([row, col, side]) => (side === "right" ? [row, col + 1] : [row + 1, col]);

// The usual boxes are as near to square as the size allows, and wider than tall.
function regionAt(layer, { puzzle }) {
  if (puzzle[layer.field]) return (cell) => inGrid(puzzle[layer.field], ...cell);
  const height = range(Math.floor(Math.sqrt(puzzle.rows))).findLast((each) => puzzle.rows % each === 0);
  if (!layer.boxes || height === 1 || puzzle.boxes === false) return () => "";
  return ([row, col]) => String([Math.ceil(row / height), Math.ceil((col * height) / puzzle.rows)]);
}

// Regions can't hold a border until it closes one, so the draft keeps such borders apart.
function borderTest(layer, draft) {
  const region = regionAt(layer, draft);
  return (edge) => draft.looseBorders.includes(String(edge)) || region(edge.slice(0, 2)) !== region(beyond(edge));
}

function divide(layer, draft, isBorder) {
  const borders = draft.edges().filter(isBorder);
  const closed = new Set(borders.map(String));
  const names = new Map();
  let count = 0;
  for (const start of draft.cells()) {
    if (names.has(String(start))) continue;
    count += 1;
    for (const pending = [start]; pending.length; ) {
      const [row, col] = pending.pop();
      if (!draft.hasCell([row, col]) || names.has(String([row, col]))) continue;
      names.set(String([row, col]), count);
      const open = (...edge) => !closed.has(String(edge));
      if (open(row, col, "right")) pending.push([row, col + 1]);
      if (open(row, col, "below")) pending.push([row + 1, col]);
      if (open(row, col - 1, "right")) pending.push([row, col - 1]);
      if (open(row - 1, col, "below")) pending.push([row - 1, col]);
    }
  }
  const nameAt = (row, col) => names.get(String([row, col]));
  draft.puzzle[layer.field] = gridOf(draft.puzzle.rows, draft.puzzle.cols, nameAt);
  draft.looseBorders = borders.filter((edge) => nameAt(...edge) === nameAt(...beyond(edge))).map(String);
}

export const regions = {
  edge: {
    isSet: (layer, draft, edge) => borderTest(layer, draft)(edge),
    label: (layer, draft, edge) => `Border ${edge[2]}`,
    change(layer, draft, edge) {
      const isBorder = borderTest(layer, draft);
      divide(layer, draft, (each) => isBorder(each) !== same(each, edge));
    },
  },
  fit(layer, draft) {
    const { puzzle } = draft;
    const old = puzzle[layer.field];
    if (old?.length === puzzle.rows && old[0].split(" ").length === puzzle.cols) return;
    // Boxes of another size are no use, and with none the usual ones hold.
    if (layer.boxes) delete puzzle[layer.field];
    if (puzzle[layer.field] || layer.required) divide(layer, draft, borderTest(layer, draft));
    else draft.looseBorders = [];
  },
};

const isAt = (edge) => (mark) => same(mark.slice(0, 3), edge);
const markAt = ({ field }, draft, edge) => draft.puzzle[field]?.find(isAt(edge))?.[3];

export const edges = {
  edge: {
    isSet: (layer, draft, edge) => Boolean(markAt(layer, draft, edge)),
    label(layer, draft, edge) {
      const token = markAt(layer, draft, edge);
      return `Mark ${edge[2]}: ${layer.choices.find((choice) => choice.token === token)?.label ?? token ?? "none"}`;
    },
    change(layer, draft, edge) {
      const token = markAt(layer, draft, edge);
      const next = layer.choices[layer.choices.findIndex((choice) => choice.token === token) + 1];
      const others = (draft.puzzle[layer.field] ?? []).filter((mark) => !isAt(edge)(mark));
      draft.puzzle[layer.field] = next ? [...others, [...edge, next.token]] : others;
    },
  },
  fit: ({ field }, draft) => (draft.puzzle[field] &&= draft.puzzle[field].filter((mark) => draft.hasEdge(mark.slice(0, 3)))),
  drop: ({ field }, { puzzle }, isGone) => (puzzle[field] &&= puzzle[field].filter((mark) => !isGone(mark[3]))),
};

export const edgeClues = {
  slots: (layer, draft, place) => ["right", "below"].map((side) => [...place, side]).filter((edge) => draft.hasEdge(edge)).map((edge) => ({
    label: `${layer.label}, ${edge[2]}`,
    value: String(markAt(layer, draft, edge) ?? "."),
    set({ puzzle }, token) {
      const others = (puzzle[layer.field] ?? []).filter((mark) => !isAt(edge)(mark));
      puzzle[layer.field] = token === "." ? others : [...others, [...edge, token]];
    },
    choices: [],
    wanted: layer.wanted,
  })),
  fit: edges.fit,
};
