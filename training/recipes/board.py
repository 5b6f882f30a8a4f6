"""The board net: its shape, loss and scores."""

from typing import Any

import numpy as np
import torch

from training.alphabet import CHANNELS, CHOICES, FLAGS
from training.recipes.layers import BoardNet
from training.recipes.recipe import Recipe
from training.schedule import Schedule
from training.tiles.board import ASKED, BLANK, CELLS, NAMES, SUPPLY
from training.tiles.stream import Array

WEIGHTS = {"shape": 1.5, "corner_mark": 1.5, "arrowheads": 1.5}
OUTPUTS = tuple(f"{question}: {name}" for question, name in NAMES)


def make_net() -> Any:
    net = BoardNet(len(NAMES))
    net.head.bias.data[:] = torch.from_numpy(np.where(BLANK.any((1, 2)), 0, -4))
    return net


def loss(output: Any, truth: Any) -> Any:
    # The outermost sites see only half of their cells.
    said, true, asked = (
        output[:, :, 1:, 1:].float(),
        truth[:, :, 1:-1, 1:-1] / 255,
        torch.from_numpy(ASKED[:, 1:-1, 1:-1]),
    )
    total = 0
    for question, channels in CHANNELS.items():
        if question in FLAGS:
            part = torch.nn.functional.binary_cross_entropy_with_logits(
                said[:, channels], true[:, channels], asked[channels], reduction="sum"
            )
        else:
            part = -(said[:, channels].log_softmax(1) * true[:, channels]).sum()
        total += WEIGHTS.get(question, 1) * part
    return total / (len(output) * CELLS**2)


def judge(output: Array, truth: Array) -> dict[str, Array]:
    """Each answer to a choice is judged where it is true, and each flag where it is true or is said to be."""
    said, true = np.moveaxis(output[:, :, 1:, 1:], 1, -1), np.moveaxis(truth[:, :, 1:-1, 1:-1], 1, -1) > 127
    verdicts = {}
    for question, names in CHOICES.items():
        chosen = said[..., CHANNELS[question]].argmax(-1)
        for i, name in enumerate(names):
            verdicts[f"{question}: {name}"] = chosen[true[..., CHANNELS[question].start + i]] == i
    for question in FLAGS:
        channels = CHANNELS[question]
        raised = (said[..., channels] > 0) & np.moveaxis(ASKED[channels, 1:-1, 1:-1], 0, -1)
        verdicts[question] = (raised == true[..., channels])[raised | true[..., channels]]
    return verdicts


RECIPE = Recipe("board", SUPPLY, make_net, OUTPUTS, loss, judge, Schedule(4e-3, 50_000, 10_000))
