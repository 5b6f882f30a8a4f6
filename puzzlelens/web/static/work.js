// A player's work on a solved puzzle, apart from how it is shown. The server checks every change, and sends no solution.
//
// A mark is { cells, value, ruled_out }: one cell, or the two that a line lies between. A null value erases.
// What is stored is `kept`:
//   written: the marks made on the screen    paper, readFor: the writing as it was read again, and for which puzzle

import { postJson } from "./server.js";
import { same } from "./tokens.js";

const BLANK_PAPER = { marks: [], ringed: [], unclear: [] };

// A booklet's first checks go one at a time, so that a tap need not wait for all of them.
let firstChecks = Promise.resolve();

export class Work {
  history = [];
  idle = Promise.resolve();
  paper = BLANK_PAPER;
  // How much of a hint is asked for: nothing, where to look, which rule, or the step.
  stage = 0;

  constructor(kept, entry, sheet, onChange) {
    Object.assign(this, { kept: kept ?? { written: [] }, entry, sheet, onChange });
  }

  get hint() {
    return this.stage > 0 && !this.isBusy && !this.fault ? this.view.hint : null;
  }

  valueAt(cells) {
    return [...this.paper.marks, ...this.kept.written].findLast((mark) => same(mark.cells, cells) && !mark.ruled_out)?.value ?? null;
  }

  write(marks) {
    const isReplaced = ({ cells }) => marks.some((mark) => same(mark.cells, cells) && !mark.ruled_out);
    this.become({ ...this.kept, written: [...this.kept.written.filter((mark) => !isReplaced(mark)), ...marks] });
  }

  become(kept) {
    this.history.push(this.kept.written);
    this.kept = kept;
    this.check(0);
  }

  // From another tab.
  adopt(kept) {
    if (this.puzzle && !same(kept.written, this.kept.written)) this.become(kept);
    else this.kept = kept;
  }

  undo() {
    this.kept = { ...this.kept, written: this.history.pop() };
    this.check(0);
  }

  // Checks the work if the puzzle is new, or has been mended since.
  follow() {
    const { puzzle } = this.entry.result;
    if (same(puzzle, this.puzzle)) return;
    this.puzzle = puzzle;
    this.idle = Promise.all([this.idle, firstChecks]);
    this.check(0);
    firstChecks = this.idle;
  }

  // The server gets one question at a time, the latest.
  check(stage) {
    const turn = {};
    Object.assign(this, { stage, turn, isBusy: true });
    this.idle = this.idle.then(async () => {
      if (turn !== this.turn) return;
      const answer = await this.ask().then((view) => ({ view, fault: null }), (error) => ({ fault: error.message }));
      Object.assign(this, answer, { isBusy: turn !== this.turn });
      this.onChange();
    });
    this.onChange();
  }

  async ask() {
    const { puzzle } = this;
    this.paper = await this.paperFor(puzzle);
    return postJson("play", { puzzle, paper: this.paper, written: this.kept.written, stage: this.stage });
  }

  // Writing is read against a solution, so the picture is read again once a clue is mended.
  async paperFor(puzzle) {
    const { read, hasNewClues } = this.entry.state;
    const { status, genre, entered, placement } = read.result;
    const isAsRead = status === "solved" && genre === puzzle.genre && !hasNewClues;
    // Work that an earlier release saved has entries, but no paper.
    const needsReading = isAsRead ? entered && !read.paper : this.sheet.isCheck || entered || read.paper?.marks.length;
    if (!placement || !needsReading) return read.paper ?? BLANK_PAPER;
    if (!same(this.kept.readFor, puzzle) && !same(this.unread?.puzzle, puzzle)) {
      try {
        const paper = await this.sheet.readPaper({ ...read.result, puzzle, entered: isAsRead ? entered : null });
        this.kept = { ...this.kept, paper, readFor: puzzle };
      } catch (error) {
        if (error.mayPass) throw error;
        this.unread = { puzzle, why: error.message };
      }
    }
    return this.kept.paper ?? read.paper ?? BLANK_PAPER;
  }

  get remark() {
    return this.unread && same(this.unread.puzzle, this.puzzle) && `Your writing was not read again: ${this.unread.why}`;
  }
}
