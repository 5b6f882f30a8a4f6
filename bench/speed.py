"""The speed and memory targets, as ratios taken in one run, whole process, on two cores.

usage: python -m bench.speed [ROW...] [--shared DIR] [--photos N]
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
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT / "fixtures" / "sample"
PUZZLELENS = Path(sys.executable).with_name("puzzlelens")
CORES = 2
START_UP_RUNS = 11
SCAN_RUNS = 5
MEGABYTE = 10**6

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
    limit: float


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


def solved_count(cost: Cost) -> int:
    return sum(entry["status"] == "solved" for entry in json.loads(cost.output)["puzzles"])


@dataclass
class Bench:
    shared: Path
    scratch: Path
    photos: int
    peak_bytes: int = 0

    def solve(self, *arguments: str | Path) -> Cost:
        cost = measure(PUZZLELENS, "solve", "--json", *arguments, may_fail=True)
        self.peak_bytes = max(self.peak_bytes, cost.peak_bytes)
        return cost

    def make(self, kind: str, source: Path, name: str) -> Path:
        """In another process, since a child's peak memory starts from its parent's."""
        measure(sys.executable, "-m", "bench.speed_inputs", kind, source, self.scratch / name)
        return self.scratch / name

    def start_up(self) -> Iterator[Row]:
        for option in ("--help", "--version"):
            commands: list[list[str | Path]] = [[PUZZLELENS, option], [sys.executable, "-c", "import typer"]]
            runs = [[measure(*command).seconds for command in commands] for _ in range(START_UP_RUNS)]
            ours, theirs = map(median, zip(*runs, strict=True))
            yield Row(f"`{option}`, against `import typer`", ours, theirs, "s", 3)

    def photo(self) -> Iterator[Row]:
        photos = sorted((self.shared / "sets" / "sudoku-photos").glob("*.jpg"))
        ours, theirs = [], []
        for photo in photos[:: max(1, len(photos) // self.photos)][: self.photos]:
            ours.append(self.solve(photo, "--genre", "sudoku"))
            theirs.append(measure(sys.executable, "-c", "import cv2, ortools.sat.python.cp_model").seconds)
        work = (
            f"a sudoku photo ({sum(map(solved_count, ours))} of {len(ours)} solved), against importing cv2 and CP-SAT"
        )
        yield Row(work, median(cost.seconds for cost in ours), median(theirs), "s", 2.5)

    def booklet(self) -> Iterator[Row]:
        booklet = self.shared / "sets" / "booklets" / "wpc-2022.pdf"
        ours, theirs = self.solve(booklet), measure(sys.executable, "-c", EXTRACT_WORDS, booklet)
        work = f"{booklet.name} ({solved_count(ours)} solved), against pdfplumber's words"
        yield Row(work, ours.seconds, theirs.seconds, "s", 1)

    def scan(self) -> Iterator[Row]:
        measure(sys.executable, self.shared / "degrade.py", "scan", self.shared / "sets" / "gp", self.scratch / "scans")
        scan = self.scratch / "scans" / "gp-2023-instructions.pdf"
        pages = self.make("pages", scan, "pages.tiff")
        tesseract = ("env", "OMP_THREAD_LIMIT=1", "tesseract", pages, "stdout")
        runs = [(self.solve(scan), measure(*tesseract)) for _ in range(SCAN_RUNS)]
        ours, theirs = (median(cost.seconds for cost in costs) for costs in zip(*runs, strict=True))
        work = f"the scanned 2023 booklet ({solved_count(runs[0][0])} solved), against one Tesseract thread"
        yield Row(work, ours, theirs, "s", 1)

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
    "length": Bench.length,
    "memory": Bench.memory,
}
NEED_SHARED_SETS = ("photo", "booklet", "scan")


def report(names: Sequence[str], bench: Bench) -> bool:
    """Prints a Markdown table, and returns whether every target was met."""
    print("| work | ours | against | ratio | at most | met |\n|---|---|---|---|---|---|")
    all_met = True
    for name in names:
        if name in NEED_SHARED_SETS and not (bench.shared / "sets").is_dir():
            print(f"Skipped {name}: there is no {bench.shared / 'sets'}", file=sys.stderr)
            continue
        for work, ours, against, unit, limit in ROWS[name](bench):
            met = ours / against <= limit
            all_met &= met
            figures = " | ".join(f"{value:.{2 if unit == 's' else 0}f} {unit}" for value in (ours, against))
            print(f"| {work} | {figures} | {ours / against:.2f} | {limit} | {'yes' if met else 'NO'} |", flush=True)
    return all_met


def main() -> None:
    parser = argparse.ArgumentParser(description="The speed and memory targets.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="the folder that holds sets/")
    parser.add_argument("--photos", type=int, default=15, help="how many photos, evenly spaced, give the median")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {unknown.pop()}")
    if sys.platform == "linux":
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    # An installed package has its bytecode, and a checkout may not.
    measure(sys.executable, "-m", "compileall", "-q", "puzzlelens", "ingest", "solve", "vision")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.shared.resolve(), Path(scratch), arguments.photos)
        sys.exit(0 if report(arguments.rows or list(ROWS), bench) else 1)


if __name__ == "__main__":
    main()
