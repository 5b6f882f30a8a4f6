"""Rules that many shading genres have. Each is stated for the model, and again for the checker."""

from collections.abc import Iterator, Mapping, Sequence

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Cell, Line, Region, around, is_connected
from puzzlelens.solve.vocabulary.connected import connected


def no_square(model: Model, board: Board, filled: Mapping[Cell, Lit]) -> None:
    for square in board.squares():
        model.require(*(~filled[cell] for cell in square))


def wall(model: Model, board: Board, shaded: Mapping[Cell, Lit]) -> None:
    """The shaded cells are connected, and fill no 2x2 block."""
    no_square(model, board, shaded)
    connected(model, shaded)


def wall_faults(board: Board, shaded: Region) -> Iterator[str]:
    if not is_connected(shaded):
        yield "the shaded cells are not connected"
    if any(shaded.issuperset(square) for square in board.squares()):
        yield "a 2x2 block is shaded"


def scatter_faults(board: Board, shaded: Region) -> Iterator[str]:
    if any(shaded.intersection(around(cell)) for cell in shaded):
        yield "shaded cells are side by side"
    if not is_connected(set(board.board()) - shaded):
        yield "the white cells are not connected"


def line_counts(model: Model, board: Board, filled: Mapping[Cell, Lit], counts: Mapping[Line, int]) -> None:
    for line, count in model.kept_outside(counts).items():
        model.count((filled[cell] for cell in board.along(line)), count)


def line_count_faults(board: Board, filled: Region, counts: Mapping[Line, int]) -> Iterator[str]:
    if any(len(filled.intersection(board.along(line))) != count for line, count in counts.items()):
        yield "a line has the wrong count"


def region_counts(
    model: Model, regions: Sequence[Region], filled: Mapping[Cell, Lit], counts: Mapping[Cell, int]
) -> None:
    for region in regions:
        for clue in region.intersection(counts):
            model.count((filled[cell] for cell in sorted(region)), counts[clue])


def region_count_faults(regions: Sequence[Region], filled: Region, counts: Mapping[Cell, int]) -> Iterator[str]:
    if any(len(filled & region) != counts[cell] for region in regions for cell in region if cell in counts):
        yield "a region has the wrong count"
