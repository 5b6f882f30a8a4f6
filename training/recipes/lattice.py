"""The lattice net: its shape, loss and scores."""

from typing import Any

import torch

from puzzlelens.vision.nets import LATTICE_STRIDE
from training.recipes.layers import UNet
from training.recipes.recipe import Recipe
from training.schedule import Schedule
from training.tiles.lattice import SUPPLY
from training.tiles.stream import Array

MAPS = ("corners", "centres")
OUTPUTS = tuple(f"{name} {i}" for name in MAPS for i in range(LATTICE_STRIDE**2))
PEAK, COLD = 220, 25  # Heat, out of 255.


def make_net() -> Any:
    head = torch.nn.Sequential(torch.nn.Conv2d(32, len(OUTPUTS), 3, padding=1), torch.nn.PixelShuffle(2))
    head[0].bias.data[:] = -3
    return UNet([16, 32, 48, 96], rises=2, head=head)


def loss(output: Any, heat: Any) -> Any:
    return torch.nn.functional.binary_cross_entropy_with_logits(output.float(), heat / 255)


def judge(output: Array, heat: Array) -> dict[str, Array]:
    """Whether the net finds each peak, and whether there is any heat where it finds one."""
    found = output > 0
    peaks = {name: found[:, i][heat[:, i] > PEAK] for i, name in enumerate(MAPS)}
    return peaks | {"not invented": heat[found] > COLD}


RECIPE = Recipe("lattice", SUPPLY, make_net, OUTPUTS, loss, judge, Schedule(3e-3, 30_000, 6_000))
