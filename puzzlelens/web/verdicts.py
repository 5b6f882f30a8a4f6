"""A player's work on paper and on the screen, taken together, and the verdict on it."""

from collections.abc import Sequence
from typing import Any

from puzzlelens.checking import counted
from puzzlelens.results import counted_from_one
from puzzlelens.solve.explain import facts
from puzzlelens.solve.explain.words import Words
from puzzlelens.solve.layers import Bridges, Division, Passages
from puzzlelens.solve.play.marking import Marking, is_written_in_cells, is_written_in_text
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.web.papers import Mark, Paper


class Work:
    """A player's marks. One on screen replaces that on paper. Any that a mended puzzle has no place for is ignored."""

    def __init__(self, marking: Marking, paper: Paper, written: Sequence[Mark]) -> None:
        self._marking = marking
        replaced = {mark.cells for mark in written if not mark.ruled_out}
        self.on_paper = [mark for mark in paper.marks if mark.cells not in replaced and self._fits(mark)]
        screen = list(filter(self._fits, written))
        self._values = {x.place: x.value or "" for x in (*self.on_paper, *screen) if not x.ruled_out}
        self.on_screen = [mark for mark in screen if not (mark.ruled_out and mark.place in self._values)]
        touched = {cell for cells in replaced for cell in cells}
        self.ringed, self.unclear = (
            [Mark((cell,)).place for cell in cells if cell not in touched and self._holds(cell)]
            for cells in (paper.ringed, paper.unclear)
        )
        stated = (facts.Fact(x.place, x.value or "", not x.ruled_out) for x in self.marks)
        self.wrong = sorted({*(fact.place for fact in stated if not marking.is_right(fact)), *self.ringed})

    @property
    def marks(self) -> tuple[Mark, ...]:
        return *self.on_paper, *self.on_screen

    def _fits(self, mark: Mark) -> bool:
        marking = self._marking
        is_offered = (len(mark.cells), mark.value) in marking.offered or is_written_in_text(marking.puzzle)
        return bool(mark.value) and is_offered and mark.place in marking.options

    def _holds(self, cell: tuple[int, int]) -> bool:
        return all(1 <= at <= side for at, side in zip(cell, self._marking.puzzle.solution_size, strict=True))

    def verdict(self) -> dict[str, Any]:
        """The verdict: a headline that stays short however much is wrong, and details that name the places."""
        puzzle, unread = self._marking.puzzle, {place[0] for place in self.unclear}
        to_go = [place for place in self._marking.to_go(self._values) if unread.isdisjoint(place)]
        if self.wrong:
            standing, headline = "mistaken", counted(len(self.wrong), "mistake")
        elif to_go:
            standing = "going" if self.marks else "unbegun"
            so_far = "right so far" if self.marks else "no entry yet"
            headline = f"{so_far}, {counted(len(to_go), _noun(puzzle))} to go"
        else:
            standing, headline = (
                ("going", "right as far as it can be read") if unread else ("done", "finished and right")
            )
        words, lists = Words(puzzle), {"Wrong": self.wrong, "Not read": self.unclear}
        return {
            "standing": standing,
            "headline": headline + f"; {counted(len(unread), 'cell')} can't be read" * bool(unread),
            "details": [f"{name}: {'; '.join(words.area([x]) for x in at)}" for name, at in lists.items() if at],
            "ringed": [counted_from_one(place[0]) for place in self.ringed],
        }


def _noun(puzzle: Puzzle) -> str:
    if is_written_in_cells(puzzle):
        return "cell"
    nouns: dict[type, str] = {Bridges: "connection", Division: "border", Passages: "wall"}
    return nouns.get(type(puzzle.answer), "line")
