"""Reads the sums that stand outside the grid, each with an arrow along a diagonal."""

from collections import defaultdict

from puzzlelens.solve.geometry import COMPASS, Cell
from puzzlelens.solve.layers import DiagonalSum, DiagonalSums, Number
from puzzlelens.vision.alphabet import ARROWS, DIGITS, DIRECTIONS
from puzzlelens.vision.layers.choices import at
from puzzlelens.vision.layers.scene import Scene, read_layer
from puzzlelens.vision.layers.spelling import Spot, valid_tokens
from puzzlelens.vision.marks.glyphs import Glyph

SLANTED = dict(zip(DIRECTIONS[1::2], ARROWS[1::2], strict=True))
BEHIND, REACH = 0.5, 0.7  # Cells: where a sum stands behind its arrow's middle, and how far from there.


@read_layer.register
def _diagonal_sums(layer: DiagonalSums, scene: Scene) -> tuple[DiagonalSum, ...]:
    figure, arrows = scene.figure, {}
    for glyph in figure.outer_glyphs:
        if glyph.presence * glyph.share("".join(SLANTED.values())) > 0.4:
            way = max(SLANTED, key=lambda each: glyph.share(SLANTED[each]))
            if cell := _entered(glyph, way, figure.rows, figure.cols):
                arrows[cell, way] = complex(glyph.x, glyph.y) - BEHIND * complex(*COMPASS[way][::-1]) / 2**0.5
    sums = defaultdict(list)
    for glyph in figure.outer_glyphs:
        nearest = min(arrows, key=lambda arrow: abs(arrows[arrow] - complex(glyph.x, glyph.y)), default=None)
        if nearest and glyph.share(DIGITS) > 0.3 and abs(arrows[nearest] - complex(glyph.x, glyph.y)) < REACH:
            sums[nearest].append(glyph)
    scene.explain("outside", figure.near_glyphs if arrows else ())
    totals = {
        (cell, way): scene.choices.read(at(cell, "the sum from "), valid_tokens(Number(), Spot(sums[cell, way])))
        for cell, way in arrows
    }
    return tuple(DiagonalSum(cell, way, int(total)) for (cell, way), total in totals.items() if total)


def _entered(arrow: Glyph, way: str, rows: int, cols: int) -> Cell | None:
    """The first cell of the diagonal that it points along."""
    down, right = COMPASS[way]
    offset = round((arrow.x - 0.5) * right - (arrow.y - 0.5) * down)
    cells = [Cell(row, col) for row in range(rows) for col in range(cols) if col * right - row * down == offset]
    first = min(cells, key=lambda cell: cell.row * down, default=None)
    return first if first and 0 < (first.row + 0.5 - arrow.y) * down < 1.8 else None
