"""What is done with an uploaded file: solve it, draw on it, or pack it as a labelled set."""

import asyncio
import json
import shutil
import threading
import zipfile
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path, PurePath
from typing import Any, BinaryIO

from puzzlelens.errors import InputError, PuzzlelensError
from puzzlelens.pipeline.inputs import PUZZLE_FILE_SUFFIXES, Input, Stems
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.page_ranges import PageRanges
from puzzlelens.pipeline.run import PAGE_SECONDS, run
from puzzlelens.regress.labels import LABELS_FILE, label_of
from puzzlelens.results import Result
from puzzlelens.web.pools import Pools
from puzzlelens.web.views import bare_view, views_of
from puzzlelens.workers import jobs
from puzzlelens.workers.errors import WorkerError
from puzzlelens.workers.pool import Pool

Event = dict[str, Any]

KEEP_ALIVE_SECONDS = 1.0


def page_events(
    pools: Pools,
    name: str,
    content: BinaryIO | str,
    options: Options,
    pages: PageRanges | None,
    abandoned: threading.Event,
) -> Iterator[Event]:
    """One event for each page. `content` is a file, or a puzz.link URL."""
    with pools.for_upload(abandoned) as pool:
        source = content if isinstance(content, str) else _stored(name, content, pool)
        path = source if isinstance(source, Path) else None
        for report in run([Input(name, source, options, pages)], pool):
            views = [bare_view(result) for result in report.results]
            warnings = list(report.warnings)
            if any(result.status != "unsupported" for result in report.results):
                try:
                    views = pool.call(partial(views_of, report.results, path, options.password), PAGE_SECONDS)
                except WorkerError as error:
                    warnings.append(f"{name}: the pictures could not be drawn: {error}")
            yield {"done": report.done, "total": report.total, "views": views, "warnings": warnings}
            if report.error:
                raise InputError(report.error)


async def json_lines(events: Callable[[threading.Event], Iterator[Event]]) -> AsyncIterator[str]:
    """Runs `events` in a thread, and tells it when nobody listens any more. The last line is an end or an error."""
    loop = asyncio.get_running_loop()
    queue: asyncio.Queue[Event] = asyncio.Queue()
    abandoned = threading.Event()

    def post(event: Event) -> None:
        if not abandoned.is_set():
            loop.call_soon_threadsafe(queue.put_nowait, event)

    def work() -> None:
        last: Event = {"error": "internal error; the server's terminal says more"}
        try:
            for event in events(abandoned):
                post(event)
            last = {"end": True}
        except PuzzlelensError as error:
            last = {"error": str(error)}
        finally:
            post(last)

    threading.Thread(target=work).start()
    try:
        event: Event = {}
        while "end" not in event and "error" not in event:
            try:
                event = await asyncio.wait_for(queue.get(), KEEP_ALIVE_SECONDS)
            except TimeoutError:
                event = {}  # Only a write shows that the browser has gone.
            yield json.dumps(event) + "\n"
    finally:
        abandoned.set()


def solved_pdf(pools: Pools, name: str, content: BinaryIO, results: Sequence[Result], password: str | None) -> bytes:
    with pools.for_upload() as pool:
        given = Input(name, _stored(name, content, pool), Options(password=password))
        return pool.call(partial(jobs.solved_copy, given, results, "pdf"), jobs.COPY_SECONDS)


def labelled_set(name: str, content: BinaryIO, results: Sequence[Result], hint: str | None) -> bytes:
    """A zip of one folder: the file as it came, and a label for each solved puzzle."""
    stem = Stems().claim(name)
    suffix = PurePath(name).suffix
    file = stem + (suffix if suffix[1:].isalnum() and suffix not in PUZZLE_FILE_SUFFIXES else "")
    labels = [label_of(result, file, hint) for result in results if result.status == "solved" and result.page]
    if not labels:
        raise InputError("a labelled set needs a solved puzzle from a PDF or an image")
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(f"{stem}-set/{LABELS_FILE}", "".join(json.dumps(label) + "\n" for label in labels))
        archive.writestr(f"{stem}-set/{file}", content.read())
    return packed.getvalue()


def _stored(name: str, content: BinaryIO, pool: Pool) -> Path:
    """Of the name that the browser gave, only whether it is a puzzle file's reaches the disk."""
    path = pool.scratch / ("upload.json" if name.lower().endswith(PUZZLE_FILE_SUFFIXES) else "upload")
    with path.open("wb") as file:
        shutil.copyfileobj(content, file)
    return path
