"""The twists that many genres take, such as clues that are off by one. They combine."""

from collections.abc import Iterable
from functools import cache

from puzzlelens.solve.modifiers import borrowed, conditions, meanings, measures, overlapping
from puzzlelens.solve.modifiers.modifier import Modifier, mixed
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError

# Those that add numbers come before those that change what numbers mean.
_IN_ORDER: tuple[type[Modifier], ...] = (
    *(measures.FirstSeen, measures.MinesweeperClues, measures.ProductClues, measures.SumClues),
    *(conditions.RegionalCounts, conditions.OnePerLetter, conditions.GivenBordersHold),
    *(conditions.NoFourInLine, conditions.AntiKnight, borrowed.AntiKing, borrowed.NonConsecutive, borrowed.Diagonal),
    *(borrowed.NoBlocks, borrowed.AllConnected, borrowed.NeverAdjacent),
    *(meanings.OffByOne, meanings.Coded, overlapping.Overlapping),
)
MODIFIERS = {modifier.modifier: modifier for modifier in _IN_ORDER}
_RIVALS = ({"product-clues", "sum-clues"}, {"one-per-letter", "coded"})


@cache
def offered_to(kind: type[Puzzle]) -> dict[str, type[Modifier]]:
    """The modifiers that the genre can take, by their ids.

    Some suit it only together with another: `coded` suits a genre with no numbers once `region-counts` adds some.
    """
    if not issubclass(kind, GridPuzzle):
        return {}
    alone = [each for each in _IN_ORDER if each.suits(kind)]
    kinds = [kind, *(mixed(kind, (each,)) for each in alone if each is conditions.RegionalCounts)]
    return {each.modifier: each for each in _IN_ORDER if each in alone or each.suits(kinds[-1])}


def modified(kind: type[Puzzle], modifiers: Iterable[str]) -> type[Puzzle]:
    """The genre's class with the modifiers of these ids. Raises PuzzleError for one that it does not take."""
    wanted, whole = set(modifiers), kind
    alone = ({overlapping.Overlapping.modifier, other} for other in sorted(wanted))
    if rivals := next((pair for pair in (*_RIVALS, *alone) if len(pair & wanted) > 1), None):
        raise PuzzleError(f"modifiers: {' and '.join(sorted(rivals))} don't go together")
    taken: tuple[type[Modifier], ...] = ()
    for each in (each for name, each in (offered_to(kind) if wanted else {}).items() if name in wanted):
        if each.suits(kind) or each.suits(whole):
            whole = mixed(kind, taken := (*taken, each))
    if lacking := sorted(wanted.difference(whole.modifiers)):
        suiting = ", ".join(name for name, each in offered_to(kind).items() if each.suits(kind)) or "none"
        raise PuzzleError(f"modifiers: {kind.names[0]} does not take {lacking[0][:30]!r}; it takes {suiting}")
    return whole
