import re
from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Line, Region
from puzzlelens.solve.layers import (
    CROSSED,
    NumberList,
    Outside,
    Shading,
    layer,
)
from puzzlelens.solve.layers.numerals import ANY_NUMBERS
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.cells import SHADED, Flags
from puzzlelens.solve.rules.door import spelt
from puzzlelens.solve.rules.patterns import Connected, No2x2
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.rules.shading import KeptOff, Shade, ShadingRules
from puzzlelens.solve.vocabulary.runs import Runs, run_lengths, runs_among_others


class RunsWithWildcards(Rule[Flags, Region]):
    """The clues outside give the blocks of shaded cells in their row or column, in order. A number is the length of a
    block, a ? is one block of any length, and a * is any number of blocks, or none."""

    clues: Mapping[Line, Runs]

    def constrain(self, model: Model, board: Setting, shaded: Flags) -> None:
        kept = model.kept(self.clues, spelt)
        for line, runs in board.door.each(model, {line: _without_stars(clue) for line, clue in kept.items()}):
            runs_among_others(model, [shaded[cell] for cell in board.along(line)], _with_stars(runs, kept[line]))

    def faults(self, board: Setting, shaded: Region) -> Iterator[str]:
        for line, clue in self.clues.items():
            blocks = "".join("#" * length + " " for length in run_lengths(board.along(line), shaded))
            meanings = (_with_stars(runs, clue) for runs in board.door.meanings(_without_stars(clue)))
            if not any(re.fullmatch("".join(map(_pattern, runs)), blocks) for runs in meanings):
                yield "a line has the wrong runs"


def _without_stars(clue: Runs) -> Runs:
    return tuple(run for run in clue if run != ANY_NUMBERS)


def _with_stars(runs: Runs, clue: Runs) -> Runs:
    rest = iter(runs)
    return tuple(run if run == ANY_NUMBERS else next(rest) for run in clue)


def _pattern(run: int | None) -> str:
    return {None: "#+ ", ANY_NUMBERS: "(?:#+ )*", 0: ""}.get(run, f"#{{{run}}} ")


class CrossTheStreams(GridPuzzle):
    """Shade some cells to form one connected area that fills no 2x2 block. The clues outside give the blocks of
    consecutive shaded cells in their row or column, in order. A number is the length of a block, a ? is one block of
    any length, and a * is any number of blocks, or none."""

    genre = "cross-the-streams"
    names = ("Cross the Streams",)
    puzzlink = (Site("cts"),)
    answer = Shading()
    needs_heading = True

    clues: Mapping[Line, Runs] = layer(Outside(NumberList(has_stars=True)))
    crossed: frozenset[Cell] = layer(CROSSED)

    def rules(self) -> ShadingRules:
        return (
            Shade(),
            KeptOff(SHADED, self.crossed, "crossed cells"),
            RunsWithWildcards(self.clues),
            Connected(SHADED),
            No2x2(SHADED),
        )
