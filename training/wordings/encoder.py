"""The sentence net in PyTorch: a pretrained encoder with a smaller vocabulary, and our outputs on top."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from puzzlelens.language.tokens import END, MOST_TOKENS, START, UNKNOWN, token_ids

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
LEVELS = 40  # On each side of zero, for a stored weight. Fewer compress better.
COMMON_PIECES = 7500  # BERT lists its pieces from the commonest on.


class Encoder(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, outputs: Sequence[str], texts: Iterable[str]) -> None:
        """It knows the commonest word pieces, and all that the texts have."""
        super().__init__()
        every = AutoTokenizer.from_pretrained(PRETRAINED).get_vocab()
        used = {index for text in texts for index in token_ids(text, every)}
        kept = {piece for piece, index in every.items() if index in used or _is_common(piece, index)}
        pieces = sorted(kept | {START, END, UNKNOWN}, key=every.get)
        self.outputs, self.vocabulary = outputs, {piece: index for index, piece in enumerate(pieces)}
        self.bert = AutoModel.from_pretrained(PRETRAINED, add_pooling_layer=False, attention_probs_dropout_prob=0)
        # Frozen, so that a word which the wordings lack stays near its synonyms.
        words = self.bert.embeddings.word_embeddings.weight[[every[piece] for piece in pieces]]
        self.bert.embeddings.word_embeddings = torch.nn.Embedding.from_pretrained(words.detach())
        self.bert.embeddings.requires_grad_(False)
        self.bert.encoder.layer[0].requires_grad_(False)
        self.head = torch.nn.Linear(2 * self.bert.config.hidden_size, len(outputs))
        # One more weight for all the fits, since much that makes a sentence false does so in any genre.
        self.shared = torch.nn.Linear(self.head.in_features, 1)
        self.is_fit = torch.tensor([float(name.startswith("fits:")) for name in outputs])

    def forward(self, sentences: Sequence[str]) -> Any:
        """The sentences are laid end to end, each blind to the others, which spares all padding."""
        ids = [torch.tensor(token_ids(sentence, self.vocabulary)) for sentence in sentences]
        sizes = [len(each) for each in ids]
        places = torch.cat([torch.arange(size) for size in sizes])[None]
        sight = torch.block_diag(*(torch.ones(size, size) for size in sizes)).log()[None, None]
        states = self.bert(torch.cat(ids)[None], sight, torch.zeros_like(places), places).last_hidden_state[0]
        pooled = torch.stack([torch.cat([each.mean(0), each.amax(0)]) for each in states.split(sizes)])
        return self.head(pooled) + self.shared(pooled) * self.is_fit

    def export(self, path: Path) -> None:
        """As `SentenceNet` reads it."""
        weights = dict(self.bert.state_dict())
        first_type = weights.pop("embeddings.token_type_embeddings.weight")[0]
        places = "embeddings.position_embeddings.weight"
        weights[places] = weights[places][:MOST_TOKENS] + first_type
        weights["head.weight"] = self.head.weight + self.shared.weight * self.is_fit[:, None]
        weights["head.bias"] = self.head.bias + self.shared.bias * self.is_fit
        stored: dict[str, Any] = {"vocabulary": list(self.vocabulary), "outputs": self.outputs}
        for name, values in ((name, tensor.detach().numpy()) for name, tensor in weights.items()):
            if values.ndim == 2:
                stored[f"{name}.scale"] = np.abs(values).max(1, keepdims=True) / LEVELS
                values = np.round(values / stored[f"{name}.scale"]).astype(np.int8)
            stored[name] = values
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(path, **stored)


def _is_common(piece: str, index: int) -> bool:
    is_short = re.fullmatch(r"(?:##)?(?:[!-~]|[a-z\d]{2})|[÷°≤≥•]", piece)
    return bool(is_short or (index < COMMON_PIECES and re.fullmatch(r"(?:##)?[a-z]+|\d\d", piece)))
