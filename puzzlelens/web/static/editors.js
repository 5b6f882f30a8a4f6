// An editor for each kind of layer, by the name that the server's descriptions give. An editor may have:
//   slots(layer, draft, place)  what can be typed at a place: { label, value, set(draft, token), choices, wanted }
//                               One that is printed in a corner has `cornerOf`: the cells that it speaks of.
//   edge                        how the side between two cells is shown and changed
//   group                       how chosen cells become a path, a cage or the like
//   control(layer, entry)       a part of the form: { element, refresh(draft) }
//   fit(layer, draft)           brings its fields to the grid's size, and adds what a puzzle can't do without
//   drop(layer, draft, isGone)  takes some tokens out of a field that it shares; without it, the fields are deleted

import { allMarked, cellList, count, flag, letters, numbers, shapes, words } from "./edit-fields.js";
import { cages, paths, strips } from "./edit-groups.js";
import { guesses } from "./edit-guesses.js";
import { mobile } from "./edit-mobile.js";
import { cells, corners, diagonals, outside } from "./edit-places.js";
import { edgeClues, edges, regions } from "./edit-sides.js";

export const EDITORS = {
  cells, corners, outside, diagonals, regions, edges, "edge-clues": edgeClues, paths, cages, strips,
  flag, "all-marked": allMarked, count, numbers, letters, words, "cell-list": cellList, shapes, mobile, guesses,
};
