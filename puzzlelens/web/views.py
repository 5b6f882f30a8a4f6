"""What the page shows of a result: its fields, its drawings and its crop. This runs in a worker."""

import base64
import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlelens.errors import PuzzlelensError
from puzzlelens.pipeline.options import Options
from puzzlelens.puzzle_text import puzzle_file_text
from puzzlelens.results import Placement, Result

if TYPE_CHECKING:
    from PIL import Image

View = dict[str, Any]

PAGE_PIXELS = 2600
CROP_PIXELS = 900
MARKER_CELLS = 1.1
"""A crop has room for row markers, whether or not any were read."""
MOST_MARGIN_CELLS = 4.0
FIGURE_MARGIN = 0.2


def view_of_edit(fields: Mapping[str, Any], options: Options) -> View:
    from puzzlelens.pipeline.typed import solve_fields

    return _drawn(solve_fields(fields, options))[0]


def views_of(results: Sequence[Result], source: Path | None, password: str | None) -> list[View]:
    views = []
    pictures: dict[int, Image.Image | None] = {}
    for result in results:
        view, overhang = _drawn(result)
        if source and result.placement and result.page and result.status != "unsupported":
            if result.page not in pictures:
                pictures[result.page] = _page_picture(source, result.page, password)
            if picture := pictures[result.page]:
                view["crop"] = _crop(picture, result.placement, overhang)
        views.append(view)
    return views


def bare_view(result: Result) -> View:
    return {"result": asdict(result)}


def _drawn(result: Result) -> tuple[View, tuple[float, float]]:
    """Also how many cells the drawing reaches beyond its grid, across and down."""
    from puzzlelens.draw.catalogue import draw_puzzle, draw_solution
    from puzzlelens.draw.marks import bounds
    from puzzlelens.draw.svg import to_svg
    from puzzlelens.solve.files import parse_puzzle

    view = bare_view(result)
    if result.puzzle is None or result.status == "unsupported":
        return view, (2, 2)
    puzzle = parse_puzzle(result.puzzle)
    drawing = draw_puzzle(puzzle)
    grids = [tuple(tuple(row.split()) for row in rows) for rows in (result.solution, result.second_solution) if rows]
    view["drawing"] = to_svg(drawing)
    view["solutions"] = [to_svg(drawing, draw_solution(puzzle, grid)) for grid in grids]
    view["file_text"] = puzzle_file_text(result.puzzle)
    box = bounds(drawing)
    rows, cols = result.puzzle.get("rows", 0), result.puzzle.get("cols", 0)
    return view, (max(-box.left, box.right - cols, MARKER_CELLS), max(-box.top, box.bottom - rows))


def _page_picture(source: Path, number: int, password: str | None) -> "Image.Image | None":
    from puzzlelens.draw.pixels import render_page
    from puzzlelens.export.pictures import load_picture
    from puzzlelens.ingest.files.document import open_document

    try:
        with open_document(source, password) as document:
            is_pdf = document.is_pdf
        data = source.read_bytes()
        return render_page(data, number, PAGE_PIXELS, password) if is_pdf else load_picture(data, number)
    except PuzzlelensError:
        return None


def _crop(picture: "Image.Image", placement: Placement, overhang: tuple[float, float]) -> str:
    """The figure and its surroundings, upright, as a data URL."""
    from PIL import Image

    from puzzlelens.export.mesh import Mesh

    mesh = placement.mesh
    rows, cols = len(mesh) - 1, len(mesh[0]) - 1
    outline = Mesh([(row[0], row[-1]) for row in (mesh[0], mesh[-1])], picture.size)
    across, down = (
        FIGURE_MARGIN if rows == cols == 1 else min(reach + 0.3, MOST_MARGIN_CELLS) / cells
        for reach, cells in zip(overhang, (cols, rows), strict=True)
    )
    corners = [
        outline(at) for at in ((-across, -down), (-across, 1 + down), (1 + across, 1 + down), (1 + across, -down))
    ]
    width, height = math.dist(corners[0], corners[3]), math.dist(corners[0], corners[1])
    scale = min(1.0, 2 * CROP_PIXELS / max(width, height, 1))
    size = max(1, round(width * scale)), max(1, round(height * scale))
    quad = [value for corner in corners for value in corner]
    crop = picture.convert("RGB").transform(
        size, Image.Transform.QUAD, quad, Image.Resampling.BICUBIC, fillcolor="white"
    )
    crop.thumbnail((CROP_PIXELS, CROP_PIXELS))
    file = BytesIO()
    crop.save(file, "JPEG", quality=85)
    return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()
