"""What is known part way through a puzzle, and the picture of one step."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from puzzlelens.draw.answers import bridges
from puzzlelens.draw.catalogue import draw_puzzle, slots
from puzzlelens.draw.marks import Disc, Drawing, Lettering, Paint, Point, Primitive, Strokes, bounds, line
from puzzlelens.draw.parts import centre, fill, fitted, shared_side
from puzzlelens.draw.signs import draw_sign
from puzzlelens.draw.style import DEFAULT, Style
from puzzlelens.results import Fact, Step
from puzzlelens.solve.explain.facts import BORDER, CROSS, JOINED, LINE, UNVISITED, VISITED
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Bridges, CellAnswer, EdgeLoop, Look, Slots
from puzzlelens.solve.puzzles.printing import SHADES
from puzzlelens.solve.puzzles.puzzle import Puzzle

EARLIER = replace(DEFAULT, pen="#6b7280")
REASON_COLOUR = "#f5b700"


def draw_step(puzzle: Puzzle, earlier: Sequence[Fact], step: Step) -> Drawing:
    """The picture of one step: earlier facts in grey, new ones in pen, and the cells of its reasons tinted."""
    ring, frame = puzzle.answer.ring, puzzle.frame
    reasons = {Cell(row - 1 - ring, col - 1 - ring) for fact in step.because for row, col in fact.cells}
    used = [fact for fact in earlier if not fact.ruled_out or fact in step.because]
    figure = (
        *draw_puzzle(puzzle.unmarked()),
        fill(filter(frame.holds, reasons), REASON_COLOUR, 0.3),
        *draw_facts(puzzle, used, EARLIER),
        *draw_facts(puzzle, step.sets, DEFAULT),
    )
    return (*figure, *numbering(puzzle, figure))


def numbering(puzzle: Puzzle, figure: Drawing) -> Iterator[Primitive]:
    """The numbers of the rows and columns, clear of the figure."""
    box, font = bounds(figure), DEFAULT.fonts.italic
    for row in range(puzzle.frame.rows):
        yield Lettering((box.left - 0.45, row + 0.5), str(row + 1), 0.42, EARLIER.pen, font)
    for col in range(puzzle.frame.cols):
        yield Lettering((col + 0.5, box.top - 0.35), str(col + 1), 0.42, EARLIER.pen, font)


def draw_facts(puzzle: Puzzle, facts: Iterable[Fact], style: Style = DEFAULT) -> Iterator[Primitive]:
    """Draws the facts. Candidates that are ruled out are written small, and struck through."""
    ring, struck = puzzle.answer.ring, defaultdict[Cell, list[str]](list)
    for fact in facts:
        first, *others = (Cell(row - 1 - ring, col - 1 - ring) for row, col in fact.cells)
        if others:
            yield from _between(puzzle, first, others[0], fact, style)
        elif fact.ruled_out:
            struck[first].append(puzzle.printed(fact.value or ""))
        else:
            yield from _in_cell(puzzle, first, fact.value or "", style)
    for cell, options in struck.items():
        x, y = _middle(puzzle, cell)
        yield (text := fitted(style.entry((x, y + 0.28), " ".join(sorted(options)), 0.5), 0.9))
        yield line([(x - text.width / 2, y + 0.28), (x + text.width / 2, y + 0.28)], Paint(style.pen, 0.02))


def _middle(puzzle: Puzzle, cell: Cell) -> Point:
    return slots(puzzle)[cell.col] if isinstance(puzzle.answer, Slots) else centre(cell)


def _in_cell(puzzle: Puzzle, cell: Cell, value: str, style: Style) -> Iterator[Primitive]:
    answer, at = puzzle.answer, _middle(puzzle, cell)
    look = answer.look(value) if isinstance(answer, CellAnswer) else Look()
    if look.sign in SHADES or (value == UNVISITED and answer.states.get("#") == "shaded"):
        yield fill([cell], style.pen, style.shade)
    elif look.sign:
        yield from draw_sign(look.sign, at, replace(style, ink=style.pen))
    elif look.text:
        yield fitted(style.entry(at, puzzle.printed(look.text)))
    elif cell not in puzzle.looks:
        yield (
            _cross(at, style)
            if value == UNVISITED
            else Disc(at, 0.05 if value == VISITED else 0.08, Paint(fill=style.pen))
        )


def _between(puzzle: Puzzle, one: Cell, other: Cell, fact: Fact, style: Style) -> Iterator[Primitive]:
    middle = centre(one, (other.col - one.col) / 2, (other.row - one.row) / 2)
    if isinstance(puzzle.answer, Bridges):
        count = int(fact.value or 0)
        if count and not fact.ruled_out:
            yield bridges({(one, other): count}, style)
        elif not count:  # With 0 ruled out, there is one at least.
            yield (
                bridges({(one, other): 1}, replace(style, pen_width=0.05)) if fact.ruled_out else _cross(middle, style)
            )
    elif fact.value == CROSS:
        yield _cross(middle, style)
    elif fact.value == JOINED:
        (x, y), (dx, dy) = middle, ((other.col - one.col) * 0.18, (other.row - one.row) * 0.18)
        yield line([(x - dx, y - dy), (x + dx, y + dy)], Paint(style.pen, 0.04))
    elif fact.value == BORDER or isinstance(puzzle.answer, EdgeLoop):
        yield line(shared_side((one, other)), style.pen_line)
    elif fact.value == LINE:
        yield line([centre(one), centre(other)], style.pen_line)


def _cross(at: Point, style: Style) -> Strokes:
    x, y = at
    return Strokes(tuple(((x - 0.1, y - dy), (x + 0.1, y + dy)) for dy in (0.1, -0.1)), Paint(style.pen, 0.04))
