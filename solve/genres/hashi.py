from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import pairwise, product

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, joined
from puzzlelens.solve.layers import Bridges, InCells, Number, OrUnknown, Sign, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.puzzles.site import Site
from puzzlelens.solve.rules.rule import Allowed, Goal, Rule, RuleList, Setting

ISLAND = OrUnknown(Number(1, 8, on=(Sign.WHITE_CIRCLE, Sign.GREY_CIRCLE, Sign.BLACK_CIRCLE)))


BridgeChoices = Mapping[Edge, Mapping[int, Lit]]
"""For each two islands in line, how many bridges may join them."""
Built = Mapping[Edge, int]


class BuildBridges(Goal[BridgeChoices, Built]):
    """Join some islands by one or two straight bridges, which cross no island and no other bridge."""

    islands: Collection[Cell]

    def make(self, model: Model, board: Setting, allowed: Allowed) -> BridgeChoices:
        bridges: dict[Edge, dict[int, Lit]] = {}
        over: defaultdict[Cell, list[Lit]] = defaultdict(list)
        for line in board.lines():
            for start, end in pairwise(index for index, cell in enumerate(line) if cell in self.islands):
                bridges[line[start], line[end]] = choice = model.choice(range(3))
                for cell in line[start + 1 : end]:
                    over[cell].append(~choice[0])
        for crossing in over.values():
            model.at_most_one(crossing)
        return bridges

    def faults(self, board: Setting, bridges: Built) -> Iterator[str]:
        if any(count > 2 or end not in self.islands for (_, end), count in bridges.items()):
            yield "a bridge is one of three, or ends on no island"
            return
        water = [
            cell
            for one, other in bridges
            for cell in product(range(one.row, other.row + 1), range(one.col, other.col + 1))
            if cell not in (one, other)
        ]
        if len(set(water)) < len(water):
            yield "bridges cross"


class BridgeCounts(Rule[BridgeChoices, Built]):
    """A number counts its island's bridges."""

    islands: Mapping[Cell, int | None]

    def constrain(self, model: Model, board: Setting, bridges: BridgeChoices) -> None:
        spans = _by_island(self.islands, bridges)
        for island, count in board.numbers(model, self.islands):
            model.count((lit for span in spans[island] for lit in (~bridges[span][0], bridges[span][2])), count)

    def faults(self, board: Setting, bridges: Built) -> Iterator[str]:
        ends = Counter(island for span, count in bridges.items() for island in span * count)
        if not board.door.all_met(self.islands, ends.__getitem__):
            yield "an island has the wrong number of bridges"


class IslandsConnected(Rule[BridgeChoices, Built]):
    """The bridges connect all the islands into one group."""

    islands: Collection[Cell]

    def constrain(self, model: Model, board: Setting, bridges: BridgeChoices) -> None:
        if len(self.islands) > 1:
            _connect(model, _by_island(self.islands, bridges), {span: ~choice[0] for span, choice in bridges.items()})

    def faults(self, board: Setting, bridges: Built) -> Iterator[str]:
        if len(joined(self.islands, bridges)) > 1:
            yield "the islands are not all connected"


def _by_island(islands: Iterable[Cell], spans: Iterable[Edge]) -> dict[Cell, list[Edge]]:
    found: dict[Cell, list[Edge]] = {island: [] for island in islands}
    for span in spans:
        for island in span:
            found[island].append(span)
    return found


class Hashi(GridPuzzle):
    """Connect all the islands, the numbered circles, into one group with bridges. A bridge is a straight horizontal or
    vertical line that crosses no island and no other bridge. At most two bridges join a pair of islands. A number
    counts its island's bridges."""

    genre = "hashi"
    names = ("Hashi", "Bridges", "Hashiwokakero", "Hashi o Kakero", "Chopsticks", "Ai-Ki-Ai")
    puzzlink = (Site("hashi hashikake bridges"),)
    answer = Bridges()

    islands: Mapping[Cell, int | None] = layer(InCells(ISLAND))

    def rules(self) -> RuleList[BridgeChoices, Built]:
        return (BuildBridges(self.islands), BridgeCounts(self.islands), IslandsConnected(self.islands))


def _connect(model: Model, spans: Mapping[Cell, list[Edge]], built: Mapping[Edge, Lit]) -> None:
    """Some of the bridges make a tree, and a walk round a tree is one circuit that passes both ends of every span."""
    node = {end: index for index, end in enumerate((island, span) for island in spans for span in spans[island])}
    after = {(at, span): node[at, then] for at, own in spans.items() for span, then in pairwise(own + own[:1])}
    arcs = []
    for span, branch in model.flags(built).items():
        model.require(~branch, built[span])
        for here, there in (span, span[::-1]):
            arcs.append((node[here, span], after[there, span], branch))
            if len(spans[here]) > 1:
                arcs.append((node[here, span], after[here, span], ~branch))
    if all(spans.values()):
        model.circuit(arcs)
    else:
        model.require()
