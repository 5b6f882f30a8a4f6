from collections.abc import Iterator, Mapping

from puzzlelens.solve.answers.rule import AnswerRule
from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Region, groups
from puzzlelens.solve.layers import BLOCKED, InCells, Text, Writing, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.entries import EntryRules, GivenCells, LetterChoices, Lettered
from puzzlelens.solve.rules.rule import Allowed, Goal, Setting
from puzzlelens.solve.vocabulary.placement import PENTOMINOES, covering, free_shape, placements


class DivideIntoPentominoes(Goal[LetterChoices, Lettered]):
    """Divide the grid into pentominoes, so that no two of the same shape share an edge, even if turned or reflected.
    Each cell takes the letter of its shape."""

    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> LetterChoices:
        room = [cell for cell in board.board() if cell not in self.holes]
        shape_at: dict[Cell, dict[str, Lit]] = {cell: {} for cell in room}
        if len(room) % 5:  # Search would take for ever to learn this.
            model.require()
            return {}
        for letter, shape in PENTOMINOES.items():
            fitting = {cell for cell in room if letter in allowed.get(cell, letter)}
            cover = covering(placements(model, [shape], fitting)[0])
            for cell in room:
                shape_at[cell][letter] = model.one_of(cover[cell])
            for one, other in board.edges():
                if cover[one] and cover[other]:
                    model.at_most_one(sorted(set(cover[one]) ^ set(cover[other])))
        for options in shape_at.values():
            model.exactly_one(options.values())
        return shape_at

    def faults(self, board: Setting, written: Lettered) -> Iterator[str]:
        if set(board.board()) - written.keys() != self.holes:
            yield "the black cells are changed"
        # Two of one shape that touch show as one group that is too large.
        for letter, shape in PENTOMINOES.items():
            lettered = groups(cell for cell in written if written[cell] == letter)
            if any(free_shape(group) != free_shape(shape) for group in lettered):
                yield "a group of letters is not that pentomino"


class Pentominous(GridPuzzle):
    """Divide the grid into pentominoes, regions of five cells, so that no two of the same shape share an edge, even if
    turned or reflected. A letter names the shape of its pentomino."""

    genre = "pentominous"
    names = ("Pentominous",)
    puzzlink = (Site("pentominous", holds="letters given_borders", hole="c"),)
    answer = Writing(blank="#", words={"#": "hole"}, divides=True)
    default_rule = AnswerRule("contents", symbols={"hole": ""})

    holes: frozenset[Cell] = layer(BLOCKED)
    letters: Mapping[Cell, str] = layer(InCells(Text("".join(PENTOMINOES))))

    def rules(self) -> EntryRules[str]:
        return (DivideIntoPentominoes(self.holes), GivenCells("letters", self.letters))
