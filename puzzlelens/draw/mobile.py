"""A mobile and its weights. It is drawn from x = 0 at its leftmost load and y = 0 at the top of its string."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlelens.draw.banks import shelve
from puzzlelens.draw.hanging import LOAD_RADIUS, hang
from puzzlelens.draw.marks import Disc, Drawing, Paint, Point, Primitive, line, polygon
from puzzlelens.draw.notes import note
from puzzlelens.draw.parts import fitted
from puzzlelens.draw.stage import Stage
from puzzlelens.draw.style import Style
from puzzlelens.ingest.page import Box
from puzzlelens.solve.layers.mobile import Rod, Rods, Weights
from puzzlelens.solve.puzzles.wording import spell_numbers

_HOLDERS: dict[str, list[Point]] = {
    "diamond": [(0, -1), (1, 0), (0, 1), (-1, 0)],
    "square": [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    "pan": [(-0.55, -0.8), (0.55, -0.8), (0.92, 0.8), (-0.92, 0.8)],
}


def slots(top: Rod, style: Style) -> list[Point]:
    """Where each weight of the solution goes."""
    return [load.at for load in hang(top, style.rod_unit).loads]


def rods(scene: Stage, kind: Rods, top: Rod) -> Iterator[Primitive]:
    style = scene.style
    mobile = hang(top, style.rod_unit)
    yield from (line(string, Paint(style.ink, max(style.thin, 0.03))) for string in mobile.strings)
    for (x, y), first, last in mobile.rods:
        yield line([(x + end * style.rod_unit, y) for end in (first, last)], replace(style.thick_line, rounded=True))
        yield from (_tick(x + step * style.rod_unit, y, style) for step in range(first, last + 1) if step)
        if style.fulcrum == "dot":
            yield Disc((x, y), 0.15, style.solid)
        elif style.fulcrum == "triangle":
            yield polygon([(x, y - 0.3), (x + 0.2, y), (x - 0.2, y)], style.solid)
    for at, weight in mobile.loads:
        yield _holder(at, style)
        if weight is not None:
            yield fitted(style.clue(at, weight, 0.72), 0.52)


def hung_weights(top: Rod, tokens: Sequence[str], style: Style) -> Iterator[Primitive]:
    for load, weight in zip(hang(top, style.rod_unit).loads, tokens, strict=True):
        if load.weight is None:
            yield fitted(style.entry(load.at, weight, 0.76), 0.52)


def _tick(x: float, y: float, style: Style) -> Primitive:
    if style.ticks == "beads":
        return Disc((x, y), 0.075, style.hollow)
    return line([(x, y - 0.13 if style.ticks == "across" else y), (x, y + 0.15)], Paint(style.ink, 0.035))


def _holder(at: Point, style: Style) -> Primitive:
    x, y = at
    reach = LOAD_RADIUS
    if style.load == "circle":
        return Disc(at, reach * 0.88, style.hollow)
    paint = replace(style.hollow, fill=style.grey) if style.load == "pan" else style.hollow
    return polygon([(x + dx * reach, y + dy * reach) for dx, dy in _HOLDERS[style.load]], paint)


def weights(scene: Stage, kind: Weights, given: tuple[int, ...], box: Box) -> Iterator[Primitive]:
    style, listed = scene.style, sorted(given)
    if style.weights != "icons":
        spelled = spell_numbers(listed, as_range=style.weights == "range")
        yield note(box.right / 2, box.bottom + 0.7, f"({spelled})" if style.weights == "range" else spelled, style)
    elif style.bank_side == "below":
        yield from shelve([_icon(weight, style) for weight in listed], (0, box.bottom + 0.7), max(box.right, 5), 0.25)
    else:
        yield from shelve([_icon(weight, style) for weight in listed], (box.right + 0.9, 0.4), 2.3, 0.25)


def _icon(weight: int, style: Style) -> Drawing:
    """A weight with a handle, or a balloon on a string."""
    label = fitted(style.clue((0, 0), weight, 0.72), 0.52)
    if weight < 0:
        return line([(0, 0), (0, 0.62)], Paint(style.ink, 0.03)), Disc((0, 0), 0.4, style.hollow), label
    body = Box(-0.44, -0.32, 0.44, 0.32)
    outline = [(body.left + 0.15, body.top), (body.right - 0.15, body.top), *body.corners[2:]]
    return Disc((0, -0.4), 0.13, style.hollow), polygon(outline, replace(style.hollow, fill=style.grey)), label
