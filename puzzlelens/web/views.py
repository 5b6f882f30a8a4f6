"""What the page shows of a result: its fields, its drawings and its crop. This runs in a worker."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from puzzlelens.errors import InputError, PuzzlelensError
from puzzlelens.pipeline.options import Options
from puzzlelens.puzzle_text import puzzle_file_text
from puzzlelens.results import Point, Result

View = dict[str, Any]

MARKER_CELLS = 1.1
"""A crop has room for row markers, whether or not any were read."""


def view_of_edit(fields: Mapping[str, Any], options: Options) -> View:
    from puzzlelens.pipeline.typed import solve_fields

    return _drawn(solve_fields(fields, options))[0]


def hint_for(work: Result, options: Options) -> View:
    """One next step, from the puzzle and the player's entries alone."""
    from puzzlelens.pipeline.coaching import coached
    from puzzlelens.pipeline.typed import solve_fields

    solved = solve_fields(work.puzzle or {}, options)
    if solved.status != "solved":
        raise InputError(f"there is no hint, as {solved.message}")
    played = replace(solved, entered=work.entered, unclear=work.unclear)
    if not (hint := coached(played, replace(options, coaching="hint"), work.known).hint):
        raise InputError("there is nothing left to write")
    return asdict(hint)


def views_of(results: Sequence[Result], source: Path | None, password: str | None) -> list[View]:
    drawn = [_drawn(result) for result in results]
    if source and any(result.placement for result in results):
        from puzzlelens.web.pictures import crop, page_picture

        picture = lru_cache(1)(page_picture)
        for result, (view, overhang) in zip(results, drawn, strict=True):
            if result.placement and result.page:
                with suppress(PuzzlelensError):
                    page = picture(source, result.page, password)
                    view["crop"], view["crop_box"] = crop(page, result.placement, overhang)
    return [view for view, _ in drawn]


def bare_view(result: Result) -> View:
    return {"result": asdict(result)}


def preview(source: Path, number: int, password: str | None) -> str:
    from puzzlelens.web.pictures import PREVIEW_PIXELS, data_url, page_picture

    return data_url(page_picture(source, number, password), PREVIEW_PIXELS)


def straightened_page(
    source: Path, number: int, password: str | None, corners: Sequence[Point], size: tuple[int, int] | None
) -> bytes:
    from puzzlelens.web.pictures import page_picture, straightened

    return straightened(page_picture(source, number, password), corners, size)


def _drawn(result: Result) -> tuple[View, tuple[float, float]]:
    """Also how many cells the drawing reaches beyond its grid, across and down."""
    from puzzlelens.draw.catalogue import draw_puzzle, draw_solution
    from puzzlelens.draw.marks import bounds
    from puzzlelens.draw.svg import to_svg
    from puzzlelens.solve.answers.codes import rule_of
    from puzzlelens.solve.files.puzzle_file import parse_puzzle
    from puzzlelens.web.sketches import transcription_svg

    view = bare_view(result)
    if result.transcription:
        view["transcription"] = transcription_svg(result.transcription)
    if result.puzzle is None or result.status == "unsupported":
        return view, (2, 2)
    puzzle = parse_puzzle(result.puzzle)
    drawing = draw_puzzle(puzzle)
    grids = [tuple(tuple(row.split()) for row in rows) for rows in (result.solution, result.second_solution) if rows]
    view["drawing"] = to_svg(drawing)
    view["solutions"] = [to_svg(drawing, draw_solution(puzzle, grid)) for grid in grids]
    view["file_text"] = puzzle_file_text(result.puzzle)
    view["constraints"] = [constraint.name for constraint in puzzle.constraints]
    view["rule"] = asdict(rule_of(puzzle))
    box = bounds(drawing)
    rows, cols = puzzle.frame.rows, puzzle.frame.cols
    return view, (max(-box.left, box.right - cols, MARKER_CELLS), max(-box.top, box.bottom - rows))
