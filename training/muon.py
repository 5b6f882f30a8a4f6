"""The Muon optimiser, in single precision.

PyTorch's own works in bfloat16, which takes half of a step's time on a processor that lacks those instructions.
"""

from collections.abc import Iterable
from typing import Any

import torch

MOMENTUM = 0.95
ADAMS_STEP = 0.2  # The usual root mean square of Adam's steps. With steps of that size, one rate suits both.
NEWTON_SCHULZ, ROUNDS = (3.4445, -4.775, 2.0315), 5


class Muon(torch.optim.Optimizer):  # type: ignore[misc]
    """Moves each matrix along its gradient's momentum, with all its singular values made about equal."""

    def __init__(self, matrices: Iterable[Any], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    def step(self) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum_buffer", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            rate = group["lr"] * ADAMS_STEP * max(matrix.shape) ** 0.5
            matrix.sub_(_orthogonal(matrix.grad.lerp(momentum, MOMENTUM)), alpha=rate)


def _orthogonal(matrix: Any) -> Any:
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    first, third, fifth = NEWTON_SCHULZ
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(ROUNDS):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=third, alpha=fifth), matrix, beta=first)
    return matrix
