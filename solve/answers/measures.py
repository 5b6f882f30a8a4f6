"""The lists that an answer rule can make of a line of a solution."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from string import ascii_uppercase

from puzzlelens.solve.answers.offers import BLANK, CLUE, FILLED, has_rays, has_regions
from puzzlelens.solve.answers.rule import AnswerRule, ListKind, Marker
from puzzlelens.solve.grid.geometry import (
    COMPASS,
    Cell,
    Edge,
    Grid,
    Region,
    around,
    by_label,
    edge_between,
    groups,
    joined,
    tokens_of,
)
from puzzlelens.solve.layers import Bridges, Division, Drawn, EdgeLoop, Entries, Lines, Outside
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.vocabulary.placement import PENTOMINOES, TETROMINOES, free_shape
from puzzlelens.solve.vocabulary.tracing import beside

_STRAIGHTS = {"EW": "horizontal", "NS": "vertical"}
_POINTING = {"E": "horizontal", "W": "horizontal", "N": "vertical", "S": "vertical"}

Content = int | str
Cells = Sequence[Cell]


class Unmeasurable(Exception):
    """The rule does not say what to enter here. The text completes "there is no code, as"."""


class SolvedGrid:
    """A solved puzzle, as answer rules see it."""

    def __init__(self, puzzle: Puzzle, solution: Grid) -> None:
        self.puzzle, self.solution = puzzle, solution
        self.tokens = tokens_of(solution)
        self.entries = tokens_of(puzzle.code_cells(solution))

    def line(self, marker: Marker) -> list[Cell]:
        """A marked line's cells, in reading order.

        For a grid line, the cells just after it, which may lie off the grid.
        """
        rows, cols = self.puzzle.solution_size
        if marker.axis is None:
            if rows != cols:
                raise Unmeasurable("the grid is not square, so it has no diagonal")
            is_up, is_leftward = marker.start.startswith("bottom"), marker.start.endswith("right")
            return [Cell(rows - 1 - n if is_up else n, cols - 1 - n if is_leftward else n) for n in range(rows)]
        at = int(marker.number - 0.5)
        cells = [Cell(at, n) for n in range(cols)] if marker.axis == "row" else [Cell(n, at) for n in range(rows)]
        return cells[::-1] if marker.is_backwards else cells

    def measure(self, rule: AnswerRule, marker: Marker) -> Sequence[Content]:
        is_on_lines = isinstance(self.puzzle.answer, EdgeLoop) and rule.kind == "segments"
        if marker.is_grid_line != is_on_lines:
            raise Unmeasurable(f"the rule is for {'grid lines' if is_on_lines else 'cells'}, and the markers are not")
        if not is_on_lines:
            return self.measure_cells(rule, self.line(marker))
        inside = self.puzzle.answer.value(self.solution)
        down, across = (1, 0) if marker.axis == "row" else (0, 1)
        sides = [(cell, Cell(cell.row - down, cell.col - across)) for cell in self.line(marker)]
        return _runs([(one in inside) != (other in inside) for one, other in sides])

    def measure_cells(self, rule: AnswerRule, cells: Cells) -> Sequence[Content]:
        return _MEASURES[rule.kind](self, rule, cells)

    def states(self, cell: Cell) -> list[str]:
        """The states that a cell is in, the most specific first. A number or a letter is a state too."""
        answer, entry, token = self.puzzle.answer, self.entries[cell], self.tokens[cell]
        states = [CLUE] * self._is_clue(cell)
        if isinstance(answer, Lines) and token in _STRAIGHTS:
            states.append(_STRAIGHTS[token])
        elif answer.ring and token in COMPASS:
            states.append(_POINTING.get(token, "diagonal"))
        elif isinstance(answer, Division):
            states += _lie(self.regions.get(cell, ()))
        if isinstance(answer, Entries) and token not in answer.words and entry:
            return [*states, BLANK] if token == answer.blank else [*states, entry, FILLED]
        return [*states, entry]

    @cached_property
    def states_present(self) -> frozenset[str]:
        return frozenset(state for cell in self.tokens for state in self.states(cell))

    def _is_clue(self, cell: Cell) -> bool:
        """Whether the cell is a clue cell. Where cells are filled in, a clue in its corner does not make it one."""
        answer, look = self.puzzle.answer, self.puzzle.looks.get(cell)
        if look is None or not isinstance(answer, Entries):
            return look is not None
        return not answer.ring and (isinstance(answer, Drawn) or self.tokens[cell] in (look.text, answer.blank))

    def is_of(self, rule: AnswerRule, cell: Cell) -> bool:
        named = (state for state in self.states(cell) if state in rule.of or state in rule.symbols)
        return next(named, None) in rule.of

    def symbol(self, rule: AnswerRule, cell: Cell) -> str | None:
        return next((rule.symbols[state] for state in self.states(cell) if state in rule.symbols), None)

    @cached_property
    def regions(self) -> Mapping[Cell, Region]:
        """Each cell's region: its connected group of equal tokens. A hole is in none."""
        holes = self.puzzle.blocked_cells if has_regions(self.puzzle.answer) else frozenset()
        alike = by_label(self.tokens.items()).values()
        return {cell: region for cells in alike for region in groups(cells - holes) for cell in region}

    @cached_property
    def links(self) -> frozenset[Edge]:
        answer = self.puzzle.answer
        if has_rays(answer):
            steps = ((cell, COMPASS[token]) for cell, token in self.tokens.items() if token in COMPASS)
            return frozenset(edge_between(cell, *around(cell, [(-down, -across)])) for cell, (down, across) in steps)
        return answer.links(self.solution) if isinstance(answer, Lines) else frozenset()

    @cached_property
    def clue_texts(self) -> Mapping[Cell, str]:
        """The text of each clue, by its cell.

        One outside the grid is at the place just before its line's first cell.
        """
        texts = {cell: look.text for cell, look in self.puzzle.looks.items() if look.text}
        for clues in (clues for layer, clues in self.puzzle.layers() if isinstance(layer, Outside)):
            texts |= {self.puzzle.frame.before(line): str(clue or "?") for line, clue in clues.items()}
        return texts

    @cached_property
    def bridges(self) -> Mapping[Edge, int]:
        answer = self.puzzle.answer
        return answer.value(self.solution) if isinstance(answer, Bridges) else {}


def _lie(cells: Collection[Cell]) -> list[str]:
    """["horizontal"] or ["vertical"] for several cells in one row or column, and otherwise empty."""
    rows, cols = len({row for row, _ in cells}), len({col for _, col in cells})
    return ["horizontal"] * (rows == 1 < cols) + ["vertical"] * (cols == 1 < rows)


def _runs(flags: Sequence[bool]) -> list[int]:
    return [len(list(run)) for flag, run in groupby(flags) if flag]


def _by_cell(
    value: Callable[[SolvedGrid, Cell], str | None],
) -> Callable[[SolvedGrid, AnswerRule, Cells], list[Content]]:
    def entry(sheet: SolvedGrid, rule: AnswerRule, cell: Cell) -> Content:
        if (symbol := sheet.symbol(rule, cell)) is not None:
            return symbol
        if "horizontal" in rule.symbols and isinstance(sheet.puzzle.answer, Division):
            raise Unmeasurable("the rule doesn't say what to enter for a region that is not in one line")
        if (text := value(sheet, cell)) is None:
            raise Unmeasurable(f"the rule doesn't say what to enter for a cell that is {sheet.states(cell)[-1]}")
        return int(text) if text.removeprefix("-").isdecimal() and text == str(int(text)) else text

    return lambda sheet, rule, cells: [each for cell in cells if (each := entry(sheet, rule, cell)) != ""]


def _contents(sheet: SolvedGrid, cell: Cell) -> str | None:
    is_state = sheet.states(cell)[-1] in (BLANK, *sheet.puzzle.answer.states.values())
    return None if is_state else sheet.entries[cell]


def _area(sheet: SolvedGrid, cell: Cell) -> str | None:
    return str(len(sheet.regions[cell])) if cell in sheet.regions else None


def _shape(sheet: SolvedGrid, cell: Cell) -> str | None:
    if len(region := sheet.regions.get(cell, frozenset())) not in (4, 5):
        return None
    shapes = TETROMINOES if len(region) == 4 else PENTOMINOES
    return next(letter for letter, shape in shapes.items() if free_shape(shape) == free_shape(region))


def _end(sheet: SolvedGrid, cell: Cell) -> str | None:
    """The clue that the line through the cell ends on, if it has just one."""
    line = next(
        cells for cells in joined({cell, *(at for link in sheet.links for at in link)}, sheet.links) if cell in cells
    )
    texts = {text for at, text in sheet.clue_texts.items() if at in line}
    return texts.pop() if len(texts) == 1 and "?" not in texts else None


def _runs_in_turn(sheet: SolvedGrid, rule: AnswerRule, cells: Cells) -> list[int]:
    return [len(list(run)) for _, run in groupby(sheet.is_of(rule, cell) for cell in cells)]


def _positions(sheet: SolvedGrid, rule: AnswerRule, cells: Cells) -> list[int]:
    return [place for place, cell in enumerate(cells, 1) if sheet.is_of(rule, cell)]


def _widths(sheet: SolvedGrid, rule: AnswerRule, cells: Cells) -> list[int]:
    return [len(list(run)) for region, run in groupby(map(sheet.regions.get, cells)) if region]


def _regions(sheet: SolvedGrid, rule: AnswerRule, cells: Cells) -> list[int]:
    return [len(region) for region in dict.fromkeys(map(sheet.regions.get, cells)) if region]


def _segments(sheet: SolvedGrid, rule: AnswerRule, cells: Cells) -> list[int]:
    return _runs([edge_between(one, other) in sheet.links for one, other in pairwise(cells)])


def _spans(sheet: SolvedGrid, rule: AnswerRule, cells: Cells) -> list[int]:
    islands = [cell for cell in cells if cell in sheet.puzzle.looks]
    return [sheet.bridges.get((min(pair), max(pair)), 0) for pair in pairwise(islands)]


def _counts(sheet: SolvedGrid, rule: AnswerRule, cells: Cells) -> list[int]:
    """How many there are of each state in `rule.of`.

    A region counts once. A double bridge counts twice as horizontal or vertical, and once as "double".
    """
    if isinstance(sheet.puzzle.answer, Bridges):
        held = [(span, count) for span, count in sheet.bridges.items() if set(span) <= set(cells)]
        if rule.at != "grid" and not {"single", "double"}.issuperset(rule.of):
            raise Unmeasurable("it is not clear which bridges lie in a line")
        states = [state for span, n in held for state in (*_lie(span) * n, "single" if n == 1 else "double")]
    elif isinstance(sheet.puzzle.answer, Division):
        if not all(map(_lie, sheet.regions.values())):
            raise Unmeasurable("a region is neither horizontal nor vertical")
        states = [state for region in {sheet.regions.get(cell, ()) for cell in cells} for state in _lie(region)]
    else:
        states = [state for cell in cells for state in set(sheet.states(cell))]
    return list(map(states.count, rule.of))


def _letters_in_order(sheet: SolvedGrid, rule: AnswerRule, cells: Cells) -> list[str]:
    if not (loop := beside(sheet.links, cells[0])[:1]) or len(cells) > len(ascii_uppercase):
        raise Unmeasurable("the loop does not pass the first marked cell")
    loop.insert(0, cells[0])
    while (onward := min(set(beside(sheet.links, loop[-1])) - {loop[-2]})) != loop[0]:
        loop.append(onward)
    is_clockwise = sum(one.col * other.row - other.col * one.row for one, other in pairwise([*loop, loop[0]])) > 0
    loop = loop if is_clockwise == (rule.kind == "clockwise") else [loop[0], *loop[:0:-1]]
    return [ascii_uppercase[cells.index(cell)] for cell in loop if cell in cells]


_MEASURES: Mapping[ListKind, Callable[[SolvedGrid, AnswerRule, Cells], Sequence[Content]]] = {
    "contents": _by_cell(_contents),
    "areas": _by_cell(_area),
    "shapes": _by_cell(_shape),
    "ends": _by_cell(_end),
    "runs": lambda sheet, rule, cells: _runs([sheet.is_of(rule, cell) for cell in cells]),
    "runs-in-turn": _runs_in_turn,
    "positions": _positions,
    "between": lambda sheet, rule, cells: [b - a - 1 for a, b in pairwise(_positions(sheet, rule, cells))],
    "widths": _widths,
    "regions": _regions,
    "segments": _segments,
    "segment-cells": lambda sheet, rule, cells: [length + 1 for length in _segments(sheet, rule, cells)],
    "bridges": lambda sheet, rule, cells: [count for count in _spans(sheet, rule, cells) if count],
    "spans": _spans,
    "counts": _counts,
    "clockwise": _letters_in_order,
    "anticlockwise": _letters_in_order,
}
