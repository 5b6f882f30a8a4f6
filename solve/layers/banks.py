"""The layers of banks: the lists of shapes or words that are printed beside the grid."""

from dataclasses import dataclass

from puzzlelens.solve.files.fields import Fields, as_rows, as_word, shown
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import Region, is_connected
from puzzlelens.solve.layers.layer import Data, Layer
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.validation import PuzzleError, check_length
from puzzlelens.solve.vocabulary.placement import drawn, shape_of


@dataclass(frozen=True)
class Shapes(Layer[tuple[Region, ...]]):
    fleet: bool = False
    """Whether they are printed as ships."""
    usual: tuple[Region, ...] = ()
    """The shapes to assume if the page prints no bank. Empty if the genre has no standard set."""
    field: str = "shapes"
    optional: bool = False

    def empty(self) -> tuple[Region, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[Region, ...]:
        return tuple(_parse_shape(place, item) for place, item in fields.entries(self.field))

    def write(self, value: tuple[Region, ...], board: Board, data: Data) -> None:
        data[self.field] = [_spell_shape(shape) for shape in value]

    def checked(self, value: tuple[Region, ...], board: Board) -> tuple[Region, ...]:
        check_length(self.field, value, int(not self.optional))
        for index, shape in enumerate(value, 1):
            check_length(f"{self.field}, entry {index}", shape, 1, limits.MAX_SIDE)
            if not is_connected(shape):
                raise PuzzleError(f"{self.field}, entry {index}: is in several pieces")
        return tuple(frozenset(shape_of(shape)) for shape in value)


def _parse_shape(place: str, item: object) -> Region:
    rows = ["".join(row.split()) for row in as_rows(place, item)]
    for index, row in enumerate(rows, 1):
        if set(row) - {"#", "."} or len(row) > limits.MAX_SIDE:
            raise PuzzleError(f"{place}, row {index}: should be up to {limits.MAX_SIDE} of # and .")
    return drawn(rows)


def _spell_shape(shape: Region) -> list[str]:
    height, width = (max(sides) + 1 for sides in zip(*shape, strict=True))
    return Board(rows=height, cols=width).spell(dict.fromkeys(shape, "#"))


@dataclass(frozen=True)
class Words(Layer[tuple[str, ...]]):
    field: str = "words"
    optional: bool = False

    def empty(self) -> tuple[str, ...]:
        return ()

    def read(self, fields: Fields) -> tuple[str, ...]:
        return tuple(as_word(place, word) for place, word in fields.entries(self.field))

    def write(self, value: tuple[str, ...], board: Board, data: Data) -> None:
        data[self.field] = list(value)

    def checked(self, value: tuple[str, ...], board: Board) -> tuple[str, ...]:
        check_length(self.field, value, int(not self.optional))
        for index, word in enumerate(value, 1):
            if not (2 <= len(word) <= limits.MAX_SIDE and word.isalnum()):
                raise PuzzleError(
                    f"{self.field}, entry {index}: {shown(word)} should be 2 to {limits.MAX_SIDE} letters"
                )
        return value
