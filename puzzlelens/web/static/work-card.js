// The verdict on a player's work first, and the clues to mend under it. The server has sent no solution.

import { Card } from "./card.js";
import { genreSelect } from "./catalogue.js";
import { fill, html, note } from "./dom.js";
import { notesOn } from "./messages.js";

export class WorkCard extends Card {
  isPlaying = true;

  arrange() {
    const { result } = this.state.read;
    const isBeside = ({ state, entry }) => entry.status === "solved" && state.read.result.page === result.page;
    this.isStray = Boolean(result.page) && this.sheet.cards.some(isBeside);
    this.hindrance = html("div", { class: "notes" });
    const isOpen = this.entry.status !== "solved" && !this.isStray && !this.isGenreOpen;
    this.mending = html("details", { open: isOpen }, html("summary", {}, "Mend a clue"), html("div", { class: "notes" }, this.panels, this.outcome, this.footer));
    this.element.classList.add("work");
    this.element.append(this.head, this.hindrance, this.play.element, this.mending);
  }

  get isGenreOpen() {
    const { read, chosenGenre } = this.state;
    return !read.result.genre && !chosenGenre && !this.isVeiled;
  }

  // To a player, it is the standing of their work that counts, not that of the puzzle.
  get summary() {
    const summary = super.summary;
    const { view, fault } = this.work;
    return summary.status === "solved" ? { ...summary, status: fault ? "unsent" : view?.standing ?? "checking" } : summary;
  }

  show() {
    super.show();
    const { status } = this.entry;
    if (status === "solving") return;
    const isChecked = status === "solved";
    fill(this.hindrance, isChecked || this.isVeiled ? [] : this.whyUnchecked());
    if (isChecked && this.wasChecked === false) this.element.scrollIntoView();
    if (!isChecked && this.wasChecked === false && this.state.chosenGenre) this.mending.open = true;
    this.wasChecked = isChecked;
  }

  whyUnchecked() {
    const { entry } = this;
    const stray = this.isStray && note("Another grid in the picture was not checked.");
    if (this.isGenreOpen) {
      const other = genreSelect({ "aria-label": "Its genre", onchange: () => other.value && entry.changeGenre(other.value) }, "Choose its genre");
      const { message, status } = this.state.read.result;
      const why = message && status === "unreadable" && !message.includes("--genre") && note(message, "warn");
      return [stray || why, !stray && note("Which genre is it?"), html("div", { class: "row tight" }, this.genreButtons(), other)];
    }
    return [stray || note("Your work can't be checked until the puzzle is right. Mend it below.", "warn")];
  }

  outcomeParts(result) {
    const about = result && notesOn({ ...result, answer_basis: null, checks: [], mistakes: [] }, true);
    return [html("div", { class: "notes" }, this.advice(), about)];
  }

  offers() {
    return this.isGenreOpen ? [] : this.genreButtons();
  }
}
