"""Hundred, the Kropkis, Sudoku and TomTom: genres whose solution is a number in each cell."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlelens.draw.margins import note, spell_numbers
from puzzlelens.draw.marks import Disc, Mark, Paint, Point, polygon
from puzzlelens.draw.parts import centre, clues, entries, fill, fitted, lattice, region_borders, square
from puzzlelens.draw.style import Style
from puzzlelens.ingest.page import Box
from puzzlelens.solve.genres.hundred import Hundred
from puzzlelens.solve.genres.kropki import Kropki
from puzzlelens.solve.genres.kropki_mastermind import KropkiMastermind
from puzzlelens.solve.genres.sudoku import Sudoku
from puzzlelens.solve.genres.tomtom import TomTom
from puzzlelens.solve.geometry import Grid, tokens_of


def hundred(puzzle: Hundred, style: Style) -> Iterator[Mark]:
    yield from lattice(puzzle, style.thin_line, style.thick_line)
    for cell, given in sorted(puzzle.givens.items()):
        scattered = (sum(map(ord, given)) + cell.row + 2 * cell.col) % 3 - 1
        side = {"left": -1, "centre": 0, "right": 1, "scattered": scattered}[style.hundred_digits]
        yield fitted(style.clue(centre(cell, 0.2 * side if len(given) == 1 else 0), given, 0.85))


def whole_numbers(puzzle: Hundred, solution: Grid, style: Style) -> Iterator[Mark]:
    """A given digit may be printed anywhere in its cell, so a number that has grown is written over it."""
    for cell, number in tokens_of(solution).items():
        given = list(puzzle.givens.get(cell, ""))
        if given == list(number):
            continue
        if given:
            yield polygon(square(cell).grown(-0.08).corners, Paint(fill=style.paper))
        scale = min(0.85, 2.0 / len(number))
        step = style.clue((0, 0), "0", scale).width / style.aspect
        for index, digit in enumerate(number):
            at = centre(cell, (index - (len(number) - 1) / 2) * step)
            yield style.clue(at, given.pop(0), scale) if given[:1] == [digit] else style.entry(at, digit, scale)


def kropki(puzzle: Kropki | KropkiMastermind, style: Style) -> Iterator[Mark]:
    yield from lattice(puzzle, style.thin_line, style.thick_line)
    yield from clues(puzzle.givens, style)
    for (first, second), colour in sorted(puzzle.dots.items()):
        at = centre(first, (second.col - first.col) / 2, (second.row - first.row) / 2)
        yield Disc(at, style.dot_radius, replace(style.hollow, fill=style.ink if colour == "black" else style.paper))


def kropki_mastermind(puzzle: KropkiMastermind, style: Style) -> Iterator[Mark]:
    dashed = style.code_frame == "dashed"
    paint = Paint(
        style.ink, 0.035 if dashed else 0.05, dash=(0.11, 0.07) if dashed else (0.001, 0.1), rounded=not dashed
    )
    for code in puzzle.codes:
        box = Box(code.first_col, code.row, code.last_col + 1, code.row + 1).grown(-0.11 if dashed else -0.14)
        yield polygon(_cut_corners(box, 0.14) if style.code_frame == "rounded" else box.corners, paint)
    yield from kropki(puzzle, style)


def _cut_corners(box: Box, cut: float) -> list[Point]:
    left, top, right, bottom = box
    upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
    return [*upper, (right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)]


def sudoku(puzzle: Sudoku, style: Style) -> Iterator[Mark]:
    yield from lattice(puzzle, style.thin_line, style.thick_line)
    yield region_borders(puzzle.regions, style.thick_line)
    yield from clues(puzzle.givens, style)


def digits(puzzle: Kropki | KropkiMastermind | Sudoku, solution: Grid, style: Style) -> Iterator[Mark]:
    yield from entries(solution, puzzle.givens, style)


def tomtom(puzzle: TomTom, style: Style) -> Iterator[Mark]:
    if style.extras:
        yield fill((cell for cage in puzzle.regions[::3] for cell in cage), style.grey)
    yield from lattice(puzzle, style.region_line, style.thick_line)
    yield region_borders(puzzle.regions, style.thick_line)
    yield from clues(puzzle.givens, style)
    operators = dict(zip("+-x/", style.operators, strict=True))
    for cell, (value, operator) in sorted(puzzle.clues.items()):
        text = ("" if value is None else str(value)) + operators.get(operator or "", "")
        yield fitted(replace(style.clue(centre(cell, -0.4, -0.28), text, 0.47), anchor="start"))
    if style.digit_range or puzzle.digits != tuple(range(1, puzzle.rows + 1)):
        spelled = spell_numbers(puzzle.digits, as_range=True)
        yield note(puzzle.cols / 2, -0.45, (style.digit_range or "{%s}") % spelled, style)


def cage_digits(puzzle: TomTom, solution: Grid, style: Style) -> Iterator[Mark]:
    for cell, token in tokens_of(solution).items():
        if cell not in puzzle.givens:
            yield style.entry(centre(cell, 0, 0.12), token, 0.88)
