"""Reads the regions that heavy lines enclose."""

from collections.abc import Collection, Iterable

from puzzlelens.solve.geometry import Cell, Edge, Region
from puzzlelens.vision.choices import Choices, between
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.nets import BLACK_DOT, DIGITS, WHITE_DOT
from puzzlelens.vision.readers import clues


def joined(cells: Iterable[Cell], links: Iterable[Edge]) -> tuple[Region, ...]:
    """The groups that links make of cells, in reading order."""
    group_of = {cell: {cell} for cell in cells}
    for first, second in links:
        smaller, larger = sorted((group_of[first], group_of[second]), key=len)
        if smaller is not larger:
            larger |= smaller
            group_of.update(dict.fromkeys(smaller, larger))
    return tuple(sorted({id(group): frozenset(group) for group in group_of.values()}.values(), key=min))


def read_regions(figure: GridFigure, choices: Choices, hidden: Collection[Cell] = ()) -> tuple[Region, ...]:
    """A hidden cell, whose sides can't be seen, joins one of its neighbours."""
    heavy = {
        edge for edge, odds in figure.borders.items() if choices.decide(between(edge), odds, "border", "no border")
    }
    links = [edge for edge in figure.borders if edge not in heavy]
    seen = set(figure.cells) - set(hidden)
    for _ in hidden:
        if link := next((edge for edge in figure.edges() if (edge[0] in seen) != (edge[1] in seen)), None):
            links.append(link)
            seen.update(link)
    regions = joined(figure.cells, links)
    region_of = {cell: region for region in regions for cell in region}
    choices.oddities += [
        f"a border that ends nowhere, {between(edge).name}"
        for edge in sorted(heavy)
        if region_of[edge[0]] is region_of[edge[1]] and figure.borders[edge] > 0.99
    ]
    return regions


def border_share(figure: GridFigure) -> float:
    """The share of the inner lines that are clearly heavier than the rest."""
    heavy = sorted(figure.line_weights[edge] for edge, odds in figure.borders.items() if odds > 0.9)
    light = sorted(figure.line_weights[edge] for edge, odds in figure.borders.items() if odds < 0.5)
    if not heavy or not light or heavy[len(heavy) // 2] < 1.5 * light[len(light) // 2] + 0.008:
        return 0.0
    return len(heavy) / len(figure.borders)


def has_drawn_borders(figure: GridFigure) -> bool:
    """Whether heavy lines wander through the grid. Whole heavy lines are only its ruling, or uneven scaling."""
    if border_share(figure) < 0.12:
        return False
    lines: dict[tuple[bool, int], list[bool]] = {}
    for (cell, other), odds in figure.borders.items():
        upright = cell.row == other.row
        lines.setdefault((upright, cell.col if upright else cell.row), []).append(odds > 0.5)
    return sum(min(sum(line), len(line) - sum(line)) for line in lines.values()) > 0.1 * len(figure.borders)


def is_bare(figure: GridFigure) -> bool:
    """Whether the grid has neither shading nor regions."""
    return len(figure.shaded) < 0.04 * len(figure.cells) and not has_drawn_borders(figure)


def has_numbers_alone(figure: GridFigure) -> bool:
    dots = clues.sure(figure.glyphs, BLACK_DOT + WHITE_DOT)
    on_sides = [dot for dot in dots if dot.symbol != "0" and 0.35 < abs(dot.x % 1 - 0.5) + abs(dot.y % 1 - 0.5) < 0.65]
    digits = [
        glyph for glyph in clues.sure(figure.glyphs, DIGITS) if glyph.symbol in "123456789"
    ]  # A 0 may be a circle.
    return len(on_sides) < 3 <= len(digits) and is_bare(figure)


def is_ruled(figure: GridFigure) -> bool:
    """Whether solid lines part the cells."""
    weights = sorted(figure.line_weights.values())
    return bool(weights) and weights[len(weights) // 4] > 0.002
