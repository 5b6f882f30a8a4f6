"""The speed and memory targets, as ratios taken in one run, whole process, on two cores.

usage: python -m bench.speed [ROW...] [--shared DIR] [--photos N] [--release COMMIT]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "fixtures" / "sample"
PUZZLELENS = Path(sys.executable).with_name("puzzlelens")
CORES = 2
START_UP_RUNS = 11
RUNS = 3
LONG_BOOKLET = 50  # Pages.
SLOWEST_PAGE = 10  # Times the median.
SETS_OF_PAGES = (
    "booklets",
    "sudoku-booklets",
    "real-contest",
    "gp",
    "images",
    "more-images",
    "paper",
    "pen",
    "reported",
)
MEGABYTE = 10**6
LAST_RELEASE = "c4e2db5"

IMPORTS = "import cv2, ortools.sat.python.cp_model"
COUNT_PAGES = "import sys, pypdfium2; print(len(pypdfium2.PdfDocument(sys.argv[1])))"
EXTRACT_WORDS = """
import sys, pdfplumber
with pdfplumber.open(sys.argv[1]) as pdf:
    for page in pdf.pages:
        page.extract_words()
"""


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int
    """Of the largest of its processes."""
    output: str


class Row(NamedTuple):
    work: str
    ours: float
    against: float
    unit: str
    limit: float | None
    release: float | None = None
    """What the last release took."""


def measure(*command: str | Path, may_fail: bool = False) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, cwd=ROOT) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in ((0, 1) if may_fail else (0,)):
        sys.exit(f"{' '.join(map(str, command))} ended with {process.returncode}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024), output)


def median_seconds(runs: Sequence[tuple[Cost, Cost]]) -> tuple[float, float]:
    return median(ours.seconds for ours, _ in runs), median(theirs.seconds for _, theirs in runs)


def solved_count(cost: Cost) -> int:
    return sum(entry["status"] == "solved" for entry in json.loads(cost.output)["puzzles"])


@dataclass
class Bench:
    shared: Path
    scratch: Path
    photos: int
    release: str
    peak_bytes: int = 0

    def solve(self, *arguments: str | Path) -> Cost:
        cost = measure(PUZZLELENS, "solve", "--json", *arguments, may_fail=True)
        self.peak_bytes = max(self.peak_bytes, cost.peak_bytes)
        return cost

    @cached_property
    def _released(self) -> Path:
        """Where the last release is installed. It runs with this checkout's libraries."""
        source, target = self.scratch / "release.tar", self.scratch / "release"
        measure("git", "archive", "--prefix=release/", "--output", source, self.release)
        measure(sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", target, source)
        return target

    def release_seconds(self, *arguments: str | Path) -> float:
        command = "env", f"PYTHONPATH={self._released}", sys.executable, "-P", "-m", "puzzlelens"
        return measure(*command, "solve", "--json", *arguments, may_fail=True).seconds

    def make(self, kind: str, source: Path, name: str) -> Path:
        """In another process, since a child's peak memory starts from its parent's."""
        measure(sys.executable, "-m", "bench.speed_inputs", kind, source, self.scratch / name)
        return self.scratch / name

    def start_up(self) -> Iterator[Row]:
        for option in ("--help", "--version"):
            typer = sys.executable, "-c", "import typer"
            runs = [(measure(PUZZLELENS, option), measure(*typer)) for _ in range(START_UP_RUNS)]
            yield Row(f"`{option}`, against `import typer`", *median_seconds(runs), "s", 3)

    def photo(self) -> Iterator[Row]:
        photos = sorted((self.shared / "sets" / "sudoku-photos").glob("*.jpg"))
        photos = photos[:: max(1, len(photos) // self.photos)][: self.photos]
        for name, hint, limit in (("`--genre`", ("--genre", "sudoku"), 1.6), ("no hint", (), 2.0)):
            runs = [(self.solve(photo, *hint), measure(sys.executable, "-c", IMPORTS)) for photo in photos]
            solved = sum(solved_count(ours) for ours, _ in runs)
            work = f"a Sudoku photo with {name} ({solved} of {len(runs)} solved), against importing cv2 and CP-SAT"
            release = median(self.release_seconds(photo, *hint) for photo in photos)
            yield Row(work, *median_seconds(runs), "s", limit, release)

    def booklet(self) -> Iterator[Row]:
        rows = []
        for booklet in sorted((self.shared / "sets" / "booklets").glob("wpc-*.pdf")):
            if int(measure(sys.executable, "-c", COUNT_PAGES, booklet).output) > LONG_BOOKLET:
                ours, theirs = self.solve(booklet), measure(sys.executable, "-c", EXTRACT_WORDS, booklet)
                work = f"{booklet.name} ({solved_count(ours)} solved), against pdfplumber's words"
                rows.append(Row(work, ours.seconds, theirs.seconds, "s", 1.6, self.release_seconds(booklet)))
                yield rows[-1]
        ratio, release = median(x.ours / x.against for x in rows), median((x.release or 0) / x.against for x in rows)
        yield Row("the median of those ratios", ratio, 1, "x", 1.2, release)

    def scan(self) -> Iterator[Row]:
        measure(sys.executable, self.shared / "degrade.py", "scan", self.shared / "sets" / "gp", self.scratch / "scans")
        for scan in sorted((self.scratch / "scans").glob("*.pdf")):
            tesseract = ("env", "OMP_THREAD_LIMIT=1", "tesseract", self.make("pages", scan, "pages.tiff"), "stdout")
            runs = [(self.solve(scan), measure(*tesseract)) for _ in range(RUNS)]
            work = f"{scan.name}, scanned ({solved_count(runs[0][0])} solved), against one Tesseract thread"
            yield Row(work, *median_seconds(runs), "s", 0.9, self.release_seconds(scan))

    def slowest_page(self) -> Iterator[Row]:
        sets = [self.shared / "sets" / name for name in SETS_OF_PAGES]
        for kind, pages in json.loads(measure(sys.executable, "-m", "bench.page_times", *sets).output).items():
            slowest, usual = max(pages, key=pages.get), median(pages.values())
            over = sum(seconds > SLOWEST_PAGE * usual for seconds in pages.values())
            work = f"the slowest of {len(pages)} {kind} ({slowest}; {over} are too slow), against their median"
            yield Row(work, pages[slowest], usual, "s", SLOWEST_PAGE)

    def no_puzzles(self) -> Iterator[Row]:
        booklet = SAMPLE / "booklet.pdf"
        blank, page = self.make("blank", booklet, "blank.pdf"), self.make("one-page", booklet, "page.pdf")
        yield Row("100 blank pages", median(self.solve(blank).seconds for _ in range(RUNS)), 3, "s", 1)
        for kind, name in (("graph-paper", "a page of graph paper"), ("table", "a table of 30x50 numbers")):
            other = self.make(kind, booklet, f"{kind}.pdf")
            runs = [(self.solve(other), self.solve(page)) for _ in range(RUNS)]
            yield Row(f"{name}, against a page of puzzles", *median_seconds(runs), "s", 3)

    def padding(self) -> Iterator[Row]:
        short, long = (self.scratch / f"padded-{megabytes}.pdf" for megabytes in (5, 20))
        for path, megabytes in ((short, 5), (long, 20)):
            path.write_bytes((SAMPLE / "booklet.pdf").read_bytes().ljust(megabytes * MEGABYTE, b"\0"))
        runs = [(self.solve(long), self.solve(short))]
        yield Row("a PDF padded with zeros to 20 MB, against 5 MB", *median_seconds(runs), "s", 4)

    def length(self) -> Iterator[Row]:
        short = self.solve(SAMPLE / "booklet.pdf")
        long = self.solve(self.make("tenfold", SAMPLE / "booklet.pdf", "long.pdf"))
        work = f"a booklet ten times as long ({solved_count(long)} solved, against {solved_count(short)})"
        yield Row(f"{work}: time", long.seconds, short.seconds, "s", 11)
        yield Row(f"{work}: peak memory", long.peak_bytes / MEGABYTE, short.peak_bytes / MEGABYTE, "MB", 1.3)

    def memory(self) -> Iterator[Row]:
        cost = self.solve(self.make("enlarged", SAMPLE / "photo.jpg", "large.jpg"))
        work = f"the largest process of this run, a 48 megapixel photo ({solved_count(cost)} solved) included"
        yield Row(work, self.peak_bytes / MEGABYTE, 1000, "MB", 1)


ROWS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "start-up": Bench.start_up,
    "photo": Bench.photo,
    "booklet": Bench.booklet,
    "scan": Bench.scan,
    "slowest-page": Bench.slowest_page,
    "no-puzzles": Bench.no_puzzles,
    "padding": Bench.padding,
    "length": Bench.length,
    "memory": Bench.memory,
}
NEED_SHARED_SETS = ("photo", "booklet", "scan", "slowest-page")


def report(names: Sequence[str], bench: Bench) -> bool:
    """Prints a Markdown table, and returns whether every target was met."""
    print("| work | ours | against | ratio | last release | at most | met |\n|---|---|---|---|---|---|---|")
    all_met = True
    for name in names:
        if name in NEED_SHARED_SETS and not (bench.shared / "sets").is_dir():
            print(f"Skipped {name}: there is no {bench.shared / 'sets'}", file=sys.stderr)
            continue
        for work, ours, against, unit, limit, release in ROWS[name](bench):
            met = limit is None or ours / against <= limit
            all_met &= met
            figures = " | ".join(f"{value:.{0 if unit == 'MB' else 2}f} {unit}" for value in (ours, against))
            verdict = "|" if limit is None else f"{limit} | {'yes' if met else 'NO'}"
            before = "" if release is None else f"{release / against:.2f}"
            print(f"| {work} | {figures} | {ours / against:.2f} | {before} | {verdict} |", flush=True)
    return all_met


def main() -> None:
    parser = argparse.ArgumentParser(description="The speed and memory targets.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="the folder that holds sets/")
    parser.add_argument("--photos", type=int, default=15, help="how many photos, evenly spaced, give the median")
    parser.add_argument("--release", default=LAST_RELEASE, metavar="COMMIT", help="the one to time as well")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {unknown.pop()}")
    if sys.platform == "linux":
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    # An installed package has its bytecode, and a checkout may not.
    measure(sys.executable, "-m", "compileall", "-q", "puzzlelens", "ingest", "solve", "vision")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.shared.resolve(), Path(scratch), arguments.photos, arguments.release)
        sys.exit(0 if report(arguments.rows or list(ROWS), bench) else 1)


if __name__ == "__main__":
    main()
