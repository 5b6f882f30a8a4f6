"""Facts and places in a player's words. A cell is `r2c3`: row 2, column 3."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from puzzlelens.solve.engine.model import NamedClue
from puzzlelens.solve.explain.facts import BORDER, LINE, UNVISITED, VISITED, Fact, Place
from puzzlelens.solve.grid.geometry import COMPASS, Cell, where
from puzzlelens.solve.layers import Bridges, CellAnswer, EdgeLoop, Lines, Objects, Passages, Sign, Slots, TwoStates
from puzzlelens.solve.puzzles.puzzle import Puzzle

EVERYWHERE = "the whole puzzle"

_SIDES = {"N": "top", "E": "right", "S": "bottom", "W": "left"}
_WAYS = {"N": "up", "E": "right", "S": "down", "W": "left"}
_COMPASS_POINTS = {step: way for way, step in COMPASS.items()}
_PLURALS = {"is": "are", "holds": "hold", "gets": "get"}


def listed(words: Iterable[str], last: str = "and") -> str:
    *others, final = list(words) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def cell_name(cell: Cell) -> str:
    return f"r{cell.row + 1}c{cell.col + 1}"


def clue_name(clue: NamedClue) -> str:
    return clue.description.replace(where(clue.cell), cell_name(clue.cell)) if clue.cell else clue.description


class Words:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._answer = puzzle, puzzle.answer

    def cell(self, cell: Cell) -> str:
        """The name of a cell of the solution grid, which may lie in a ring round the puzzle's grid."""
        if isinstance(self._answer, Slots):
            return f"place {cell.col + 1}"
        frame, (row, col) = self._puzzle.frame, (each - self._answer.ring for each in cell)
        if not 0 <= row < frame.rows:
            return f"the cell {'above' if row < 0 else 'below'} column {col + 1}"
        if not 0 <= col < frame.cols:
            return f"the cell {'left' if col < 0 else 'right'} of row {row + 1}"
        return cell_name(Cell(row, col))

    def area(self, places: Collection[Place], noun: str = "") -> str:
        """Where some places lie: "row 3", "the box at r4c1", "r1c1 to r2c2"."""
        frame, ring = self._puzzle.frame, self._answer.ring
        cells = sorted({cell for place in places for cell in place if ring or not frame.rows or frame.holds(cell)})
        if len(places) > 1 and (shared := set(cells).intersection(*places)):
            cells = sorted(shared)
        rows, cols = ({cell[axis] for cell in cells} for axis in (0, 1))
        if len(cells) <= 2:
            return listed(map(self.cell, cells)) or EVERYWHERE
        if frame.rows and len(rows) == 1 and (noun or len(cols) >= frame.cols):
            return f"row {cells[0].row + 1 - ring}"
        if len(cols) == 1 and (noun or len(rows) >= frame.rows):
            return f"column {cells[0].col + 1 - ring}"
        if noun:
            return f"the {noun} at {self.cell(cells[0])}"
        if ring or (len(rows) >= frame.rows and len(cols) >= frame.cols):
            return EVERYWHERE
        return f"{self.cell(Cell(min(rows), min(cols)))} to {self.cell(Cell(max(rows), max(cols)))}"

    def facts(self, facts: Sequence[Fact], anchors: Collection[Cell | None] = ()) -> str:
        """The facts in words. A line or a border is described from one of its two cells, an anchor if possible."""
        of_cells, between = [x for x in facts if len(x.place) == 1], [x for x in facts if len(x.place) == 2]
        are_bridges = isinstance(self._answer, Bridges)
        clauses = [*self._cells(of_cells), *(self._bridges(between) if are_bridges else self._edges(between, anchors))]
        return listed(clauses).replace(f" and {clauses[-1]}", f", and {clauses[-1]}") if clauses else ""

    def entry(self, option: str) -> str:
        return self._puzzle.printed(option)

    def _cells(self, facts: Sequence[Fact]) -> Iterator[str]:
        options: defaultdict[tuple[Cell, bool], list[str]] = defaultdict(list)
        for fact in sorted(facts):
            options[fact.place[0], fact.holds].append(self._predicate(fact.option))
        cells: defaultdict[str, list[str]] = defaultdict(list)
        for (cell, holds), predicates in options.items():
            denied = f"is not {listed((each.partition(' ')[2] for each in predicates), 'or')}"
            cells[predicates[0] if holds else denied].append(self.cell(cell))
        for predicate, names in cells.items():
            verb, rest = predicate.split(" ", 1)
            yield f"{listed(names)} {verb if len(names) == 1 else _PLURALS[verb]} {rest}"

    def _predicate(self, option: str) -> str:
        answer = self._answer
        if not isinstance(answer, CellAnswer):
            off = "is shaded" if getattr(answer, "shades_rest", False) else "is off the loop"
            return {VISITED: "is on the loop", UNVISITED: off}[option]
        if isinstance(answer, Objects):
            return f"holds a {answer.words[0]}" if option == answer.tokens[0] else "is empty"
        if isinstance(answer, TwoStates):
            return f"is {answer.states[option]}"
        if (look := answer.look(option)).sign:
            return "is shaded" if look.sign in (Sign.BLACK_CELL, Sign.GREY_CELL) else f"gets the {look.sign}"
        return f"is {self.entry(option) if look.text else 'empty'}"

    def _edges(self, facts: Sequence[Fact], anchors: Collection[Cell | None]) -> Iterator[str]:
        uses, frame = Counter(cell for fact in facts for cell in fact.place), self._puzzle.frame
        ways: defaultdict[tuple[Cell, str], list[str]] = defaultdict(list)
        for fact in sorted(facts):
            cell, other = sorted(fact.place, key=lambda at: (not frame.holds(at), at not in anchors, -uses[at]))
            ways[cell, fact.option].append(_COMPASS_POINTS[other.row - cell.row, other.col - cell.col])
        go_through = isinstance(self._answer, Lines) and not isinstance(self._answer, Passages)
        wall = (
            "line" if isinstance(self._answer, EdgeLoop) else "wall" if isinstance(self._answer, Passages) else "border"
        )
        for (cell, option), points in sorted(ways.items()):
            article, last = ("a", "and") if option in (LINE, BORDER) else ("no", "or")
            if go_through:
                names = ("-".join(_WAYS[letter] for letter in point) for point in points)
                yield f"{cell_name(cell)} has {article} line going {listed(names, last)}"
            else:
                yield f"{cell_name(cell)} has {article} {wall} on its {listed(map(_SIDES.__getitem__, points), last)}"

    def _bridges(self, facts: Sequence[Fact]) -> Iterator[str]:
        for (one, other), count, holds in facts:
            number = {"0": "no bridge", "1": "one bridge"}.get(count, f"{count} bridges")
            denied = "a bridge at least" if count == "0" else f"not {'just ' * (count == '1')}{number}"
            yield f"{cell_name(one)} has {number if holds else denied} to {cell_name(other)}"
