"""A player's work, from the tokens of a result or a puzzle file to the marks that they made."""

from collections.abc import Iterator, Mapping, Set

from puzzlelens.solve.explain.facts import BORDER, JOINED, LINE, Place, drawn_lines
from puzzlelens.solve.grid.geometry import Cell, Edge, Grid, around, edge_between, groups, tokens_of
from puzzlelens.solve.layers import Bridges, Division, EdgeLoop, Lines, Passages
from puzzlelens.solve.play.entered import typed_tokens
from puzzlelens.solve.play.marking import Marks
from puzzlelens.solve.puzzles.puzzle import Puzzle


def seen_marks(puzzle: Puzzle, solution: Grid, entered: Mapping[Cell, str]) -> Marks:
    """The player's marks, from the cells that were seen as entered in a picture.

    Where the solution is drawn, a cell counts as entered once all the strokes that it should have were seen.
    """
    answer, tokens, done = puzzle.answer, tokens_of(solution), entered.keys()
    strokes: Mapping[Edge, str]
    match answer:
        case EdgeLoop():
            return dict.fromkeys(_outline(puzzle, answer.value(solution), done), LINE)
        case Bridges():
            strokes = {span: str(count) for span, count in answer.value(solution).items()}
        case Passages():
            strokes = dict.fromkeys(answer.walls(puzzle, solution), BORDER)
        case Division():
            edges = filter(puzzle.blocked_cells.isdisjoint, puzzle.frame.edges())
            strokes = {(one, other): BORDER for one, other in edges if tokens[one] != tokens[other]}
        case Lines():
            strokes = dict.fromkeys(answer.links(solution), LINE)
        case _:
            return {(cell,): token for cell, token in entered.items()}
    return {edge: option for edge, option in strokes.items() if not done.isdisjoint(edge)}


def _outline(puzzle: Puzzle, inside: Set[Cell], done: Set[Cell]) -> Iterator[Place]:
    """The loop's edges round the `done` cells.

    A line on the grid's frame can't be seen, so it counts as drawn only if all the cells of its stretch are done.
    """
    holds = puzzle.frame.holds
    stretches = groups({cell for cell in inside if not all(map(holds, around(cell)))})
    framed = {cell for stretch in stretches if stretch <= done for cell in stretch}
    for cell in inside & done:
        others = (other for other in around(cell) if other not in inside and (holds(other) or cell in framed))
        yield from (edge_between(cell, other) for other in others)


def typed_marks(puzzle: Puzzle, solution: Grid) -> Marks:
    """The player's marks, from a puzzle file's `entered`."""
    answer, frame = puzzle.answer, puzzle.frame
    typed = typed_tokens(puzzle, solution)
    match answer:
        case EdgeLoop():
            inside = [cell for cell, token in typed.items() if token == answer.tokens[0]]
            pairs = ((cell, other) for cell in inside for other in around(cell) if other not in inside)
            return {edge_between(*pair): LINE for pair in pairs if pair[1] in typed or not frame.holds(pair[1])}
        case Bridges():
            return _typed_bridges(puzzle, typed)
        case Division():
            edges = (edge for edge in frame.edges() if typed.keys() >= set(edge))
            return {(one, other): JOINED if typed[one] == typed[other] else BORDER for one, other in edges}
        case Lines():
            grid = frame.grid_of(lambda cell: typed.get(cell, "."))
            return {fact.place: fact.option for fact in drawn_lines(puzzle, grid)}
    spelt = {token.upper(): token for token in (*answer.states, *getattr(answer, "signs", ()))}
    return {(cell,): spelt.get(token, token) for cell, token in typed.items()}


def _typed_bridges(puzzle: Puzzle, typed: Mapping[Cell, str]) -> Marks:
    marks: dict[Place, str] = {}
    for island, token in typed.items():
        for step, count in zip(((0, 1), (1, 0)), token.split(","), strict=False):
            end = next((cell for cell in puzzle.frame.ray(island, step) if cell in puzzle.looks), None)
            if end and count in ("1", "2", "3", "4"):
                marks[island, end] = count
    return marks
