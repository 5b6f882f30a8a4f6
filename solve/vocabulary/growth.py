"""Easy deductions, made before modelling, for regions of given areas of which no two neighbours have the same.

They settle about half of a published puzzle in less time than it would take to model those cells.
"""

from collections.abc import Iterable, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region, around


class Growth:
    def __init__(self, model: Model, room: Iterable[Cell], givens: Mapping[Cell, int]) -> None:
        cells = set(room)
        self._beside = {cell: [to for to in around(cell) if to in cells] for cell in cells}
        self.known = dict(givens)
        """The area at each cell where every solution has the same."""
        self._barred: set[tuple[Cell, int]] = set()
        self._seed_at: dict[Cell, Region] = {}
        for cell in givens:
            self._join(cell)
        settled = 0
        while settled < len(self.known):
            settled = len(self.known)
            for seed in self.seeds():
                model.check_time()
                self._grow(self._seed_at[min(seed)])

    def seeds(self) -> list[Region]:
        """The connected groups of known cells with the same area. Each is a region, or a part of one."""
        return sorted(set(self._seed_at.values()), key=min)

    def may_have(self, cell: Cell, area: int) -> bool:
        return cell in self._beside and self.known.get(cell, area) == area and (cell, area) not in self._barred

    def is_finished(self, cell: Cell) -> bool:
        return cell in self.known and len(self._seed_at[cell]) == self.known[cell]

    def _merged(self, cell: Cell, area: int) -> Region:
        """The seed that the cell would be in, if it had this area."""
        alike = (self._seed_at.get(to, ()) for to in self._beside[cell] if self.known.get(to) == area)
        return frozenset([cell]).union(*alike)

    def _join(self, cell: Cell) -> None:
        area = self.known[cell]
        seed = self._merged(cell, area)
        self._seed_at |= dict.fromkeys(seed, seed)
        self._barred.update((gate, area) for gate in self._gates(seed) if len(self._merged(gate, area)) > area)

    def _gates(self, seed: Region) -> set[Cell]:
        return {to for cell in seed for to in self._beside[cell] if to not in self.known}

    def _grow(self, seed: Region) -> None:
        """Adds to the seed each neighbour without which it could not reach its area."""
        area = self.known[min(seed)]
        while len(seed) < area:
            gates = self._gates(seed).intersection(self._room(seed, area, None))
            needed = next((gate for gate in sorted(gates) if len(self._room(seed, area, gate)) < area), None)
            if needed is None:
                return
            self.known[needed] = area
            self._join(needed)
            seed = self._seed_at[needed]

    def _room(self, seed: Region, area: int, shut: Cell | None) -> list[Cell]:
        """The cells that the seed can spread to without passing `shut`. The search stops once it has `area` of them."""
        found, seen = sorted(seed), {*seed, shut}
        for cell in found:
            for to in self._beside[cell]:
                if to not in seen and self.may_have(to, area):
                    seen.add(to)
                    found.append(to)
                    if len(found) >= area:
                        return found
        return found
