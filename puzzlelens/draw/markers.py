"""What points out the parts of a solution that make its answer code."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from puzzlelens.draw.marks import Disc, Lettering, Paint, Point, Primitive, around, polygon
from puzzlelens.draw.outside import body
from puzzlelens.draw.parts import arrow, centre, fitted
from puzzlelens.draw.stage import Stage
from puzzlelens.draw.style import Style
from puzzlelens.ingest.page import Box

GAP = 0.2

# A marker's arrow as length, head and shaft.
_ARROWS = {
    "arrow": (0.8, 0.34, 0.08),
    "block": (0.8, 0.42, 0.3),
    "triangle": (0.5, 0.5, 0.0),
    "disc": (0.9, 0.36, 0.13),
    "tag": (0.7, 0.3, 0.07),
}


def markers(scene: Stage, beyond: Box | None = None) -> Iterator[Primitive]:
    """Draws line and cell markers. Arrows stand outside `beyond`, by default the grid and its outside clues."""
    style, puzzle, box = scene.style, scene.puzzle, beyond or body(scene)
    for index, marker in enumerate(marker for marker in puzzle.markers if marker.axis):
        label, along = style.marker_label + ascii_lowercase[index % 26], marker.number - 0.5 - puzzle.answer.ring
        sides: Sequence[str] = [marker.start]
        if marker.start == "left" and style.marker_side != "left":
            sides = ["right"] if style.marker_side == "right" else ["left", "right"]
        places = {
            "left": ((box.left, along), (1, 0)),
            "right": ((box.right, along), (-1, 0)),
            "top": ((along, box.top), (0, 1)),
            "bottom": ((along, box.bottom), (0, -1)),
        }
        for side in sides:
            yield from _marker(*places[side], label, style)
    for cell in puzzle.answer_cells:
        if (look := scene.looks.get(cell)) and look.text:
            yield Disc(centre(cell), 0.39, Paint(style.ink, 0.035))
        else:
            yield Disc(centre(cell), style.dot_radius * 0.8, style.solid)


def _marker(edge: Point, towards: Point, label: str, style: Style) -> Iterator[Primitive]:
    stretch = style.aspect if towards[0] else 1.0

    def back(distance: float, aside: float = 0.0) -> Point:
        reach = (GAP + distance) / stretch
        return edge[0] - towards[0] * reach + towards[1] * aside, edge[1] - towards[1] * reach + towards[0] * aside

    length, head, shaft = _ARROWS[style.marker]
    yield arrow(back(length / 2), towards, length / stretch, head, shaft, style.ink)
    if style.marker == "disc":
        yield Disc(back(1.2), 0.44, style.solid)
        yield fitted(Lettering(back(1.2), label, 0.44, style.paper, style.fonts.bold), 0.72)
    elif style.marker == "tag":
        length, breadth = (0.9, 0.3) if towards[0] else (0.6, 0.45)
        yield polygon(around([back(0.7, -breadth), back(0.7 + length, breadth)]).corners, style.hollow)
        yield fitted(Lettering(back(0.7 + length / 2), label, 0.4, style.ink, style.fonts.regular), 0.72)
