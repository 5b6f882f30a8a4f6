"""An endless supply of batches. Each follows from the seed and the step alone, so a resumed run sees the same ones."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Pair = tuple[Array, Array]
"""A picture and the truth about it, or a stack of each."""

HELD_OUT_SEED = "held out"  # A run's seed is a number, so no run trains on these tiles.
STEPS_BETWEEN_USES = 16


@dataclass(frozen=True)
class Supply:
    paint: Callable[[str, int], Pair]
    """Paints the tile that has this seed and number."""
    vary: Callable[[Random, Array, Array], Pair]
    """Makes a net's input and target from a tile, turned or cropped at random."""
    batch_size: int
    uses: int
    """In how many batches a tile is shown. Painting one takes about as long as learning from it."""


def tile_rng(seed: str, number: int) -> Random:
    return Random(f"{seed}/tile/{number}")


def batches(supply: Supply, seed: int) -> Callable[[int], Pair]:
    """A function from the step to its batch."""
    fresh = supply.batch_size // supply.uses

    @lru_cache(maxsize=supply.uses * (STEPS_BETWEEN_USES + 1))
    def first_shown_at(step: int) -> list[Pair]:
        return [supply.paint(str(seed), step * fresh + i) for i in range(fresh)]

    def batch(step: int) -> Pair:
        rng = Random(f"{seed}/step/{step}")
        tiles = [tile for use in range(supply.uses) for tile in first_shown_at(step - use * STEPS_BETWEEN_USES)]
        return _stacked([supply.vary(rng, *tile) for tile in tiles])

    return batch


def held_out(supply: Supply, count: int) -> list[Pair]:
    """So many batches, the same for every run."""
    rng, size = Random(HELD_OUT_SEED), supply.batch_size
    return [
        _stacked([supply.vary(rng, *supply.paint(HELD_OUT_SEED, batch * size + i)) for i in range(size)])
        for batch in range(count)
    ]


def _stacked(examples: list[Pair]) -> Pair:
    """The inputs as (example, plane, y, x), and the targets."""
    inputs, targets = (np.stack(part) for part in zip(*examples, strict=True))
    return inputs.reshape(len(inputs), -1, *inputs.shape[-2:]), targets
