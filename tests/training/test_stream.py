"""A run's batches and rates follow from its seed and step, wherever it stopped."""

from collections import Counter

import numpy as np

from training.schedule import WARMING_STEPS, Schedule
from training.tiles.stream import STEPS_BETWEEN_USES, Supply, batches, held_out, tile_rng


def paint(seed, number):
    return np.full((2, 2), tile_rng(seed, number).random()), np.array(number)


SUPPLY = Supply(paint, lambda rng, picture, number: (np.add(picture, [0, rng.random()]), number), batch_size=6, uses=3)


def test_a_batch_does_not_depend_on_the_steps_before_it():
    unbroken = batches(SUPPLY, 1)
    for step in range(1, 100):
        unbroken(step)
    assert np.array_equal(unbroken(100)[0], batches(SUPPLY, 1)(100)[0])


def test_each_tile_is_painted_once_and_shown_as_often_as_asked():
    painted = Counter()

    def counting(seed, number):
        painted[number] += 1
        return paint(seed, number)

    batch = batches(Supply(counting, SUPPLY.vary, 6, 3), 1)
    shown = Counter(number for step in range(1, 10 * STEPS_BETWEEN_USES) for number in batch(step)[1].tolist())
    assert set(painted.values()) == {1}
    assert {shown[number] for number in range(2, 100)} == {3}


def test_other_seeds_and_the_held_out_tiles_share_no_picture():
    runs = [[batches(SUPPLY, seed)(step) for step in range(20)] for seed in (1, 2)]
    first, second, held = ({v for inputs, _ in run for v in inputs[:, 0, 0, 0]} for run in (*runs, held_out(SUPPLY, 5)))
    assert len(held) == 30
    assert len(first | second | held) == len(first) + len(second) + len(held)


def test_a_longer_run_begins_with_the_rates_of_a_shorter():
    short, long = Schedule(0.01, 1000, 100), Schedule(0.01, 5000, 700)
    assert [short.rate_at(step) for step in range(1, 1001)] == [long.rate_at(step) for step in range(1, 1001)]
    assert short.rate_at(1) < short.rate_at(WARMING_STEPS) == 0.01


def test_cooling_falls_almost_to_nothing():
    rates = [Schedule(0.01, 1000, 100).rate_at(step) for step in range(1000, 1101)]
    assert np.all(np.diff(rates) < 0)
    assert 0 < rates[-1] < 0.0002
