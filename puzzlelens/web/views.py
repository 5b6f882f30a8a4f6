"""What the page shows of a result: its fields, its drawings and its crop. This runs in a worker."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any

from puzzlelens.errors import PuzzlelensError
from puzzlelens.pipeline.options import Options
from puzzlelens.puzzle_text import puzzle_file_text
from puzzlelens.results import Point, Result
from puzzlelens.solve.grid.geometry import split_grid
from puzzlelens.web.papers import paper_of
from puzzlelens.web.withholding import Audience, spoilers_in, withheld

View = dict[str, Any]

MARKER_CELLS = 1.1
"""A crop has room for row markers, whether or not any were read."""


def view_of_edit(fields: Mapping[str, Any], options: Options, audience: Audience) -> View:
    from puzzlelens.pipeline.typed import solve_fields

    return views_of([solve_fields(fields, options)], None, None, audience)[0]


def views_of(
    results: Sequence[Result], source: Path | None, password: str | None, audience: Audience = "solver"
) -> list[View]:
    """A view of each of one page's results, without what the audience must not see."""
    is_own_picture = audience == "player"
    if source and any(result.placement for result in results):
        from puzzlelens.web.pictures import crop, is_one_picture, page_picture

        picture, is_own_picture = lru_cache(1)(page_picture), is_own_picture or is_one_picture(source, password)
    views = []
    for result in results:
        has_bank = _has_bank(result)
        spoilers = spoilers_in(result, results, is_own_picture=is_own_picture, is_crop_wide=has_bank)
        view, overhang = _drawn(result if audience == "solver" else withheld(result, spoilers))
        view |= {"spoilers": spoilers, "is_crop_wide": has_bank}
        if source and result.placement and result.page and (audience == "solver" or "crop" not in spoilers):
            with suppress(PuzzlelensError):
                page = picture(source, result.page, password)
                view["crop"], view["crop_box"] = crop(page, result.placement, None if has_bank else overhang)
        views.append(_for_audience(view, result, audience))
    return views


def undrawn_view(result: Result, audience: Audience) -> View:
    """For a result that has no figure, or whose pictures failed."""
    spoilers = ["crop", "figure"] * bool(result.placement and result.status != "solved")
    shown = result if audience == "solver" else withheld(result, spoilers)
    return _for_audience({"result": asdict(shown), "spoilers": spoilers}, result, audience)


def _for_audience(view: View, result: Result, audience: Audience) -> View:
    view = view | {"paper": asdict(paper_of(result))}
    if audience == "solver":
        return view
    return view | {"is_withheld": True, "result": view["result"] | {"has_code": bool(result.answer)}}


def _has_bank(result: Result) -> bool:
    """Whether it has, or should have, a list of words or a bank of shapes. Nothing tells where those are printed."""
    from puzzlelens.solve.layers import Shapes, Words
    from puzzlelens.solve.puzzles.catalogue import catalogue

    layers = catalogue()[result.genre].declared().values() if result.genre else ()
    is_read = any((result.puzzle or result.transcription or {}).get(layer.field) for layer in (Shapes(), Words()))
    return is_read or any(isinstance(layer, Shapes | Words) for layer in layers)


def preview(source: Path, number: int, password: str | None) -> str:
    from puzzlelens.web.pictures import PREVIEW_PIXELS, data_url, page_picture

    return data_url(page_picture(source, number, password), PREVIEW_PIXELS)


def straightened_page(
    source: Path, number: int, password: str | None, corners: Sequence[Point], size: tuple[int, int] | None
) -> bytes:
    from puzzlelens.web.pictures import page_picture, straightened

    return straightened(page_picture(source, number, password), corners, size)


def _drawn(result: Result) -> tuple[View, tuple[float, float]]:
    """The result's fields and drawings, and how many cells the drawing reaches beyond its grid, across and down."""
    from puzzlelens.draw.catalogue import draw_puzzle, draw_solution
    from puzzlelens.draw.marks import bounds
    from puzzlelens.draw.svg import to_svg
    from puzzlelens.solve.answers.codes import rule_of
    from puzzlelens.solve.files.puzzle_file import parse_puzzle
    from puzzlelens.web.sketches import transcription_svg

    view: View = {"result": asdict(result)}
    if result.transcription:
        view["transcription"] = transcription_svg(result.transcription)
    if result.puzzle is None or result.status == "unsupported":
        return view, (2, 2)
    puzzle = parse_puzzle(result.puzzle)
    drawing = draw_puzzle(puzzle)
    grids = [split_grid(rows) for rows in (result.solution, result.second_solution) if rows]
    view["drawing"] = to_svg(drawing)
    view["solutions"] = [to_svg(drawing, draw_solution(puzzle, grid)) for grid in grids]
    view["file_text"] = puzzle_file_text(result.puzzle)
    view["constraints"] = [constraint.name for constraint in puzzle.constraints]
    view["rule"] = asdict(rule_of(puzzle))
    box = bounds(drawing)
    rows, cols = puzzle.frame.rows, puzzle.frame.cols
    return view, (max(-box.left, box.right - cols, MARKER_CELLS), max(-box.top, box.bottom - rows))
