"""Solves every labelled puzzle, and times that against puzzlekit.

Times are CPU time on one thread. Ours cover building the model, solving, proving uniqueness and checking; puzzlekit's
cover building its model and finding one solution. Exits with 1 if a solution or code is wrong, or a target is missed.
"""

import argparse
import json
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from bench.puzzlekit_rival import rival_seconds
from puzzlelens.solve.answers import answer_code
from puzzlelens.solve.files import parse_puzzle, puzzle_to_json
from puzzlelens.solve.prove import prove

COMPETITION_SIDE = 17
TIMEOUT = 300


class Run(NamedTuple):
    fault: str | None
    seconds: float
    competition_size: bool
    rival_seconds: float | None


def labelled(folder: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    for path in sorted([*folder.glob("corpus/*.jsonl"), *folder.glob("sets/*/labels.jsonl")]):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line.strip() and (label := json.loads(line))["genre"]:
                yield f"{path.relative_to(folder)}, line {number}", label


def run(place: str, label: dict[str, Any]) -> Run:
    puzzle = parse_puzzle(label)
    start = time.process_time()
    outcome = prove(puzzle, TIMEOUT, explain=False)
    seconds = time.process_time() - start
    fault = None
    if outcome.status != "solved" or not outcome.solution:
        fault = f"{place}: {outcome.status}"
    elif [list(row) for row in outcome.solution] != [row.split() for row in label["solution"]]:
        fault = f"{place}: another solution"
    elif label.get("answer") not in (None, answer_code(puzzle, outcome.solution)):
        fault = f"{place}: another code"
    small = max(label.get("rows", 0), label.get("cols", 0)) <= COMPETITION_SIDE
    return Run(fault, seconds, small, rival_seconds(puzzle_to_json(puzzle)) if small else None)


def medians_side_by_side(runs: list[Run]) -> tuple[int, float, float] | None:
    pairs = [(run.seconds, run.rival_seconds) for run in runs if run.rival_seconds is not None]
    if not pairs:
        return None
    return len(pairs), statistics.median(ours for ours, _ in pairs), statistics.median(its for _, its in pairs)


def table_row(genre: str, runs: list[Run]) -> str:
    small = [run.seconds for run in runs if run.competition_size]
    large = [run.seconds for run in runs if not run.competition_size]
    both = medians_side_by_side(runs)
    cells = [
        genre,
        f"{sum(not run.fault for run in runs)} of {len(runs)}",
        f"{statistics.median(small) * 1000:.0f}" if small else "",
        f"{max(small) * 1000:.0f}" if small else "",
        f"{max(large) * 1000:.0f}" if large else "",
        f"{both[1] * 1000:.1f} / {both[2] * 1000:.1f} ({both[0]})" if both else "",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("../shared"), help="holds corpus/ and sets/")
    puzzles = list(labelled(folder := parser.parse_args().folder))
    if not puzzles:
        parser.error(f"{folder} holds no labelled puzzles")
    prove(parse_puzzle(puzzles[0][1]), TIMEOUT)  # Imports the solver outside the timings.
    by_genre = defaultdict(list)
    for place, label in puzzles:
        by_genre[label["genre"]].append(run(place, label))

    print("| genre | right | median ms | slowest ms | slowest over 17x17, ms | median ms, ours / puzzlekit (puzzles) |")
    print("|---|--:|--:|--:|--:|--:|")
    failures = []
    for genre, runs in sorted(by_genre.items()):
        print(table_row(genre, runs))
        failures += [run.fault for run in runs if run.fault]
        if (both := medians_side_by_side(runs)) and both[1] >= both[2]:
            failures.append(f"{genre}: not faster than puzzlekit")
    if small := [run.seconds for runs in by_genre.values() for run in runs if run.competition_size]:
        quick = sum(seconds <= 1 for seconds in small) / len(small)
        print(f"\nUp to 17x17: {quick:.1%} of {len(small)} within 1 s; the slowest took {max(small):.1f} s.")
        if quick < 0.95 or max(small) > 30:
            failures.append("up to 17x17, 95% should take at most 1 s, and all at most 30 s")
    for failure in failures:
        print(f"FAILED {failure}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
