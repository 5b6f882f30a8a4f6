"""Checks the audit's difficulty against the grades of Simon Tatham's generators, in Debian's `sgt-puzzles`."""

import argparse
from collections.abc import Iterator

from scipy.stats import spearmanr

from fixtures.programs.sgt import generated
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.explain.audit import difficulty
from puzzlelens.solve.explain.walk import Walk
from puzzlelens.solve.files.puzzle_file import parse_puzzle

SECONDS = 60
GRADES = {
    "sudoku": [f"3x3d{grade}" for grade in "tbiaeu"],
    "skyscrapers": [f"5d{grade}" for grade in "ehxu"],
    "slitherlink": [f"7x7t0d{grade}" for grade in "enth"],
    "akari": [f"7x7b20s4d{grade}" for grade in "012"],
}
"""The generators' settings, from the easiest grade to the hardest."""


def rated(genre: str, seeds: range) -> Iterator[tuple[int, float]]:
    """Each puzzle's grade, and our rating of it."""
    for grade, settings in enumerate(GRADES[genre]):
        for seed in seeds:
            made, fields = generated(genre, settings, seed)
            puzzle = parse_puzzle(fields)
            solution = prove(puzzle, SECONDS).solution
            assert solution, made
            yield grade, difficulty(Walk(puzzle, solution, Budget.of(SECONDS)).steps())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=list(GRADES))
    parser.add_argument("--seeds", type=int, nargs=2, default=(100, 108), metavar=("FIRST", "END"))
    given = parser.parse_args()
    print("| genre | puzzles | mean rating of each grade | rank correlation |\n|---|--:|---|--:|")
    for genre in given.genres:
        grades, ratings = zip(*rated(genre, range(*given.seeds)), strict=True)
        each = len(range(*given.seeds))
        means = ", ".join(f"{sum(ratings[at : at + each]) / each:.1f}" for at in range(0, len(ratings), each))
        print(f"| {genre} | {len(ratings)} | {means} | {spearmanr(grades, ratings).statistic:.2f} |", flush=True)


if __name__ == "__main__":
    main()
