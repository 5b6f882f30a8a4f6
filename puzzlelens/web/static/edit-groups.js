// The editors of what joins several cells. The user picks the cells, and `make` turns them into an item of the field.

import { number, range, same } from "./tokens.js";

function groupEditor({ make, cellsOf, isOwn = () => true, slots }) {
  const keep = ({ field }, { puzzle }, isKept) => (puzzle[field] &&= puzzle[field].filter(isKept));
  const holds = (layer, item, cell) => isOwn(layer, item) && cellsOf(item).some((each) => same(each, cell));
  const at = (layer, { puzzle }, cell) => puzzle[layer.field]?.findLast((item) => holds(layer, item, cell));
  return {
    group: {
      at,
      add: (layer, { puzzle }, cells) => (puzzle[layer.field] = [...(puzzle[layer.field] ?? []), make(layer, cells)]),
      remove(layer, draft, cell) {
        const gone = at(layer, draft, cell);
        keep(layer, draft, (item) => item !== gone);
      },
    },
    slots: (layer, draft, place) => (slots && at(layer, draft, place) ? slots((each) => at(layer, each, place), draft) : []),
    fit: (layer, draft) => keep(layer, draft, (item) => cellsOf(item).every((cell) => draft.hasCell(cell))),
    drop: (layer, draft, isGone) => keep(layer, draft, (item) => !(isOwn(layer, item) && isGone())),
  };
}

export const paths = groupEditor({
  make: ({ kind }, cells) => ({ kind, cells }),
  cellsOf: ({ cells }) => cells,
  isOwn: (layer, { kind }) => kind === layer.kind,
});

export const cages = groupEditor({
  make: (_, cells) => ({ sum: null, cells }),
  cellsOf: ({ cells }) => cells,
  slots(cageIn, draft) {
    const set = (edited, token) => (cageIn(edited).sum = token === "." ? null : number(token));
    return [{ label: "Cage's sum", value: String(cageIn(draft).sum ?? "."), set, choices: [], cornerOf: cageIn(draft).cells }];
  },
});

export const strips = groupEditor({
  make(_, cells) {
    const cols = cells.map(([, col]) => col);
    return [cells[0][0], Math.min(...cols), Math.max(...cols)];
  },
  cellsOf: ([row, first, last]) => range(last).slice(first - 1).map((col) => [row, col]),
});
