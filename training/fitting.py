"""How a net is fitted and saved."""

import argparse
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from training.resuming import resume
from training.stem import fold_stem

WEIGHTS = Path(__file__).parent.parent / "vision" / "weights"
DECAY = 0.03
WARMING_STEPS, COOLING_SHARE, STEPS_A_SAVE = 100, 0.7, 500


def arguments(description: str | None, tiles: int, steps: int, rate: float) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tiles", type=int, default=tiles)
    parser.add_argument("--steps", type=int, default=steps)
    parser.add_argument("--rate", type=float, default=rate)
    parser.add_argument("--start", type=Path, help="an ONNX file of earlier weights to go on from")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    return options


def _matrix(kernels: Any) -> Any:
    """A view, so that a change to it changes the kernels."""
    return kernels.permute(0, 2, 3, 1).view(len(kernels), -1)


def _tensors(batch: tuple[Any, Any]) -> tuple[Any, Any]:
    pictures, targets = (torch.from_numpy(np.stack(part)) for part in batch)
    planes = pictures.reshape(len(pictures), -1, *pictures.shape[-2:])
    return planes.contiguous(memory_format=torch.channels_last), targets


def fit(
    name: str,
    net: Any,
    batch: Callable[[], tuple[Any, Any]],
    loss_of: Callable[[Any, Any], Any],
    options: argparse.Namespace,
) -> None:
    """Muon, which needs far fewer steps than Adam, moves the inner layers' kernels, and Adam the rest."""
    if options.start:
        resume(net, options.start, torch.cat([_tensors(batch())[0] for _ in range(4)]))
    net.to(memory_format=torch.channels_last).train()
    inner = [weights for weights in net.parameters() if weights.ndim == 4][1:-1]
    rest = [weights for weights in net.parameters() if all(weights is not other for other in inner)]
    matrices = [_matrix(kernels.data) for kernels in inner]
    optimisers = [
        torch.optim.Muon(matrices, options.rate, weight_decay=DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, options.rate, weight_decay=DECAY, fused=True),
    ]
    losses: list[float] = []
    while (step := len(losses) + 1) <= (steps := options.steps):
        planes, targets = _tensors(batch())
        with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
            output = net(planes)
        loss = loss_of(output, targets)
        net.zero_grad()
        loss.backward()
        for matrix, kernels in zip(matrices, inner, strict=True):
            matrix.grad = _matrix(kernels.grad)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = options.rate * min(
                step / WARMING_STEPS, 1, (1 - step / steps) / COOLING_SHARE
            )
            optimiser.step()
        losses.append(loss.item())
        if step % STEPS_A_SAVE == 0 or step == steps:
            _save(deepcopy(net), name, planes.shape[1])
            print(f"step {step} of {steps}: loss {np.mean(losses[-STEPS_A_SAVE:]):.4f}", flush=True)


def _save(net: Any, name: str, planes: int) -> None:
    net.to(memory_format=torch.contiguous_format).eval()
    any_size = {"picture": {2: "height", 3: "width"}}
    example = (torch.zeros(1, planes, 64, 64),)
    path = WEIGHTS / f"{name}.onnx"
    torch.onnx.export(net, example, path, input_names=["picture"], dynamic_axes=any_size, dynamo=False)
    fold_stem(path)
