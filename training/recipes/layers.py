"""The shapes of the nets."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import torch

nn = torch.nn


def _layer(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> Any:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class UNet(nn.Module):  # type: ignore[misc, name-defined]
    """Halves the picture once for each width, then comes back up `rises` times with additive skips."""

    def __init__(self, widths: Sequence[int], rises: int, head: Any) -> None:
        super().__init__()
        steps = list(pairwise(widths))
        self.down = nn.ModuleList(
            [_layer(1, widths[0], 2, 5), *(nn.Sequential(_layer(a, b, 2), _layer(b, b)) for a, b in steps)]
        )
        self.narrow = nn.ModuleList(_layer(b, a, kernel=1) for a, b in steps[::-1][:rises])
        self.up = nn.ModuleList(_layer(a, a) for a, _ in steps[::-1][:rises])
        self.head = head

    def forward(self, picture: Any) -> Any:
        levels = []
        for down in self.down:
            picture = down(picture)
            levels.append(picture)
        for narrow, up, skip in zip(self.narrow, self.up, levels[-2::-1], strict=False):
            picture = up(skip + nn.functional.interpolate(narrow(picture), scale_factor=2.0))
        return self.head(picture)


class BoardNet(nn.Module):  # type: ignore[misc, name-defined]
    """Goes down to one place a cell, compares the cells with each other, and comes up to one place a half cell."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.halves = nn.Sequential(
            _layer(2, 16, 2, 5), _layer(16, 32, 2), _layer(32, 32), _layer(32, 64, 2), _layer(64, 64), _layer(64, 96, 2)
        )
        self.cells = nn.Sequential(_layer(96, 128, 2))
        self.near, self.far = _layer(128, 128), _layer(128, 128)
        self.whole = nn.Conv2d(128, 128, 1)
        self.back = nn.Sequential(_layer(128, 4 * 96, kernel=1), nn.PixelShuffle(2))
        self.mix = _layer(96, 128, kernel=1)
        self.head = nn.Conv2d(128, outputs, 1)

    def forward(self, picture: Any) -> Any:
        halves = self.halves(picture)
        cells = self.cells(halves)
        cells = cells + self.near(cells)
        # Pooled last, since OpenCV can't add a convolution's output to a map of another size.
        cells = cells + self.far(cells + nn.functional.adaptive_avg_pool2d(self.whole(cells), 1))
        return self.head(self.mix(halves + self.back(cells)))
