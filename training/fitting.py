"""The training loop. It scores the net and saves a checkpoint as it goes."""

import json
import time
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from training.learner import Learner
from training.schedule import Schedule
from training.tiles.stream import Pair, Supply, batches, held_out

SECONDS_BETWEEN_SAVES = 180
STEPS_BETWEEN_SCORES = 500
HELD_OUT_BATCHES = 40


def fit(learner: Learner, schedule: Schedule, checkpoint: Path, should_stop: Callable[[], bool]) -> None:
    """Goes on from the learner's step to the schedule's end, or until it should stop."""
    batch_at, saved_at = batches(learner.recipe.supply, learner.seed), time.monotonic()
    stopping = False
    while learner.step < schedule.steps and not stopping:
        step = learner.step + 1
        learner.learn(batch_at(step), schedule.rate_at(step))
        if step % STEPS_BETWEEN_SCORES == 0 or step == schedule.steps:
            _add_to_curve(learner)
        stopping = should_stop()
        if stopping or step == schedule.steps or time.monotonic() - saved_at > SECONDS_BETWEEN_SAVES:
            learner.save(checkpoint)
            saved_at = time.monotonic()
            print(f"Saved step {step} of {schedule.steps} to {checkpoint}", flush=True)


def _add_to_curve(learner: Learner) -> None:
    """A change to the painter changes the held-out tiles. Their checksum tells which points can be compared."""
    tiles = _held_out(learner.recipe.supply)
    checksum = zlib.crc32(b"".join(targets.tobytes() for _, targets in tiles))
    learner.curve.append({"step": learner.step, "tiles": f"{checksum:08x}", **learner.score(tiles)})
    print(json.dumps(learner.curve[-1]), flush=True)


@cache
def _held_out(supply: Supply) -> list[Pair]:
    return held_out(supply, HELD_OUT_BATCHES)
