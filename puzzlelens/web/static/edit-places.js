// The editors of what stands in a cell, on a corner or outside the grid.
// A place is [row, col]: 0 and one past the end are outside, and [1.5, 1.5] is the corner after the first cell.

import { gridOf, inGrid, inLine, lineOf, number, range, same } from "./tokens.js";

const MOST_NUMBER_BUTTONS = 16;
const DIAGONAL_STEPS = { SE: [1, 1], SW: [1, -1], NE: [-1, 1], NW: [-1, -1] };

function offered(layer, { puzzle }) {
  const own = Array.isArray(puzzle.digits) ? puzzle.digits : range(puzzle.cols);
  const sized = (layer.up_to_size ? own.slice(0, MOST_NUMBER_BUTTONS) : []).map(String).map((token) => ({ token, label: token }));
  return { choices: [...sized, ...layer.choices], wanted: layer.wanted };
}

// A grid of corners has one more row and column than a grid of cells.
function gridEditor(extra) {
  const rewrite = ({ field }, { puzzle }, change) => {
    puzzle[field] = gridOf(puzzle.rows + extra, puzzle.cols + extra, (row, col) => change(inGrid(puzzle[field], row, col), [row, col]));
  };
  return {
    slots(layer, draft, place) {
      if (!(extra ? draft.isCorner(place) : draft.hasCell(place))) return [];
      const at = place.map((part) => part + extra / 2);
      const set = (edited, token) => rewrite(layer, edited, (old, each) => (same(each, at) ? token : old));
      const label = layer.field === "cells" || extra ? "Clue" : layer.label;
      return [{ label, value: inGrid(draft.puzzle[layer.field], ...at), set, ...offered(layer, draft) }];
    },
    fit: (layer, draft) => (draft.puzzle[layer.field] || layer.required) && rewrite(layer, draft, (old) => old),
    drop: (layer, draft, isGone) => rewrite(layer, draft, (old) => (isGone(old) ? "." : old)),
  };
}

export const cells = gridEditor(0);
export const corners = gridEditor(1);

const lengthOf = (side, { rows, cols }) => (side === "top" || side === "bottom" ? cols : rows);

export const outside = {
  slots(layer, draft, place) {
    const [side, index] = draft.lineAt(place) ?? [];
    const field = layer.fields[layer.sides.indexOf(side)];
    if (!field) return [];
    const set = ({ puzzle }, token) => {
      puzzle[field] = lineOf(lengthOf(side, puzzle), (each) => (each === index ? token : inLine(puzzle[field], each)));
    };
    return [{ label: layer.label || "Clue", value: inLine(draft.puzzle[field], index), set, ...offered(layer, draft) }];
  },
  fit(layer, { puzzle }) {
    layer.fields.forEach((field, index) => {
      if (puzzle[field]) puzzle[field] = lineOf(lengthOf(layer.sides[index], puzzle), (each) => inLine(puzzle[field], each));
    });
  },
};

export const diagonals = {
  slots({ field }, draft, place) {
    if (draft.hasCell(place)) return [];
    return Object.entries(DIAGONAL_STEPS).flatMap(([direction, [down, right]]) => {
      const cell = [place[0] + down, place[1] + right];
      if (!draft.hasCell(cell)) return [];
      const isOwn = (clue) => clue.direction === direction && same(clue.cell, cell);
      const set = ({ puzzle }, token) => {
        const others = (puzzle[field] ?? []).filter((clue) => !isOwn(clue));
        puzzle[field] = token === "." ? others : [...others, { sum: number(token), cell, direction }];
      };
      const label = `Sum going ${down > 0 ? "down" : "up"} and ${right > 0 ? "right" : "left"}`;
      return [{ label, value: String(draft.puzzle[field]?.find(isOwn)?.sum ?? "."), set, choices: [] }];
    });
  },
  fit({ field }, draft) {
    const origin = ({ cell, direction }) => cell.map((part, axis) => part - DIAGONAL_STEPS[direction][axis]);
    draft.puzzle[field] &&= draft.puzzle[field].filter((clue) => draft.hasCell(clue.cell) && !draft.hasCell(origin(clue)));
  },
};
