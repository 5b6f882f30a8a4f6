"""The small U-Net that both models are, and how it is fitted and saved."""

import argparse
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch

nn = torch.nn
WEIGHTS = Path(__file__).parent.parent / "vision" / "weights"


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


def arguments(description: str | None, tiles: int, steps: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tiles", type=int, default=tiles)
    parser.add_argument("--steps", type=int, default=steps)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    return options


def fit(net: Any, batch: Callable[[], tuple[Any, Any]], loss_of: Callable[[Any, Any], Any], steps: int) -> None:
    net.to(memory_format=torch.channels_last).train()
    optimiser = torch.optim.AdamW(net.parameters(), 5e-3, weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps, pct_start=0.08)
    recent = []
    for step in range(1, steps + 1):
        pictures, targets = (torch.from_numpy(np.stack(part)) for part in batch())
        with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
            output = net(pictures[:, None].contiguous(memory_format=torch.channels_last))
        loss = loss_of(output, targets)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent.append(loss.item())
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {np.mean(recent[-500:]):.4f}", flush=True)


def save(net: Any, name: str) -> None:
    net.to(memory_format=torch.contiguous_format).eval()
    any_size = {"picture": {2: "height", 3: "width"}}
    example = (torch.zeros(1, 1, 64, 64),)
    torch.onnx.export(
        net, example, WEIGHTS / f"{name}.onnx", input_names=["picture"], dynamic_axes=any_size, dynamo=False
    )
