"""A net in training, with its optimisers, and the checkpoint file that holds them."""

import json
from collections.abc import Sequence
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import numpy as np
import torch

from training.muon import Muon
from training.recipes.recipe import Recipe
from training.tiles.stream import Array, Pair

DECAY = 0.03


class Learner:
    """Muon, which needs far fewer steps than Adam, moves the inner layers' kernels, and Adam the rest."""

    def __init__(self, recipe: Recipe, seed: int) -> None:
        torch.manual_seed(seed)
        self.recipe, self.seed, self.step = recipe, seed, 0
        self.curve: list[dict[str, Any]] = []
        self.net = recipe.make_net().to(memory_format=torch.channels_last)
        self._inner = [weights for weights in self.net.parameters() if weights.ndim == 4][1:-1]
        self._matrices = [_matrix(kernels.data) for kernels in self._inner]
        rest = [weights for weights in self.net.parameters() if all(weights is not other for other in self._inner)]
        self._muon = Muon(self._matrices, DECAY)
        self._adam = torch.optim.AdamW(rest, weight_decay=DECAY, fused=True)

    def learn(self, batch: Pair, rate: float) -> None:
        """Takes one step."""
        self.net.train().zero_grad()
        loss = self.recipe.loss(self._output(batch[0]), torch.from_numpy(batch[1]))
        if not loss.isfinite():
            raise SystemExit(f"The loss at step {self.step + 1} is {loss.item()}. The last checkpoint is kept.")
        loss.backward()
        for matrix, kernels in zip(self._matrices, self._inner, strict=True):
            matrix.grad = _matrix(kernels.grad)
        for optimiser in (self._muon, self._adam):
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        self.step += 1

    def score(self, batches: Sequence[Pair]) -> dict[str, float]:
        """The mean loss, and the share of each kind of mark that is read rightly."""
        self.net.eval()
        losses, verdicts = [], dict[str, list[bool]]()
        with torch.no_grad():
            for inputs, targets in batches:
                output = self._output(inputs).float()
                losses.append(self.recipe.loss(output, torch.from_numpy(targets)).item())
                for kind, right in self.recipe.judge(output.numpy(), targets).items():
                    verdicts.setdefault(kind, []).extend(right.tolist())
        return {name: round(float(np.mean(each)), 4) for name, each in {"loss": losses, **verdicts}.items() if each}

    def save(self, path: Path) -> None:
        """Writes the checkpoint, and the learning curve beside it. A stop midway leaves the last checkpoint whole."""
        state = {
            "seed": self.seed,
            "step": self.step,
            "curve": self.curve,
            "outputs": self.recipe.outputs,
            "net": self.net.state_dict(),
            "muon": self._muon.state_dict(),
            "adam": self._adam.state_dict(),
        }
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(path)
        path.with_suffix(".jsonl").write_text("".join(f"{json.dumps(point)}\n" for point in self.curve), "utf-8")

    def load(self, path: Path) -> None:
        try:
            self._restore(torch.load(path, weights_only=True), path)
        except (RuntimeError, UnpicklingError, EOFError, KeyError, IndexError) as error:
            raise SystemExit(f"{path} is no checkpoint of this net. Delete it to start from nothing.") from error

    def _restore(self, state: dict[str, Any], path: Path) -> None:
        if state["seed"] != self.seed:
            raise SystemExit(f"{path} is a run with seed {state['seed']}. Give that seed, or another --checkpoints.")
        self._match_outputs(state)
        self.step, self.curve = state["step"], state["curve"]
        self.net.load_state_dict(state["net"])
        self._muon.load_state_dict(state["muon"])
        self._adam.load_state_dict(state["adam"])

    def _match_outputs(self, state: dict[str, Any]) -> None:
        """Pairs the last layer's channels with the stored ones by name, so that the alphabet can change in mid-run."""
        known = [i for i, name in enumerate(self.recipe.outputs) if name in state["outputs"]]
        stored = [state["outputs"].index(self.recipe.outputs[i]) for i in known]

        def matched(old: Any, new: Any) -> Any:
            new[known] = old[stored]
            return new

        last_layer = list(self.net.named_parameters())[-2:]  # Its kernels and biases, which are also Adam's last.
        for (name, weights), index in zip(last_layer, state["adam"]["param_groups"][0]["params"][-2:], strict=True):
            state["net"][name] = matched(state["net"][name], weights.detach().clone())
            moments = state["adam"]["state"][index]
            moments["exp_avg"] = matched(moments["exp_avg"], torch.zeros_like(weights))
            # Adam divides by this, so a zero would make a new channel's first steps huge.
            typical = moments["exp_avg_sq"].mean().item()
            moments["exp_avg_sq"] = matched(moments["exp_avg_sq"], torch.full_like(weights, typical))

    def _output(self, inputs: Array) -> Any:
        with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
            return self.net(torch.from_numpy(inputs).contiguous(memory_format=torch.channels_last))


def _matrix(kernels: Any) -> Any:
    """A view, so that a change to it changes the kernels."""
    return kernels.permute(0, 2, 3, 1).view(len(kernels), -1)
