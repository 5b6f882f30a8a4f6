"""Solves every labelled puzzle, and times that against puzzlekit.

Times are CPU time on one thread. Ours cover building the model, solving, proving uniqueness and checking; puzzlekit's
cover building its model and finding one solution. Exits with 1 if a solution is wrong, or a target is missed.
"""

import argparse
import gc
import json
import math
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from bench.puzzlekit_rival import rival_seconds
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.files.puzzle_file import parse_puzzle
from puzzlelens.solve.grid.geometry import split_grid
from puzzlelens.solve.puzzles.catalogue import catalogue

COMPETITION_SIDE = 17


class Target(NamedTuple):
    """For the puzzles up to `COMPETITION_SIDE`. Times are in seconds."""

    title: str
    files: tuple[str, ...]
    quick: float
    quick_share: float
    slowest: float = math.inf
    median: float = math.inf
    """Of each genre."""
    all_unique: bool = True
    """Whether the puzzles are known to have one solution each."""
    but: str | None = None
    """One of the files that has a target of its own."""


class Limits(NamedTuple):
    timeout: float
    rival_timeout: float
    rival_every: int


VARIANTS = "corpus/more/sudoku-variants.jsonl"
TARGETS = (
    Target("The first genres", ("corpus/*.jsonl", "sets/*/labels.jsonl"), 1, 0.95, slowest=30),
    Target("The further genres", ("corpus/more/*.jsonl",), 2, 0.99, median=0.05, all_unique=False, but=VARIANTS),
    Target("The latest genres", ("corpus/next/*.jsonl",), 2, 0.99, median=0.05, all_unique=False),
    Target("Sudoku variants", (VARIANTS,), 5, 1, median=0.05),
)


class Run(NamedTuple):
    fault: str | None
    is_multiple: bool
    seconds: float
    competition_size: bool
    rival_seconds: float | None


def is_puzzle(label: dict[str, Any]) -> bool:
    """The label of a player's filled grid may leave out the givens."""
    return bool(label["genre"]) and ("cells" in label or "mistakes" not in label)


def labelled(folder: Path, target: Target) -> Iterator[tuple[str, dict[str, Any]]]:
    for path in sorted(path for pattern in target.files for path in folder.glob(pattern)):
        if target.but and path == folder / target.but:
            continue
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line.strip() and is_puzzle(label := json.loads(line)):
                yield f"{path.relative_to(folder)}, line {number}", label


def run(place: str, label: dict[str, Any], target: Target, timeout: float, rival_timeout: float | None) -> Run:
    puzzle = parse_puzzle(label)
    start = time.process_time()
    outcome = prove(puzzle, timeout, explain=False)
    seconds = time.process_time() - start
    solution = split_grid(label["solution"])
    fault = None
    if outcome.status == "multiple" and not target.all_unique:
        fault = next((f"{place}: in its solution, {broken}" for broken in puzzle.all_faults(solution)), None)
    elif outcome.status != "solved":
        fault = f"{place}: {outcome.status}"
    elif outcome.solution != solution:
        fault = f"{place}: another solution"
    small = max(label.get("rows", 0), label.get("cols", 0)) <= COMPETITION_SIDE
    rival = rival_seconds(puzzle, rival_timeout) if small and rival_timeout else None
    return Run(fault, outcome.status == "multiple", seconds, small, rival)


def medians_side_by_side(runs: list[Run]) -> tuple[int, float, float] | None:
    pairs = [(run.seconds, run.rival_seconds) for run in runs if run.rival_seconds is not None]
    if not pairs:
        return None
    return len(pairs), statistics.median(ours for ours, _ in pairs), statistics.median(its for _, its in pairs)


def table_row(genre: str, runs: list[Run]) -> str:
    small = [run.seconds for run in runs if run.competition_size]
    large = [run.seconds for run in runs if not run.competition_size]
    both = medians_side_by_side(runs)
    multiple = sum(run.is_multiple for run in runs)
    cells = [
        genre,
        f"{sum(not run.fault for run in runs)} of {len(runs)}" + f" ({multiple} not unique)" * bool(multiple),
        f"{statistics.median(small) * 1000:.0f}" if small else "",
        f"{max(small) * 1000:.0f}" if small else "",
        f"{max(large) * 1000:.0f}" if large else "",
        f"{both[1] * 1000:.1f} / {both[2] * 1000:.1f} ({both[0]})" if both else "",
    ]
    return f"| {' | '.join(cells)} |"


def report(target: Target, puzzles: list[tuple[str, dict[str, Any]]], limits: Limits) -> Iterator[str]:
    """Prints the table, and yields what failed."""
    print(f"\n{target.title}\n")
    print("| genre | right | median ms | slowest ms | slowest over 17x17, ms | median ms, ours / puzzlekit (puzzles) |")
    print("|---|--:|--:|--:|--:|--:|")
    small = []
    for genre in sorted({label["genre"] for _, label in puzzles}):
        runs = [
            run(place, label, target, limits.timeout, None if index % limits.rival_every else limits.rival_timeout)
            for index, (place, label) in enumerate(each for each in puzzles if each[1]["genre"] == genre)
        ]
        print(table_row(genre, runs), flush=True)
        yield from (run.fault for run in runs if run.fault)
        if (both := medians_side_by_side(runs)) and both[1] >= both[2]:
            yield f"{genre}: not faster than puzzlekit"
        small += (times := [run.seconds for run in runs if run.competition_size])
        if times and statistics.median(times) >= target.median:
            yield f"{genre}: the median should be under {target.median} s"
    if small:
        quick = sum(seconds <= target.quick for seconds in small)
        print(f"\nUp to 17x17: {quick} of {len(small)} within {target.quick} s; the slowest {max(small):.1f} s.")
        if quick < target.quick_share * len(small):
            yield f"up to 17x17, {target.quick_share:.0%} should take at most {target.quick} s"
        if max(small) > target.slowest:
            yield f"up to 17x17, all should take at most {target.slowest} s"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("../shared"), help="holds corpus/ and sets/")
    parser.add_argument("--genre", nargs="+", choices=catalogue(), default=catalogue(), metavar="ID", help="only these")
    parser.add_argument("--title", choices=[target.title for target in TARGETS], help="only this table")
    parser.add_argument("--timeout", type=float, default=300, help="seconds for one puzzle")
    parser.add_argument("--rival-timeout", type=float, default=2, help="the same for puzzlekit")
    parser.add_argument("--rival-every", type=int, default=1, metavar="N", help="give puzzlekit each Nth puzzle only")
    options = parser.parse_args()
    if options.rival_every < 1:
        parser.error("--rival-every must be at least 1")
    limits = Limits(options.timeout, options.rival_timeout, options.rival_every)
    chosen = {
        target: puzzles
        for target in TARGETS
        if options.title in (None, target.title)
        if (puzzles := [each for each in labelled(options.folder, target) if each[1]["genre"] in options.genre])
    }
    if not chosen:
        parser.error(f"{options.folder} holds no such labelled puzzles")
    gc.freeze()  # Else a sweep through the labels and puzzlekit's imports is charged to whichever puzzle it hits.
    failures = [failure for target, puzzles in chosen.items() for failure in report(target, puzzles, limits)]
    for failure in failures:
        print(f"FAILED {failure}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
