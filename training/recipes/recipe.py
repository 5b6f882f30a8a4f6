"""All that training needs to know of one net."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from training.schedule import Schedule
from training.tiles.stream import Array, Supply


@dataclass(frozen=True)
class Recipe:
    name: str
    supply: Supply
    make_net: Callable[[], Any]
    outputs: tuple[str, ...]
    """A name for each channel of the last layer."""
    loss: Callable[[Any, Any], Any]
    """Of a batch's output and target."""
    judge: Callable[[Array, Array], dict[str, Array]]
    """For each kind of mark in a batch, whether each one was read rightly."""
    schedule: Schedule
