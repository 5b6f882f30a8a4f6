"""The parts of a URL's body that hold what lies between cells."""

from dataclasses import dataclass
from itertools import chain

from puzzlelens.solve.grid.geometry import Cell, Edge, all_cells, joined
from puzzlelens.solve.layers.layer import Data
from puzzlelens.solve.layers.sides import side_of
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.puzzlink.grids import CellGrid, Part, board_of, put, tokens_in
from puzzlelens.solve.puzzlink.tables import BASE36, BITS, CodeTable, gaps


def edge_runs(data: Data) -> tuple[list[Edge], list[Edge]]:
    """The inner edges in the site's two runs: those right of a cell, and those below one."""
    rows, cols = data["rows"], data["cols"]
    return (
        [(cell, Cell(cell.row, cell.col + 1)) for cell in all_cells(rows, cols - 1)],
        [(cell, Cell(cell.row + 1, cell.col)) for cell in all_cells(rows - 1, cols)],
    )


def _place(edge: Edge) -> tuple[int, int, str]:
    return edge[0].row + 1, edge[0].col + 1, side_of(edge)


@dataclass(frozen=True)
class EdgeMarks(Part):
    table: CodeTable
    field: str
    in_two_runs: bool = False

    def _runs(self, data: Data) -> list[list[Edge]]:
        return list(edge_runs(data)) if self.in_two_runs else [list(chain(*edge_runs(data)))]

    def read(self, body: str, data: Data) -> str:
        data[self.field] = []
        for edges in self._runs(data):
            marks, body = self.table.read(body, len(edges))
            data[self.field] += [[*_place(edge), mark] for edge, mark in zip(edges, marks, strict=True) if mark != "."]
        return body

    def write(self, data: Data) -> str:
        marks = {tuple(place): mark for *place, mark in data.get(self.field, ())}
        return "".join(self.table.write([marks.get(_place(edge), ".") for edge in run]) for run in self._runs(data))


@dataclass(frozen=True)
class Borders(Part):
    allows_loose_ends: bool = False

    def read(self, body: str, data: Data) -> str:
        links, rest = _open_edges(body, data)
        _put_regions(data, links)
        labels = tokens_in(data, "regions")
        if not self.allows_loose_ends and len(links) < sum(labels[a] == labels[b] for a, b in chain(*edge_runs(data))):
            raise PuzzleError("the URL has a border inside a region")
        return rest

    def write(self, data: Data) -> str:
        labels = tokens_in(data, "regions")
        return "".join(BITS.write(["." if labels[a] == labels[b] else "#" for a, b in run]) for run in edge_runs(data))


@dataclass(frozen=True)
class Plates(Part):
    """The plates of Magnets: borders, then any givens, then any holes. We hold a hole as a region of one cell."""

    givens: CellGrid

    def read(self, body: str, data: Data) -> str:
        links, body = _open_edges(body, data)
        body = body.strip("/") and self.givens.read(body, data)
        if body.strip("/"):
            bits, body = BITS.read(body, len(cells := board_of(data).board()))
            holes = {cell for cell, bit in zip(cells, bits, strict=True) if bit != "."}
            links = [link for link in links if holes.isdisjoint(link)]
        _put_regions(data, links)
        return body

    def write(self, data: Data) -> str:
        return Borders().write(data) + (self.givens.write(data) if tokens_in(data, self.givens.field) else "")


def _open_edges(body: str, data: Data) -> tuple[list[Edge], str]:
    links = []
    for edges in edge_runs(data):
        bits, body = BITS.read(body, len(edges))
        links += [edge for edge, bit in zip(edges, bits, strict=True) if bit == "."]
    return links, body


def _put_regions(data: Data, links: list[Edge]) -> None:
    regions = joined(board_of(data).board(), links)
    put(data, "regions", {cell: str(label) for label, region in enumerate(regions) for cell in region})


@dataclass(frozen=True)
class Centres(Part):
    """Dots in cells, on edges and on corners, as the points of a doubled grid.

    The site's dots have two colours, which we read as one mark.
    """

    mark: str
    is_black: bool
    """The colour that we write."""
    on_corners: bool

    def _table(self) -> CodeTable:
        codes = sorted(range(16), reverse=self.is_black)
        return CodeTable(((f"{code:x}", (self.mark, *"." * (code // 2))) for code in codes), gaps("g"))

    def _points(self, data: Data) -> list[Cell]:
        return all_cells(2 * data["rows"] - 1, 2 * data["cols"] - 1)

    def read(self, body: str, data: Data) -> str:
        marks, rest = self._table().read(body, len(points := self._points(data)))
        found = [point for point, mark in zip(points, marks, strict=True) if mark != "."]
        if not self.on_corners and any(row % 2 and col % 2 for row, col in found):
            raise PuzzleError("the URL has a dot on a corner")
        for odd, field in enumerate(("cells", "corners") if self.on_corners else ("cells",)):
            cells = (Cell(row // 2 + odd, col // 2 + odd) for row, col in found if row % 2 == col % 2 == odd)
            put(data, field, dict.fromkeys(cells, self.mark), extra=odd)
        sides = [(row, col) for row, col in found if row % 2 != col % 2]
        data["edges"] = [[r // 2 + 1, c // 2 + 1, "below" if r % 2 else "right", self.mark] for r, c in sides]
        return rest

    def write(self, data: Data) -> str:
        found = {(2 * row, 2 * col) for (row, col), token in tokens_in(data, "cells").items() if token == self.mark}
        found |= {(2 * row - 1, 2 * col - 1) for row, col in tokens_in(data, "corners")}
        found |= {(2 * r - 1 - (side == "right"), 2 * c - 1 - (side == "below")) for r, c, side, _ in data["edges"]}
        return self._table().write([self.mark if point in found else "." for point in self._points(data)])


@dataclass(frozen=True)
class CornerMarks(Part):
    """Marks on inner corners.

    Each code counts the empty corners before a mark. An extra mark past the last corner ends the run, and its code is
    left out if it is `0`.
    """

    mark: str

    def _table(self) -> CodeTable:
        return CodeTable(((code, (*"." * gap, self.mark)) for gap, code in enumerate(BASE36)), [(".", (".",) * 36)])

    def _corners(self, data: Data) -> list[Cell]:
        return [Cell(row + 1, col + 1) for row, col in all_cells(data["rows"] - 1, data["cols"] - 1)]

    def read(self, body: str, data: Data) -> str:
        codes, slash, after = body.partition("/")
        if not codes:
            return body
        marks, rest = self._table().read(codes + "0", len(corners := self._corners(data)) + 1)
        put(data, "corners", dict(zip(corners, marks, strict=False)), extra=1)
        return rest.removesuffix("0") + slash + after

    def write(self, data: Data) -> str:
        marks = tokens_in(data, "corners")
        return self._table().write([*(marks.get(at, ".") for at in self._corners(data)), self.mark]).removesuffix("0")
