"""Checks the audit's difficulty against the grades of Simon Tatham's generators, in Debian's `sgt-puzzles`."""

import argparse
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from math import isqrt

from scipy.stats import spearmanr

from fixtures.pool import Fields
from puzzlelens.solve.engine.budget import Budget
from puzzlelens.solve.engine.prove import prove
from puzzlelens.solve.explain.audit import difficulty
from puzzlelens.solve.explain.walk import Walk
from puzzlelens.solve.files.puzzle_file import parse_puzzle

SECONDS = 60


def _cells(text: str, clue: str) -> Fields:
    """A small letter is a run of empty cells."""
    tokens = [
        token.replace("B", "#")
        for item in re.findall(f"[a-z]|{clue}", text)
        for token in (["."] * (ord(item) - ord("a") + 1) if item.islower() else [item])
    ]
    side = isqrt(len(tokens))
    return {"rows": side, "cols": side, "cells": [" ".join(tokens[at : at + side]) for at in range(0, side**2, side)]}


def _towers(text: str) -> Fields:
    outside, _, inside = text.partition(",")
    clues = [clue or "." for clue in outside.split("/")]
    side = len(clues) // 4
    sides = {name: " ".join(clues[n * side :][:side]) for n, name in enumerate(("top", "bottom", "left", "right"))}
    return {"rows": side, "cols": side, **sides} | (_cells(inside, r"\d+") if inside else {})


GAMES: dict[str, tuple[str, list[str], Callable[[str], Fields]]] = {
    "sudoku": ("solo", [f"3x3d{grade}" for grade in "tbiaeu"], lambda text: _cells(text, r"\d+")),
    "skyscrapers": ("towers", [f"5d{grade}" for grade in "ehxu"], _towers),
    "slitherlink": ("loopy", [f"7x7t0d{grade}" for grade in "enth"], lambda text: _cells(text, r"\d")),
    "akari": ("lightup", [f"7x7b20s4d{grade}" for grade in "012"], lambda text: _cells(text, r"[\dB]")),
}
"""By genre: the program, its settings from the easiest grade to the hardest, and how to read its description."""


def rated(genre: str, seeds: range) -> Iterator[tuple[int, float]]:
    """Each puzzle's grade, and our rating of it."""
    game, grades, read = GAMES[genre]
    program = shutil.which(f"sgt-{game}") or f"/usr/games/sgt-{game}"
    for grade, settings in enumerate(grades):
        for seed in seeds:
            made = subprocess.check_output([program, "--generate", "1", f"{settings}#{seed}"], text=True)
            puzzle = parse_puzzle({"genre": genre} | read(made.strip().partition(":")[2]))
            solution = prove(puzzle, SECONDS).solution
            assert solution, made
            yield grade, difficulty(Walk(puzzle, solution, Budget.of(SECONDS)).steps())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=list(GAMES))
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
