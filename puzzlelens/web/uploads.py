"""What is done with an uploaded file: solve it, draw on it, or pack it as a labelled set."""

import json
import shutil
import threading
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from pathlib import Path, PurePath
from typing import BinaryIO, NamedTuple, TypeVar

from puzzlelens.errors import InputError
from puzzlelens.pipeline.inputs import PUZZLE_FILE_SUFFIXES, Input, Stems
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.page_ranges import PageRanges
from puzzlelens.pipeline.run import PAGE_SECONDS, Report, run
from puzzlelens.regress.labels import LABELS_FILE, label_of
from puzzlelens.results import Result
from puzzlelens.web.pools import Pools
from puzzlelens.web.streams import Event
from puzzlelens.web.views import View, undrawn_view, views_of
from puzzlelens.web.withholding import Audience
from puzzlelens.workers import jobs
from puzzlelens.workers.errors import WorkerError
from puzzlelens.workers.pool import Pool

T = TypeVar("T")


class Upload(NamedTuple):
    name: str
    content: BinaryIO


@dataclass(frozen=True)
class Order:
    """What to read, and how."""

    source: Upload | str
    """A string is a URL."""
    options: Options
    pages: PageRanges | None
    instructions: Upload | None
    audience: Audience = "solver"


def page_events(pools: Pools, order: Order, abandoned: threading.Event) -> Iterator[Event]:
    """One event for each page."""
    with pools.for_upload(abandoned) as pool:
        given = _input(order, pool)
        path = given.source if isinstance(given.source, Path) else None
        for report in run([given], pool):
            results, warnings = report.results, list(report.warnings)
            views: list[View] = []
            if any(result.puzzle or result.placement for result in results):
                try:
                    job = partial(views_of, results, path, given.options.password, order.audience)
                    views = pool.call(job, PAGE_SECONDS)
                except WorkerError as error:
                    warnings.append(given.about(f"the pictures could not be drawn: {error}"))
            views = views or [undrawn_view(result, order.audience) for result in results]
            # By its id, a view is found again when the file is read anew.
            views = [view | {"id": f"{report.page or report.done}.{index}"} for index, view in enumerate(views)]
            if order.audience == "player":  # The verdict comes before a neighbour that strayed into the picture.
                views.sort(key=lambda view: view["result"]["status"] != "solved")
            progress = {"done": report.done, "total": report.total, "to_come": pages_to_come(report, order.pages)}
            yield {**progress, "views": views, "warnings": warnings}
            if report.error and order.instructions:
                raise InputError(report.error.replace(str(given.options.instructions), order.instructions.name))
            if report.error:
                raise InputError(report.error)


def _input(order: Order, pool: Pool) -> Input:
    options = replace(order.options, instructions=order.instructions and _stored(order.instructions, pool, "rules"))
    if isinstance(order.source, str):
        return Input("link", order.source, options, order.pages)
    return Input(order.source.name, _stored(order.source, pool), options, order.pages)


def pages_to_come(report: Report, pages: PageRanges | None) -> str | None:
    """The pages after this one, as a user would type them. None for the entries of a puzzle file."""
    if report.page is None:
        return None
    spans: list[list[int]] = []
    page, left = report.page, report.total - report.done
    while left:
        page += 1
        if pages is None or any(first <= page <= (last or page) for first, last in pages.spans):
            left -= 1
            if spans and spans[-1][1] == page - 1:
                spans[-1][1] = page
            else:
                spans.append([page, page])
    return ", ".join(f"{first}-{last}" if last > first else str(first) for first, last in spans)


def with_stored(pools: Pools, upload: Upload, job: Callable[[Path], T]) -> T:
    """Runs the job in a worker, on the upload as a file."""
    with pools.for_upload() as pool:
        return pool.call(partial(job, _stored(upload, pool)), PAGE_SECONDS)


def solved_pdf(pools: Pools, upload: Upload | None, results: Sequence[Result], password: str | None) -> bytes:
    with pools.for_upload() as pool:
        given = Input(upload and upload.name, _stored(upload, pool) if upload else b"", Options(password=password))
        return pool.call(partial(jobs.solved_copy, given, results, "pdf"), jobs.COPY_SECONDS)


def labelled_set(upload: Upload, results: Sequence[Result], hints: Sequence[str | None], pages: str | None) -> bytes:
    """A zip of one folder: the file as it came, and a label for each solved puzzle.

    `hints` has one for each result. `pages` are those that were read, if not all.
    """
    if len(hints) != len(results):
        raise InputError("there should be a hint, or null, for each result")
    stem = Stems().claim(upload.name)
    suffix = PurePath(upload.name).suffix
    file = stem + (suffix if suffix[1:].isalnum() and suffix.lower() not in PUZZLE_FILE_SUFFIXES else "")
    hinted = zip(results, hints, strict=True)
    labels = [label_of(result, file, hint) for result, hint in hinted if result.status == "solved" and result.page]
    labels = [label | {"pages_read": pages} for label in labels] if pages else labels
    if not labels:
        raise InputError("a labelled set needs a solved puzzle from a PDF or an image")
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(f"{stem}-set/{LABELS_FILE}", "".join(json.dumps(label) + "\n" for label in labels))
        archive.writestr(f"{stem}-set/{file}", upload.content.read())
    return packed.getvalue()


def _stored(upload: Upload, pool: Pool, stem: str = "upload") -> Path:
    """Saves the upload in the scratch folder. The browser's name for it only decides whether it ends in .json."""
    path = pool.scratch / (f"{stem}.json" if upload.name.lower().endswith(PUZZLE_FILE_SUFFIXES) else stem)
    with path.open("wb") as file:
        shutil.copyfileobj(upload.content, file)
    return path
