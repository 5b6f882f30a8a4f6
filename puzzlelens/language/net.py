"""Runs the sentence net: a small BERT encoder, and one layer that gives the odds of each named output.

It is plain NumPy, since a second runtime would cost every run more to load than the net takes.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from puzzlelens.language.tokens import token_ids

Floats = NDArray[np.float32]
HEADS = 12


class SentenceNet:
    def __init__(self, stored: Mapping[str, NDArray[np.generic]]) -> None:
        """Loads the weights. Each matrix is quantised to bytes, with a scale for each row."""
        self._vocabulary = {str(piece): index for index, piece in enumerate(stored["vocabulary"])}
        self.outputs = [str(name) for name in stored["outputs"]]
        self._weights: dict[str, Floats] = {
            name: stored[name].astype(np.float32) * stored.get(f"{name}.scale", np.float32(1)).astype(np.float32)
            for name in stored
            if name.endswith((".weight", ".bias"))
        }
        self._layers = sum(name.endswith("query.bias") for name in self._weights)

    def logits(self, sentences: Sequence[str]) -> list[dict[str, float]]:
        """For each sentence, the log-odds of each output by name, as `docs/language.md` lists them.

        They are run together, since most of the time goes on fetching the weights.
        """
        ids = [token_ids(sentence, self._vocabulary) for sentence in sentences]
        words, places = (self._weights[f"embeddings.{kind}_embeddings.weight"] for kind in ("word", "position"))
        states = self._normed("embeddings", np.concatenate([words[each] + places[: len(each)] for each in ids]))
        ends = np.cumsum([len(each) for each in ids[:-1]], dtype=int)
        for layer in (f"encoder.layer.{index}" for index in range(self._layers)):
            parts = (self._linear(f"{layer}.attention.self.{part}", states) for part in ("query", "key", "value"))
            attended = np.concatenate(list(map(_attended, *(np.split(part, ends) for part in parts))))
            states = self._added(f"{layer}.attention.output", states, attended)
            states = self._added(f"{layer}.output", states, _gelu(self._linear(f"{layer}.intermediate.dense", states)))
        pooled = np.array([np.concatenate([each.mean(0), each.max(0)]) for each in np.split(states, ends)])
        return [dict(zip(self.outputs, row, strict=True)) for row in self._linear("head", pooled).tolist()]

    def _added(self, name: str, states: Floats, change: Floats) -> Floats:
        return self._normed(name, states + self._linear(f"{name}.dense", change))

    def _linear(self, name: str, inputs: Floats) -> Floats:
        return inputs @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normed(self, name: str, states: Floats) -> Floats:
        normal: Floats = (states - states.mean(-1, keepdims=True)) / states.std(-1, keepdims=True)
        return normal * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]


def _attended(*parts: Floats) -> Floats:
    """Multi-head attention over one sentence's queries, keys and values."""
    query, key, value = (part.reshape(len(part), HEADS, -1).swapaxes(0, 1) for part in parts)
    scores = query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5
    shares = np.exp(scores - scores.max(-1, keepdims=True))
    return np.asarray(shares / shares.sum(-1, keepdims=True) @ value).swapaxes(0, 1).reshape(parts[0].shape)


def _gelu(values: Floats) -> Floats:
    return np.asarray(0.5 * values * (1 + np.tanh(0.7978846 * values * (1 + 0.044715 * values * values))))


@cache
def shipped_net() -> SentenceNet:
    with files(__package__).joinpath("weights", "sentences.npz").open("rb") as file:
        return SentenceNet(dict(np.load(file)))
