"""Regions of any shape, of which no two neighbours have the same area."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from itertools import chain

from puzzlelens.solve.engine.model import FALSE, TRUE, Lit, Model
from puzzlelens.solve.grid.geometry import Cell, Edge, Region, around, edge_between, groups
from puzzlelens.solve.vocabulary.connected import compact
from puzzlelens.solve.vocabulary.growth import Growth
from puzzlelens.solve.vocabulary.links import exits
from puzzlelens.solve.vocabulary.placement import BYTES_A_CELL
from puzzlelens.solve.vocabulary.territory import distances

_SMALL = (1, 2, 3)
"""Areas that a cell and its neighbours can check by themselves."""
_OTHER = 0
"""Stands for the area of a region that is not small and has no given."""

AreaChoices = Mapping[Cell, Mapping[int, Lit]]


def sized_regions(model: Model, room: list[Cell], givens: Mapping[Cell, int]) -> dict[Edge, Lit]:
    """Divides the cells of `room` into regions, with the given areas at some cells.

    Returns a literal for whether two neighbours are in one region.
    """
    if any(area > len(room) for area in givens.values()):
        model.require()
        return {}
    growth = Growth(model, room, givens)
    known, patches = growth.known, list(groups(cell for cell in room if cell not in growth.known))
    options = {cell: {area for area in _SMALL if growth.may_have(cell, area)} for patch in patches for cell in patch}
    roomy = [patch for patch in patches if len(patch) > max(_SMALL)]
    for cell in chain(*roomy):
        options[cell].add(_OTHER)
    seeds, size = [], 0
    for seed in growth.seeds():
        if (area := known[min(seed)]) < len(seed):
            model.require()
        elif area > len(seed) and area not in _SMALL:
            distance = distances(sorted(seed), partial(growth.may_have, area=area), area - len(seed))
            seeds.append((area, seed, distance))
            model.check_time(size := size + len(distance) * BYTES_A_CELL)
            for cell in distance.keys() - known.keys():
                options[cell].add(area)
    areas = {cell: model.choice([known[cell]] if cell in known else sorted(options[cell])) for cell in room}
    _seeded_regions(model, seeds, areas)
    links = _links(model, areas)
    _small_regions(model, {cell: areas[cell] for cell in room if not growth.is_finished(cell)}, links)
    for patch in roomy:
        _other_regions(model, patch, areas, links)
    return links


class WrittenAreas(dict[Edge, Lit]):
    """A model for walk-throughs: the links within regions, and the area that a player writes in each cell."""

    def __init__(self, model: Model, room: list[Cell], largest: int) -> None:
        """The option `largest + 1` stands for every larger area, so two regions that have it may touch."""
        self.larger = largest + 1
        self.areas = {cell: model.choice(range(1, self.larger + 1)) for cell in room}
        for area in range(1, self.larger + 1):
            cells = {cell: choice[area] for cell, choice in self.areas.items()}
            model.groups(cells, area, len(room) if area == self.larger else area)
            for cell, lit in cells.items():  # Implied, but it then shows at a glance.
                beside = [cells[other] for other in around(cell) if other in cells]
                model.count(beside, min(1, area - 1), 4 if area == self.larger else area - 1, when=lit)
        super().__init__(
            _links(
                model,
                {cell: {area % self.larger: lit for area, lit in each.items()} for cell, each in self.areas.items()},
            )
        )


def _seeded_regions(model: Model, seeds: list[tuple[int, Region, dict[Cell, int]]], areas: AreaChoices) -> None:
    """Grows each seed into a connected region of its area.

    A seed comes with its area, and with its distance to each cell that it can reach.
    """
    claims: defaultdict[tuple[Cell, int], list[Lit]] = defaultdict(list)
    for area, seed, distance in seeds:
        territory = dict.fromkeys(sorted(seed), TRUE) | model.flags(cell for cell in distance if cell not in seed)
        model.count(territory.values(), area)
        compact(model, territory, distance, area - len(seed))
        for cell, lit in territory.items():
            claims[cell, area].append(lit)
            model.require(~lit, areas[cell][area])
            for other in around(cell):
                if area in areas.get(other, ()):
                    model.require(~lit, ~areas[other][area], territory.get(other, FALSE))
    for (cell, area), lits in claims.items():
        model.require(~areas[cell][area], *lits)


def _links(model: Model, areas: AreaChoices) -> dict[Edge, Lit]:
    links = {}
    for cell, here in areas.items():
        for other in around(cell, [(0, 1), (1, 0)]):
            shared = here.keys() & (there := areas.get(other, {})).keys()
            if len(shared) == 1 and (area := min(shared)) != _OTHER:
                links[cell, other] = model.both(here[area], there[area])
            elif shared:
                links[cell, other] = link = model.flag()
                for area in sorted(shared):
                    model.require(~link, ~here[area], there[area])
                    model.require(~link, here[area], ~there[area])
                    if area != _OTHER:
                        model.require(link, ~here[area], ~there[area])
                if unshared := [~side[area] for side in (here, there) for area in side if area not in shared]:
                    model.require_all(unshared, when=link)
    return links


def _small_regions(model: Model, areas: AreaChoices, links: Mapping[Edge, Lit]) -> None:
    """Enforces the areas 1 to 3 by counting links. A region of three is a cell with two links between two with one."""
    forks = {}
    for cell, options in areas.items():
        own = [lit for lit in exits(links, cell) if lit != FALSE]
        model.require(options.get(1, FALSE), *own)
        if 3 in options:
            forks[cell] = model.flag()
            model.require(~forks[cell], options[3])
        if options.keys() & _SMALL:
            small = {lit: int(area > 1) for area, lit in options.items() if area in _SMALL}
            for lit, count in small.items():
                model.count([*own, ~forks.get(cell, FALSE)], count + 1, when=lit)
    for (one, other), link in links.items():
        if one in forks and other in forks:
            model.require(~link, ~forks[one], ~forks[other])
            model.require(~link, ~areas[one][3], forks[one], forks[other])


def _other_regions(model: Model, patch: Region, areas: AreaChoices, links: Mapping[Edge, Lit]) -> None:
    """Models the regions of four cells or more that have no given, within one patch of unsettled cells.

    Each is a tree rooted at its first cell. Every cell passes the size of its subtree up, so the root has the area.
    """
    cells, least = sorted(patch), max(_SMALL) + 1
    size = {cell: model.integer(least, len(cells)) for cell in cells}
    first = {cell: model.integer(0, index) for index, cell in enumerate(cells)}
    carried = {(cell, to): model.integer(0, len(cells) - 1) for cell in cells for to in around(cell) if to in patch}
    for index, cell in enumerate(cells):
        is_other, is_root = areas[cell][_OTHER], model.flag()
        parents = model.flags(to for to in around(cell) if to in patch)
        model.exactly_one([~is_other, is_root, *parents.values()])
        inflow = [(carried[to, cell], 1) for to in parents]
        model.total([*inflow, (size[cell], -1)], -1, when=is_root)
        model.total([*inflow, *((carried[cell, to], -1) for to in parents), (is_other, 1)], 0, when=~is_root)
        model.total([(first[cell], 1)], index, when=is_root)
        model.total([(first[cell], 1), (size[cell], 1)], least, when=~is_other)
        for to, is_parent in parents.items():
            model.require(~is_parent, links[edge_between(cell, to)])
            model.total([(carried[cell, to], 1)], 0, when=~is_parent)
            if cell < to:
                link = model.both(is_other, links[cell, to])
                model.total([(size[cell], 1), (size[to], -1)], 0, when=link)
                model.total([(first[cell], 1), (first[to], -1)], 0, when=link)
                apart = model.both(model.both(is_other, areas[to][_OTHER]), ~link)
                model.differ([(size[cell], 1), (size[to], -1)], 0, when=apart)
        for area in sorted({area for to in around(cell) for area in areas.get(to, ()) if least <= area <= len(cells)}):
            for to in around(cell):
                if area in areas.get(to, ()):
                    model.differ([(size[cell], 1)], area, when=model.both(is_other, areas[to][area]))
