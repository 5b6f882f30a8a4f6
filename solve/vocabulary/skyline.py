"""Numbers as the heights of buildings, seen from outside the grid."""

from collections.abc import Sequence

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.vocabulary.latin import Choice


def skyline(model: Model, line: Sequence[tuple[Choice, Choice]], rising: Sequence[int], count: int) -> None:
    """Exactly `count` buildings are seen from the line's start.

    Each cell comes with its `at_least`. A number that is not among the heights in `rising` is an empty lot.
    """
    hiding = dict.fromkeys(rising, FALSE)
    visible = []
    for index, (cell, reaches) in enumerate(line):
        if hiding[rising[-1]] == TRUE:
            break
        visible.append(seen := model.flag())
        model.require(~seen, reaches[rising[0]])
        for rank, height in enumerate(rising):
            if (lit := cell.get(height)) is None:
                continue
            if index + len(rising) - rank < count:  # Too few stand before it, or are taller.
                model.require(~lit)
            else:
                model.require(~lit, hiding[height], seen)
                model.require(~lit, ~hiding[height], ~seen)
        hiding = {height: model.either(lit, reaches[height]) for height, lit in hiding.items()}
    model.count(visible, count)


def at_least(model: Model, cell: Choice, rising: Sequence[int]) -> dict[int, Lit]:
    """For each height, whether the cell's building reaches it."""
    reaching = {height: [lit for number, lit in cell.items() if number >= height] for height in rising}
    return {height: TRUE if len(lits) == len(cell) else model.one_of(lits) for height, lits in reaching.items()}
