"""Fits the weights of the word pairs with AdaGrad."""

import argparse
import zlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, softmax

from puzzlelens.language.net import Floats
from puzzlelens.language.word_pairs import TABLE_SIZE, features_of, places_of, weakest
from puzzlelens.solve.puzzles.catalogue import catalogue
from training.wordings.lessons import SHARED_RULE, Course, all_templates

RUNS, DRAWS = 3, 500_000  # The runs are averaged, since each blames other words by chance.
RATE, FIRST_SQUARES = 0.32, 0.06
KEPT = 0.8  # The share of a sentence's features that one step sees.
MOST_FOR_A_KIND = 0.6
STEP = 0.075  # The weights are stored as whole multiples of it.


def groups_of(output: str) -> list[int]:
    """For a topic: all topics, those with its kind of solution, and itself. The same for an optional rule."""
    kind, _, topic = output.rpartition(":")
    genre, plus, _ = topic.partition("+")
    family = (
        type(catalogue()[genre].answer).__name__ + plus
        if genre in catalogue()
        else (genre.lstrip("-") or topic[1:]) + "s"
    )
    return [zlib.crc32(name.encode()) for name in (kind, family, topic)]


def _taught(weights: Floats, is_fit: NDArray[np.bool], rng: Random) -> Iterator[tuple[int, float]]:
    """The outputs that a sentence trains, with their weights. Of those that count little, one stands for its kind."""
    yield from ((int(index), 1) for index in np.flatnonzero(weights == 1))
    lesser = (weights > 0) & (weights < 1)
    for kind in (is_fit & (weights >= SHARED_RULE), is_fit & (weights < SHARED_RULE), ~is_fit):
        if len(indices := np.flatnonzero(kind & lesser)):
            yield rng.choices(indices, weights[indices].tolist())[0], min(MOST_FOR_A_KIND, weights[indices].sum() / 2)


def _fitted(outputs: list[str], draws: int, seed: int) -> Floats:
    """The table of weights."""
    course = Course(all_templates())
    own, is_fit = np.isin(course.outputs, outputs), ~np.isin(outputs, course.options)
    groups, signs = np.array([groups_of(name) for name in outputs]), np.where(is_fit, 1, -1)
    table, squares = np.zeros(TABLE_SIZE, np.float32), np.full(TABLE_SIZE, FIRST_SQUARES, np.float32)
    rng, generator = Random(seed), np.random.default_rng(seed)
    for draw in range(draws):
        rate = RATE * min(1, 2 * (1 - draw / draws))
        for sentence, targets, weights in course.lessons(rng):
            hashes, words = features_of(sentence)
            seen = generator.random(len(hashes)) < KEPT
            hashes, words = hashes[seen], words[seen] / KEPT
            for index, weight in _taught(weights[own], is_fit, rng):
                places = places_of(hashes, groups[index])
                scores = table[places].sum(0) @ words
                error = expit(signs[index] * weakest(scores)) - targets[own][index]
                slope = signs[index] * error * weight * (words @ softmax(-scores))
                squares[places] += slope**2
                table[places] -= rate * slope / np.sqrt(squares[places])
    return table


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.wordings.word_pairs", description=__doc__)
    parser.add_argument("--draws", type=int, default=DRAWS, help="of a template with its false twin, in each run")
    parser.add_argument("--export", type=Path, default=Path("build/weights/word_pairs.npz"), metavar="FILE")
    options, course = parser.parse_args(), Course(all_templates())
    outputs = [name for name in course.outputs if name.startswith("fits:") or name in course.options]
    with ProcessPoolExecutor(RUNS) as workers:
        table = np.mean(list(workers.map(partial(_fitted, outputs, options.draws), range(RUNS))), 0)
    options.export.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(
        options.export,
        table=np.round(table / STEP).clip(-127, 127).astype(np.int8),
        step=STEP,
        outputs=outputs,
        groups=[groups_of(name) for name in outputs],
        signs=[-1 if name in course.options else 1 for name in outputs],
    )


if __name__ == "__main__":
    main()
