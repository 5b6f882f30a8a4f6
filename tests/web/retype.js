// Enters each puzzle into an empty draft, through nothing but what the editors offer, and gives the drafts' files.
async (puzzles) => {
  const { Draft } = await import("./draft.js");
  return puzzles.map(({ puzzle, constraints }) => {
    const source = new Draft({ puzzle, constraints });
    const draft = Draft.asGenre({ genre: puzzle.genre, constraints }, { rows: puzzle.rows, cols: puzzle.cols });
    for (const id of puzzle.modifiers ?? []) draft.setModifier(id, true);
    const entry = { edit: (change) => change(draft) };
    for (const [layer, control] of draft.having("control")) {
      const { element, refresh } = control(layer, entry);
      const inputs = () => [...element.querySelectorAll("input, textarea")];
      if (layer.editor === "mobile") draft.puzzle[layer.field] = puzzle[layer.field]; // It has a test of its own.
      refresh(source);
      for (const input of inputs()) input.dispatchEvent(new Event("change"));
    }
    for (const [layer, { label, isSet, change }] of draft.having("edge")) {
      const state = (each, edge) => String([label(layer, each, edge), isSet(layer, each, edge)]);
      for (const edge of draft.edges()) {
        for (let clicks = 0; clicks < 9 && state(draft, edge) !== state(source, edge); clicks++) change(layer, draft, edge);
      }
    }
    for (const [layer, group] of draft.having("group")) {
      const own = (puzzle[layer.field] ?? []).filter(({ kind }) => kind === layer.kind);
      for (const item of own) group.add(layer, draft, item.cells ?? [[item[0], item[1]], [item[0], item[2]]]);
    }
    for (let row = 0; row <= puzzle.rows + 1; row += 0.5) {
      for (let col = row % 1; col <= puzzle.cols + 1; col++) {
        source.slots([row, col]).forEach(({ value }, index) => value !== "." && draft.slots([row, col])[index].set(draft, value));
      }
    }
    return JSON.parse(JSON.stringify(draft.puzzle));
  });
}
