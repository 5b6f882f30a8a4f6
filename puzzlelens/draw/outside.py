"""Clues outside the grid. Each layer has a band of cells along the sides that it uses."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from puzzlelens.draw.looks import lettering
from puzzlelens.draw.marks import Primitive
from puzzlelens.draw.parts import arrow, borders, centre
from puzzlelens.draw.signs import draw_sign
from puzzlelens.draw.stage import Stage
from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import ALL_SIDES, COMPASS, Cell, Line, Side
from puzzlelens.solve.layers import DiagonalSum, DiagonalSums, Look, Outside
from puzzlelens.solve.layers.sides import TOP_AND_LEFT

_OPPOSITE: dict[Side, Side] = {"top": "bottom", "left": "right"}


class Band(NamedTuple):
    kind: Outside[Any]
    side: Side
    across: range
    """The rows or the columns that it takes."""
    clues: Mapping[int, list[Look]]
    """The clues, by the number of their row or column."""

    def cell(self, number: int, across: int) -> Cell:
        return Cell(across, number) if Line(self.side, 0).is_column else Cell(number, across)

    def looks(self) -> dict[Cell, Look]:
        """The clue in each cell of the band. A list that is shorter than the band stands next to the grid."""
        return {
            self.cell(number, across): look
            for number, looks in self.clues.items()
            for across, look in zip(self.across[-len(looks) * (self.across.start < 0) :], looks, strict=False)
        }


def bands(scene: Stage) -> Iterator[Band]:
    by_side: dict[Side, list[tuple[Outside[Any], dict[int, list[Look]]]]] = {side: [] for side in ALL_SIDES}
    layers = [(kind, held) for kind, held in scene.puzzle.layers() if isinstance(kind, Outside)]
    for index, (kind, held) in enumerate(layers):
        for side in kind.sides:
            clues = {line.number: _spread(kind.token.look(clue)) for line, clue in held.items() if line.side == side}
            if clues or kind.headed_by:
                by_side[_printed_side(scene, kind, side, index, len(layers))].append((kind, clues))
    for side, stacked in by_side.items():
        depths = [max(map(len, clues.values()), default=1) for _, clues in stacked]
        start = {"bottom": scene.frame.rows, "right": scene.frame.cols}.get(side, -sum(depths))
        for (kind, clues), depth in zip(stacked, depths, strict=True):
            yield Band(kind, side, range(start, start + depth), clues)
            start += depth


def _spread(look: Look) -> list[Look]:
    return [Look(text=text) for text in look.stack] or [look]


def _printed_side(scene: Stage, kind: Outside[Any], side: Side, index: int, count: int) -> Side:
    if kind.sides != TOP_AND_LEFT or scene.style.counts == "before":
        return side
    is_after = scene.style.counts == "after" or (index % 2 if count > 1 else side == "left")
    return _OPPOSITE[side] if is_after else side


def outside(scene: Stage, kind: Outside[Any], _: object) -> Iterator[Primitive]:
    style, own = scene.style, [band for band in bands(scene) if band.kind is kind]
    for band in own:
        if style.ruled_counts:
            lines = kind.lines(band.side, scene.frame.rows, scene.frame.cols)
            cells = (band.cell(line.number, across) for line in lines for across in band.across)
            yield borders({cell: cell for cell in cells}, style.thin_line)
        for cell, look in band.looks().items():
            yield from draw_sign(look.sign, centre(cell), style) if look.sign else ()
            yield from lettering(look, centre(cell), style)
    if kind.headed_by:
        corner = Cell(*(band.across.start for band in own))
        yield from [borders({corner: 0}, style.thin_line)] * style.ruled_counts
        yield from draw_sign(kind.headed_by, centre(corner), style, 0.92)


def diagonal_sums(scene: Stage, kind: DiagonalSums, clues: Iterable[DiagonalSum]) -> Iterator[Primitive]:
    for clue in clues:
        down, right = COMPASS[clue.direction]
        yield scene.style.clue(centre(clue.origin, -0.12 * right, -0.12 * down), clue.total, 0.72)
        yield arrow(centre(clue.origin, 0.3 * right, 0.3 * down), (right, down), 0.42, 0.2, 0.05, scene.style.ink)


def body(scene: Stage) -> Box:
    """The grid with its ring and its bands."""
    box = Box(0, 0, scene.frame.cols, scene.frame.rows).grown(scene.puzzle.answer.ring or len(scene.held(DiagonalSums)))
    for band in bands(scene):
        far = band.across.start if band.side in TOP_AND_LEFT else band.across.stop
        box = box._replace(**{band.side: max(getattr(box, band.side), far, key=abs)})
    return box
