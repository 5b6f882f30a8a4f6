"""Random marks for Penpa+ to draw, with what the nets should say of each."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from puzzlelens.penpa import sheet as penpa
from puzzlelens.penpa.sheet import HalfCell, Inscription, Sheet, Symbol
from puzzlelens.solve.grid.board import Board
from puzzlelens.vision.alphabet import (
    ARROWS,
    BLACK_DIAMOND,
    BLACK_DOT,
    BLACK_SQUARE,
    DIGITS,
    DIRECTIONS,
    LETTERS,
    MOON,
    OTHER,
    SHIP_END_SYMBOLS,
    STAR,
    WAVES,
    WHITE_DIAMOND,
    WHITE_DOT,
)
from training.paint.contents import some_number
from training.paint.paths import KING
from training.paint.rulings import divided, edges, ends
from training.paint.scene import DIAGONALS, SIDES, STEPS, Scene


class Shape(NamedTuple):
    drawn: Symbol
    answer: str
    glyph: str | None = None
    size: float = 0.8


def _plain(name: str, size: float, white: str | None, black: str | None) -> list[Shape]:
    form, tones = name.partition("_")[0], ((1, "white", white), (2, "black", black), (3, "grey", None))
    return [Shape(Symbol(variant, name), f"{tone} {form}", glyph, size) for variant, tone, glyph in tones]


def _ships(name: str, tone: str) -> list[Shape]:
    sides = enumerate(("ship left", "ship top", "ship right", "ship bottom"), 3)
    return [
        *(Shape(Symbol(variant, name), side, SHIP_END_SYMBOLS[side]) for variant, side in sides),
        *(Shape(Symbol(variant, name), f"{tone} {form}") for variant, form in ((1, "circle"), (2, "square"))),
        *[Shape(Symbol(7, name), "waves", WAVES, 0.65)] * 2,
    ]


FAMILIES = [
    *(
        _plain(f"circle_{size}", width, WHITE_DOT, BLACK_DOT)
        for size, width in zip("LLMS", (0.86, 0.86, 0.7, 0.44), strict=True)
    ),
    *(_plain(f"square_{size}", width, None, BLACK_SQUARE) for size, width in (("L", 0.8), ("M", 0.7))),
    *(_plain(f"diamond_{size}", width, WHITE_DIAMOND, BLACK_DIAMOND) for size, width in (("L", 0.86), ("M", 0.7))),
    *[_ships("battleship_B", "black")] * 2,
    _ships("battleship_G", "grey"),
    [Shape(Symbol(2, "star"), "picture", STAR, 0.72)],
    [Shape(Symbol(variant, "tents"), "picture", OTHER, 0.7) for variant in (1, 2, 3)],
    [Shape(Symbol(1, "sun_moon"), "white circle", WHITE_DOT, 0.72), Shape(Symbol(2, "sun_moon"), "moon", MOON, 0.7)],
    [Shape(Symbol(variant, "tri"), f"triangle {way}") for variant, way in enumerate(("NW", "SW", "SE", "NE"), 1)],
]
EDGE_FAMILIES: list[dict[str, tuple[Symbol, Symbol]]] = [
    {f"{tone} dot": (Symbol(variant, "circle_SS"),) * 2 for variant, tone in ((1, "white"), (2, "black"))},
    {"bar": (Symbol(1, "bars_G"), Symbol(2, "bars_G"))},
    {
        "first greater": (Symbol(7, "inequality"), Symbol(8, "inequality")),
        "second greater": (Symbol(5, "inequality"), Symbol(6, "inequality")),
    },
]
"""Between two cells of a row, and of a column."""


def _spot(place: complex) -> HalfCell:
    return HalfCell(round(2 * place.imag), round(2 * place.real))


def _segment(start: complex, end: complex) -> penpa.Segment:
    return min(_spot(start), _spot(end)), max(_spot(start), _spot(end))


def _some_cells(scene: Scene) -> list[complex]:
    cells = scene.free(scene.rng.uniform(0.2, 0.6))
    scene.taken.update(cells)
    return cells


def _surfaces(scene: Scene, sheet: Sheet) -> None:
    colour = scene.rng.choice([penpa.BLACK_SURFACE, penpa.GREY_SURFACE])
    for cell in scene.free(scene.rng.uniform(0.1, 0.4)):
        sheet.surfaces[_spot(cell).cell] = colour
        scene.tones[cell] = 0 if colour == penpa.BLACK_SURFACE else 200
        scene.say("ground", cell, "grey" if scene.tones[cell] else "black")


def _borders(scene: Scene, sheet: Sheet) -> None:
    regions = divided(scene, list(scene.tones), scene.rng.choice(["patches", "boxes"]))
    for cell, step in edges(regions):
        if regions.get(cell + step, regions[cell]) != regions[cell]:
            sheet.borders[_segment(*ends(cell, step))] = penpa.THICK_LINE
            scene.say("line", cell + step / 2, "heavy")


def _shapes(scene: Scene, sheet: Sheet) -> None:
    family = scene.rng.choice(FAMILIES)
    is_numbered = family[0].drawn.name in ("circle_L", "square_L") and scene.chance(0.6)
    for cell in _some_cells(scene):
        shape = scene.rng.choice(family)
        sheet.symbols[_spot(cell)] = shape.drawn
        scene.say("shape", cell, shape.answer)
        if is_numbered:
            ink = penpa.WHITE_INK if shape.answer.startswith("black") else penpa.BLACK_INK
            sheet.texts[_spot(cell)] = Inscription(some_number(scene, 0.2), ink)
        else:
            scene.mark(cell, shape.size, shape.glyph)


def _edge_marks(scene: Scene, sheet: Sheet) -> None:
    family = scene.rng.choice([*EDGE_FAMILIES, None])
    for cell, step in edges(divided(scene, scene.free(), "one")):
        if scene.tones.get(cell + step) and cell + step not in scene.taken and scene.chance(0.3):
            answer, spot = scene.rng.choice(list(family or "XV")), _spot(cell + step / 2)
            if family:
                sheet.symbols[spot] = family[answer][step != 1]
            else:
                sheet.texts[spot] = Inscription(answer, penpa.ON_WHITE, penpa.MEDIUM)
            scene.say("edge_mark", cell + step / 2, answer)


def _lines(scene: Scene, sheet: Sheet) -> None:
    style = scene.rng.choice([penpa.THICK_LINE, 3, 5])  # Black, green or grey.
    for path in scene.walks(SIDES, scene.rng.choice([0.4, 1]), 20, 0.4):
        sheet.lines |= {_segment(*pair): style for pair in pairwise(path)}
        scene.link(path)
        scene.taken.update(path * (style == penpa.THICK_LINE))


def _paths(scene: Scene, sheet: Sheet) -> None:
    """Thermometers, or arrows from a ring."""
    start = scene.rng.choice(["bulb", "ring"])
    for path in scene.walks(KING, 0.5, 5, 0.6):
        sheet.paths.setdefault(penpa.PATH_LISTS[start], []).append(tuple(_spot(cell).cell for cell in path))
        scene.link(path)
        scene.say("shape", path[0], "grey circle" if start == "bulb" else "white circle")
        if start == "ring":
            scene.flag("arrowheads", path[-1], path[-1] - path[-2])


def _cages(scene: Scene, sheet: Sheet) -> None:
    regions, share = divided(scene, scene.free(), "patches"), scene.rng.choice([0.4, 1])
    for first in (cell for cell, region in regions.items() if cell == region and scene.chance(share)):
        cage = [cell for cell, region in regions.items() if region == first]
        sheet.cages.append(tuple(_spot(cell).cell for cell in cage))
        sheet.small_texts[_spot(first).cell, "NW"] = Inscription(some_number(scene, 0.65))
        for cell in cage:
            for step in (step for step in SIDES if cell + step not in cage):
                scene.flag("cage_sides", cell, step)


def _split_cells(scene: Scene, sheet: Sheet) -> None:
    """Kakuro's and Compass's."""
    is_kakuro = scene.chance(0.65)
    for cell in _some_cells(scene):
        sheet.symbols[_spot(cell)] = Symbol(1, "kakuro" if is_kakuro else "compass")
        scene.say("ground", cell, "black" if is_kakuro else "white")
        for step in DIAGONALS[is_kakuro :: 1 + is_kakuro]:
            scene.flag("arms", cell, step)
        for slot in (slot for slot in (("NE", "SW") if is_kakuro else "NESW") if scene.chance(0.6)):
            ink = penpa.WHITE_INK if is_kakuro else penpa.BLACK_INK
            sheet.small_texts[_spot(cell).cell, slot] = Inscription(some_number(scene, 0.6 * is_kakuro), ink)


def _arrows(scene: Scene, sheet: Sheet) -> None:
    name, size = scene.rng.choice([("arrow_B_B", 0.7), ("arrow_N_B", 0.7), ("arrow_B_W", 0.7), ("arrow_S", 0.5)])
    for cell in _some_cells(scene):
        way = scene.rng.randrange(8)
        sheet.symbols[_spot(cell)] = Symbol((way + 2) % 8 + 1, name)
        scene.mark(cell, size, ARROWS[way])
        for question, sign in (("arrowheads", 1), ("arms", 1), ("arms", -1)):
            scene.flag(question, cell, sign * STEPS[DIRECTIONS[way]])


def _type(scene: Scene, sheet: Sheet, is_bare: bool) -> None:
    rng = scene.rng
    kind = rng.choice([penpa.NORMAL] * 4 + [penpa.MEDIUM, *[penpa.CLUSTER, penpa.SMALL] * is_bare])
    alphabet, most = rng.choice([DIGITS] * 4 + [LETTERS]), {penpa.CLUSTER: 4}.get(kind, 1 + scene.chance(0.4 * is_bare))
    rim = [complex(*pair) for i in range(scene.frame.rows) for pair in ((i + 0.5, -0.5), (-0.5, i + 0.5))]
    for cell in [*scene.free(rng.uniform(0.2, 0.9), dark=True), *rim * scene.chance(0.3)]:
        text = "".join(rng.choices(alphabet, k=rng.randint(1, most if alphabet == DIGITS else 1)))
        sheet.texts[_spot(cell)] = Inscription(
            text, penpa.BLACK_INK if scene.tones.get(cell, 1) else penpa.WHITE_INK, kind
        )


FEATURES: dict[Callable[[Scene, Sheet], None], float] = {
    _split_cells: 2,
    _shapes: 8,
    _arrows: 1,
    _lines: 1.5,
    _paths: 2,
    _cages: 3,
    _edge_marks: 3,
}


def random_sheet(scene: Scene, is_framed: bool) -> Sheet:
    """The scene gets its truth."""
    rng, sheet = scene.rng, Sheet(board=Board(rows=scene.frame.rows, cols=scene.frame.cols))
    chosen = rng.choices(list(FEATURES), list(FEATURES.values()), k=rng.choice([0, 1, 1, 1]) * is_framed)
    for feature in [_surfaces] * scene.chance(0.25 * (_paths not in chosen)) + [_borders] * scene.chance(0.4) + chosen:
        feature(scene, sheet)
    _type(scene, sheet, is_bare=not chosen)
    if not is_framed:
        for corner in {cell + step / 2 for cell in scene.tones for step in DIAGONALS}:
            scene.mark(corner, 0.11, None)
    return sheet
