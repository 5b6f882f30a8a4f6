// One puzzle and its corrections, apart from how they are shown. Every correction is solved again at once.
//
// A state is plain data, so that it can be undone and stored:
//   read: the view that the file gave       view: the last that the solver gave     drawing: of the draft
//   draft: a Draft's data, or null          isPending: not yet solved               fault: why it could not be
//   isUnsent: the fault is only that the server did not answer
//   settled: the places that were set       isBlank: nothing has been filled in     shelf: by genre, earlier states
//   hasNewClues, isVouched: what a person has done about a reading that was not trusted

import { genreChoice } from "./catalogue.js";
import { Draft } from "./draft.js";
import { isUnconfirmed } from "./messages.js";
import { postJson } from "./server.js";
import { inGrid, same } from "./tokens.js";

// These tell of the page, so a correction doesn't change them.
const PAGE_FIELDS = ["file", "page", "number", "points", "role", "rules"];
const WITHHELD = { status: "unreadable", solution: null, answer: null, has_code: false, usual_code: null, answer_basis: null, row_codes: [], key: null, penpa_url: null };
export const CODE_PLACES = ["answer_rows", "answer_cols", "answer_lines", "answer_cells"];
const NO_RULE = { kind: "none" };

// With solutions hidden, the server tells only that there is one.
export const hasCode = (result) => Boolean(result.answer || result.has_code);

export function stateOf(view) {
  const { puzzle, status } = view.result;
  const draft = puzzle && status !== "unsupported" ? { puzzle, constraints: view.constraints ?? [], looseBorders: [] } : null;
  return { read: view, view, drawing: view.drawing, draft, settled: [], shelf: {} };
}

export class Entry {
  history = [];
  idle = Promise.resolve();

  // `sheet` asks the server, for as much as its user wants to see.
  constructor(state, sheet, onChange) {
    Object.assign(this, { state, sheet, onChange });
  }

  get draft() {
    const { draft } = this.state;
    if (this.built?.from !== draft) this.built = { from: draft, draft: draft && new Draft(draft) };
    return this.built.draft;
  }

  get unread() {
    return this.state.draft?.puzzle.unread ?? [];
  }

  // A result's status, or "solving", "unsent", "unfilled", "faulty" or "unconfirmed".
  get status() {
    const { isPending, isBlank, isUnsent, fault, view } = this.state;
    if (isPending) return "solving";
    if (isUnsent) return "unsent";
    if (isBlank || this.unread.length) return "unfilled";
    if (fault) return "faulty";
    return view.result.status === "solved" && this.isDistrusted() ? "unconfirmed" : view.result.status;
  }

  // To solve is no proof that a reading is right, if the reader itself would not stand by it.
  isDistrusted() {
    const { read, isVouched, hasNewClues } = this.state;
    const { status, puzzle, transcription } = read.result;
    if (isVouched || !["unreadable", "unsupported"].includes(status) || !(puzzle || transcription)) return false;
    return !hasNewClues || this.stillOpen(read.result.doubts).length > 0;
  }

  stillOpen(marks) {
    const { read, draft, settled, isVouched } = this.state;
    const { puzzle } = read.result;
    if (isVouched || (puzzle && draft && !isSameSize(puzzle, draft.puzzle))) return [];
    return marks.filter(({ cell }) => !settled.includes(String(cell)));
  }

  // The result of the puzzle as it stands, or null while it has none.
  get result() {
    const { status } = this;
    const { read, view, isEdited } = this.state;
    if (!isEdited) return status === "unfilled" ? { ...read.result, ...WITHHELD } : read.result;
    if (["solving", "unsent", "unfilled", "faulty"].includes(status)) return null;
    const [own, first] = [view.result, read.result];
    const isSameGenre = own.genre === first.genre;
    return {
      ...own,
      ...Object.fromEntries(PAGE_FIELDS.map((field) => [field, first[field]])),
      placement: first.placement && { ...first.placement, mended: this.mended() },
      title: isSameGenre ? first.title : own.title,
      doubts: this.stillOpen(first.doubts),
      corrections: isSameGenre ? this.stillOpen(first.corrections) : [],
      answer_basis: this.basis(),
      ...(hasOnlyUsualCode(own, first) ? { answer: null, has_code: false, usual_code: own.answer } : {}),
      ...(status === "unconfirmed" ? { ...WITHHELD, message: first.message } : {}),
    };
  }

  // While the rule and its lines are the page's, so is what was said of how sure it is. A doubt outlasts other lines.
  // An example confirms the rule by its own solution.
  basis() {
    const { read, view, hasNewClues } = this.state;
    const [own, first] = [view, read].map(({ result }) => result.answer_basis?.split("; "));
    const isPages = same(view.rule, read.rule) && (hasSameLines(view.result.puzzle, read.result.puzzle) || isUnconfirmed(first));
    const holds = own && first && isPages && !(read.result.role === "example" && hasNewClues);
    return (holds ? [own[0], ...first.slice(1)] : own)?.join("; ") ?? null;
  }

  // The cells whose print is not that of the puzzle as it stands.
  mended() {
    const { draft } = this;
    const old = this.state.read.result.puzzle ?? {};
    const fields = draft.layers.filter(({ editor }) => editor === "cells").map(({ field }) => field);
    const differs = (cell) => fields.some((field) => inGrid(old[field], ...cell) !== inGrid(draft.puzzle[field], ...cell));
    return draft.cells().filter((cell) => differs(cell) || old.unread?.some((place) => same(place, cell)));
  }

  // Setting a place, even to what it holds, settles any doubt about it. Marks for the code are no clues.
  edit(change, { place, isClue = true } = {}) {
    const { state } = this;
    const draft = new Draft(state.draft);
    change(draft);
    if (place) draft.unlist("unread", place);
    const settles = place && !state.settled.includes(String(place));
    if (same(draft.data, state.draft) && !settles) return;
    const settled = settles ? [...state.settled, String(place)] : state.settled;
    this.move({ draft: draft.data, settled, isBlank: state.isBlank && !isClue, hasNewClues: state.hasNewClues || isClue });
  }

  vouch() {
    const draft = new Draft(this.state.draft);
    delete draft.puzzle.unread;
    this.move({ draft: draft.data, isVouched: true });
  }

  // Goes back to that genre as it was left; or reads the page again as it; or else keeps the clues that there are.
  changeGenre(name) {
    const choice = genreChoice(name);
    const { shelf: earlier, ...state } = this.state;
    const current = state.draft?.puzzle.genre;
    const shelf = current ? { ...earlier, [current]: state } : earlier;
    if (name !== current && shelf[name]) return this.become({ ...shelf[name], shelf });
    const { placement, transcription, page, puzzle } = state.read.result;
    const size = placement?.mesh.length > 2 ? { rows: placement.mesh.length - 1, cols: placement.mesh[0].length - 1 } : {};
    const drafts = [...Object.values(earlier), state].map(({ draft }) => draft).filter(Boolean);
    const known = Object.assign(size, transcription, ...drafts.map((draft) => ({ modifiers: [], ...draft.puzzle, constraints: draft.constraints })));
    const draft = Draft.asGenre(choice, known);
    // The page's rule was understood for another genre, if at all. The usual code must not pass for what it asks.
    const own = state.draft?.puzzle.answer_rule;
    const rule = choice.genre === current || typeof own === "string" ? own : (known.answer_rule || (page && !puzzle)) && NO_RULE;
    if (rule) draft.puzzle.answer_rule = rule;
    const isBlank = state.isBlank || !draft.layers.some(({ fields }) => fields.some((field) => known[field]));
    const readAs = placement && !state.hasNewClues ? name : null;
    this.move({ draft: draft.data, drawing: null, shelf, isBlank, readAs, chosenGenre: name });
  }

  undo() {
    this.state = this.history.pop();
    this.resume();
  }

  move(changes) {
    this.become({ ...this.state, readAs: null, fault: null, isUnsent: false, isEdited: true, isPending: true, ...changes });
  }

  retry() {
    Object.assign(this.state, { fault: null, isUnsent: false, isPending: true });
    this.resume();
  }

  // Takes the whole view in place of one that was read with solutions hidden.
  reveal(read = this.state.read) {
    const { state } = this;
    this.state = state.isEdited ? { ...state, read } : { ...state, ...stateOf(read), shelf: state.shelf, ...(state.draft && { draft: state.draft }) };
    if (state.isEdited) this.retry();
    else this.onChange();
  }

  become(state) {
    this.history.push(this.state);
    this.state = state;
    this.resume();
  }

  // The solver gets one puzzle at a time, the latest. The drawing does not wait for it.
  resume() {
    const { state } = this;
    if (state.isPending) {
      const sketched = this.sketch(state);
      this.idle = this.idle.then(async () => {
        if (state !== this.state || !state.isPending) return;
        const answer = await this.answerFor(state).catch((error) => ({ fault: error.message, isUnsent: Boolean(error.mayPass) }));
        await sketched;
        Object.assign(state, answer, { isPending: false });
        this.onChange();
      });
    }
    this.onChange();
  }

  async sketch(state) {
    state.drawing = (await postJson("sketch", state.draft.puzzle).catch(() => state)).drawing;
    this.onChange();
  }

  async answerFor({ read, draft, readAs, isBlank, shelf }) {
    const { page, placement } = read.result;
    const views = readAs ? await this.sheet.readAgain(page, readAs).catch((error) => (error.mayPass ? Promise.reject(error) : [])) : [];
    const again = views.find(({ result }) => result.genre === draft.puzzle.genre && result.puzzle && overlaps(result.placement, placement));
    if (!again) return isBlank || draft.puzzle.unread?.length ? {} : { view: await this.sheet.solve(draft.puzzle) };
    const fresh = { ...stateOf(again), shelf, isEdited: false, isBlank: false, isVouched: false };
    const merged = withOwnChoices(fresh.draft, draft, read.result.puzzle ?? {});
    if (same(merged.puzzle, fresh.draft.puzzle)) return { ...fresh, draft: merged };
    const view = merged.puzzle.unread?.length ? again : await this.sheet.solve(merged.puzzle);
    return { ...fresh, draft: merged, view, drawing: view.drawing, isEdited: true };
  }

  // Resolves once no correction is waiting for the solver.
  async settled() {
    while (this.state.isPending) await this.idle;
  }
}

// A new reading, with the further rules that a person chose, and whatever they changed about the code of the `first`.
function withOwnChoices(fresh, { puzzle, constraints }, first) {
  const draft = new Draft(fresh);
  for (const id of constraints.filter((each) => !draft.constraints.includes(each))) draft.setConstraint(id, true);
  if (!hasSameLines(puzzle, first)) for (const field of CODE_PLACES) draft.puzzle[field] = puzzle[field];
  if (![first.answer_rule, NO_RULE, undefined].some((rule) => same(rule, puzzle.answer_rule))) draft.puzzle.answer_rule = puzzle.answer_rule;
  return draft.data;
}

const hasSameLines = (one, other) => CODE_PLACES.every((field) => same(one?.[field] ?? [], other?.[field] ?? []));

// A correction of a clue does not make the genre's usual code the page's. To choose a rule, or the lines, does.
const hasOnlyUsualCode = (own, first) =>
  first.page && !hasCode(first) && !own.puzzle.answer_rule && hasSameLines(own.puzzle, first.puzzle);

const isSameSize = (one, other) => one.rows === other.rows && one.cols === other.cols;

function overlaps(placement, other) {
  if (!placement) return false;
  const { mesh } = placement;
  const corners = other.mesh.flat();
  return [0, 1].every((axis) => {
    const middle = (mesh[0][0][axis] + mesh.at(-1).at(-1)[axis]) / 2;
    return corners.some((corner) => corner[axis] <= middle) && corners.some((corner) => corner[axis] >= middle);
  });
}
