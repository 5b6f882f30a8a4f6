"""Reads the sums that stand outside the grid, each with an arrow along a diagonal."""

from statistics import fmean

from puzzlelens.solve.grid.geometry import COMPASS, Cell
from puzzlelens.solve.layers import DiagonalSum, DiagonalSums, Number
from puzzlelens.vision.alphabet import ARROWS, DIGITS, DIRECTIONS
from puzzlelens.vision.layers.cell_text import texts_of
from puzzlelens.vision.layers.choices import at
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.spelling import Spot, valid_tokens
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.odds import LIKELY

SLANTED = dict(zip(DIRECTIONS[1::2], ARROWS[1::2], strict=True))
LENGTHWISE = 0.7
BEHIND, REACH = 0.6, 0.6  # Cells: where a sum stands behind its arrow's middle, and how far from there.


@read_layer.register
def _diagonal_sums(layer: DiagonalSums, scene: Scene) -> tuple[DiagonalSum, ...]:
    observed, arrows = scene.observed, {}
    for glyph in (*observed.near_glyphs, *observed.outer_glyphs):  # Each sight may lose one that touches the frame.
        if glyph.presence * glyph.share("".join(SLANTED.values())) > LIKELY:
            way = max(SLANTED, key=lambda each: glyph.share(SLANTED[each]))
            if cell := _entered(glyph, way, observed.rows, observed.cols):
                arrows[cell, way] = complex(glyph.x, glyph.y)
    sums: dict[tuple[Cell, str], list[Glyph]] = {arrow: [] for arrow in arrows}
    digits = [glyph for glyph in observed.outer_glyphs if glyph.share(DIGITS) > 0.3 and not scene.is_prose(glyph)]
    for number in texts_of(digits):
        middle = complex(fmean(glyph.x for glyph in number), fmean(glyph.y for glyph in number))
        offsets = {arrow: _offset(middle, place, arrow[1]) for arrow, place in arrows.items()}
        if offsets and offsets[nearest := min(offsets, key=offsets.__getitem__)] < REACH:
            sums[nearest] += number
    taken = [*arrows.values(), *(complex(glyph.x, glyph.y) for number in sums.values() for glyph in number)]
    scene.explain(
        MarkKind.OUTSIDE, (g for g in observed.near_glyphs if any(abs(complex(g.x, g.y) - z) < g.size for z in taken))
    )
    totals = {
        (cell, way): scene.choices.read(at(cell, "the sum from "), valid_tokens(Number(), Spot(sums[cell, way])))
        for cell, way in arrows
    }
    return tuple(DiagonalSum(cell, way, int(total)) for (cell, way), total in totals.items() if total)


def _offset(place: complex, arrow: complex, way: str) -> float:
    """How far a place is from where the arrow's sum would stand.

    Arrows differ in length, so a distance along the arrow counts for less than one across it.
    """
    behind = (arrow - place) / complex(*COMPASS[way][::-1]) * 2**0.5
    return abs(complex((behind.real - BEHIND) * LENGTHWISE, behind.imag))


def _entered(arrow: Glyph, way: str, rows: int, cols: int) -> Cell | None:
    """The first cell of the diagonal that it points along."""
    down, right = COMPASS[way]
    offset = round((arrow.x - 0.5) * right - (arrow.y - 0.5) * down)
    cells = [Cell(row, col) for row in range(rows) for col in range(cols) if col * right - row * down == offset]
    first = min(cells, key=lambda cell: cell.row * down, default=None)
    return first if first and 0 < (first.row + 0.5 - arrow.y) * down < 1.8 else None
