"""Drawings of what is no valid puzzle: one that is half corrected, or the transcription of an unknown genre."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NoReturn

from puzzlelens.draw.catalogue import draw_puzzle
from puzzlelens.draw.svg import to_svg
from puzzlelens.errors import InputError
from puzzlelens.solve.files.fields import Fields
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.board import Board
from puzzlelens.solve.grid.geometry import usual_boxes
from puzzlelens.solve.layers import Answer, Layer, Regions, Shading
from puzzlelens.solve.modifiers import modified
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.solve.puzzles.puzzle import GridPuzzle, Puzzle
from puzzlelens.solve.puzzles.transcription import parse_transcription
from puzzlelens.solve.puzzles.validation import PuzzleError

LayerValue = tuple[Layer[Any], Any]


class _Sketch(GridPuzzle):
    """Layers with no rules, and so with nothing to validate."""

    held: tuple[LayerValue, ...]
    ruled_for: Answer[Any, Any]

    def __post_init__(self) -> None:
        object.__setattr__(self, "answer", self.ruled_for)

    def layers(self) -> list[LayerValue]:
        return list(self.held)

    def rules(self) -> NoReturn:
        raise NotImplementedError("a sketch is only drawn")


def transcription_svg(data: Mapping[str, Any]) -> str:
    seen = parse_transcription(data)
    return to_svg(draw_puzzle(_Sketch(rows=seen.rows, cols=seen.cols, held=tuple(seen.layers()), ruled_for=Shading())))


def draft_svg(data: Mapping[str, Any]) -> str | None:
    """Draws a puzzle or, if it is faulty, the layers that can be read. None if that leaves nothing to draw."""
    try:
        return to_svg(draw_puzzle(parse_puzzle(data)))
    except PuzzleError as error:
        if not (genre := catalogue().named(str(data.get("genre")))):
            raise InputError(str(error)) from error
    kind, fields = catalogue()[genre], Fields(data)
    with suppress(PuzzleError):
        kind = modified(kind, (str(name) for _, name in fields.entries("modifiers")))
    try:
        board = Board(rows=fields.rows, cols=fields.cols) if issubclass(kind, GridPuzzle) else Board(rows=0, cols=0)
    except PuzzleError as error:
        raise InputError(str(error)) from error
    held = tuple(_readable(kind, fields, board))
    if not (board.rows or len(held) == len(kind.declared())):
        return None
    return to_svg(draw_puzzle(_Sketch(rows=board.rows, cols=board.cols, held=held, ruled_for=kind.answer)))


def _readable(kind: type[Puzzle], fields: Fields, board: Board) -> Iterator[LayerValue]:
    """The layers that can be parsed. On a grid, values out of bounds are kept, so that they can be seen and mended."""
    for part in (kind, *kind.constraint_kinds):
        for layer in part.declared().values():
            with suppress(PuzzleError):
                value = layer.read(fields) if board.rows else layer.checked(layer.read(fields), board)
                if isinstance(layer, Regions) and layer.boxes and fields.boolean("boxes", True):
                    value = value or usual_boxes(board.rows)
                if value or part is kind:
                    yield layer, value
