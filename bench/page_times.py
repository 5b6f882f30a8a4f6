"""The CPU seconds of each page in some folders, as JSON, by the kind of page. No genre is given.

usage: python -m bench.page_times FOLDER...
"""

import json
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

from puzzlelens.errors import PuzzlelensError
from puzzlelens.ingest.files.document import open_document
from puzzlelens.language.sentences import load_scorers
from puzzlelens.pipeline.figures.interpret import interpret
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.pages.pairing import Pairing
from puzzlelens.pipeline.pages.survey import survey_page
from puzzlelens.workers.launch import ONE_THREAD


def _cpu_seconds() -> float:
    """With Tesseract's."""
    return sum(os.times()[:4])


def _timed_pages(path: Path) -> Iterator[tuple[str, str, float]]:
    options = Options()
    with suppress(PuzzlelensError), open_document(path) as document:  # The folders hold labels and bad files too.
        pairing = Pairing(options)
        for number in range(1, document.page_count + 1):
            start = _cpu_seconds()
            survey = survey_page(document, number, options, path.stem)
            for task in pairing.add(survey):
                interpret(task, options)
            kind = "scans and photos" if survey.is_picture else "clean pages"
            yield kind, f"{path.name} page {number}", _cpu_seconds() - start


def timed_pages(path: Path) -> list[tuple[str, str, float]]:
    return list(_timed_pages(path))


def main() -> None:
    os.environ.update(ONE_THREAD)
    files = sorted(path for folder in sys.argv[1:] for path in Path(folder).iterdir() if path.is_file())
    seconds: dict[str, dict[str, float]] = defaultdict(dict)
    with ProcessPoolExecutor(2, get_context("spawn"), load_scorers) as pool:
        for pages in pool.map(timed_pages, files):
            for kind, name, took in pages:
                seconds[kind][name] = round(took, 2)
    print(json.dumps(seconds))


if __name__ == "__main__":
    main()
