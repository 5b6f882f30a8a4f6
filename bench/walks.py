"""Measures walk-throughs and first hints: `python -m bench.walks FOLDER`, a folder of puzzle files with solutions."""

import argparse
import json
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from fixtures.pool import Fields
from puzzlelens.pipeline.coaching import coached
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.typed import solve_fields
from puzzlelens.solve.explain.telling import NO_SHORT_REASON

LARGEST_SIDE = 10
FEW_FACTS = 6


class Walked(NamedTuple):
    steps: int
    small: int
    unexplained: int
    hint_seconds: float
    seconds: float


def chosen(folder: Path, each: int, only: list[str]) -> Iterator[Fields]:
    """The middle ones by size, of those that are small enough."""
    for path in sorted(path for path in folder.glob("*.jsonl") if not only or path.stem in only):
        puzzles = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        small = [x for x in puzzles if max(x.get("rows", 0), x.get("cols", 0)) <= LARGEST_SIDE]
        small.sort(key=lambda fields: fields.get("rows", 0) * fields.get("cols", 0))
        yield from small[len(small) // (2 * each) :: max(1, len(small) // each)][:each]


def walked(fields: Fields, timeout: float) -> Walked | None:
    result = solve_fields(fields, Options())
    if result.status != "solved":
        return None
    start = time.process_time()
    coached(result, Options(coaching="hint", timeout=timeout))
    hinted = time.process_time()
    steps = coached(result, Options(coaching="steps", timeout=timeout)).steps
    unexplained = 1 if steps is None else sum(step.text.startswith(NO_SHORT_REASON) for step in steps)
    small = sum(len(step.because) <= FEW_FACTS for step in steps or ())
    return Walked(len(steps or ()), small, unexplained, hinted - start, time.process_time() - hinted)


def row(name: str, walks: list[Walked]) -> str:
    steps, whole = sum(walk.steps for walk in walks), sum(not walk.unexplained for walk in walks)
    share = sum(walk.small for walk in walks) / max(1, steps)
    times = (f"{median(getattr(walk, field) for walk in walks):.2f}" for field in ("hint_seconds", "seconds"))
    return f"| {name} | {whole} of {len(walks)} | {steps} | {share:.1%} | {' | '.join(times)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--each", type=int, default=2, help="puzzles from each file")
    parser.add_argument("--timeout", type=float, default=60)
    parser.add_argument("--only", nargs="*", default=[], help="files, by their stems")
    given, walks = parser.parse_args(), []
    print("| genre | with a reason for every step | steps | on six facts or fewer | first hint, s | all steps, s |")
    for folder in given.folders:
        for fields in chosen(folder, given.each, given.only):
            if walk := walked(fields, given.timeout):
                walks.append(walk)
                print(row(fields["genre"], [walk]), flush=True)
    print(row("all", walks))


if __name__ == "__main__":
    main()
