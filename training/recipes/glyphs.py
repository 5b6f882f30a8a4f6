"""The glyph net: its shape, loss and scores."""

from typing import Any

import numpy as np
import torch

from puzzlelens.vision import nets
from puzzlelens.vision.alphabet import ARROWS, DIGITS, OTHER, SHAPES, SYMBOLS
from training.recipes.layers import UNet
from training.recipes.recipe import Recipe
from training.schedule import Schedule
from training.tiles import glyphs as tiles
from training.tiles.glyphs import UNJUDGED
from training.tiles.stream import Array

OUTPUTS = (*(f"channel {i}" for i in range(nets.SYMBOL.start)), *SYMBOLS, "candidate")
"""The last is whether a handwritten digit is a pencilled candidate."""
CANDIDATE = -1
SMALL_TYPE = 12  # Pixels high.
KINDS = {
    "letters": [symbol for symbol in SYMBOLS if symbol.isalpha()],
    "signs": list("+-/?<>,"),
    "rarer signs": list("=*|\\^∨~()#≠"),
    "arrows": list(ARROWS),
    "dots and stars": list("●○★"),
    "shapes": list(SHAPES),
    "other": [OTHER],
}


def make_net() -> Any:
    nn = torch.nn
    head = nn.Sequential(nn.Conv2d(48, 128, 1), nn.ReLU(inplace=True), nn.Conv2d(128, len(OUTPUTS), 1))
    head[2].bias.data[nets.PRESENCE] = -4
    head[2].bias.data[nets.LOG_SIZE] = 2.7
    return UNet([32, 48, 80, 128], rises=2, head=head)


def loss(output: Any, target: Any) -> Any:
    functional = torch.nn.functional
    present = target[:, tiles.PRESENT]
    presence = functional.binary_cross_entropy_with_logits(
        output[:, nets.PRESENCE].float(), present.clamp(min=0), (present != UNJUDGED).float(), reduction="sum"
    )
    on_mark = target[:, tiles.WEIGHT] > 0
    said, true = output.permute(0, 2, 3, 1)[on_mark].float(), target.permute(0, 2, 3, 1)[on_mark]

    def choice(channels: slice, truth: int) -> Any:
        answers = true[:, truth].long()
        return functional.cross_entropy(said[:, channels], answers, ignore_index=UNJUDGED, reduction="none")

    def flag(channel: int, truth: int) -> Any:
        return functional.binary_cross_entropy_with_logits(said[:, channel], true[:, truth], reduction="none")

    geometry = torch.cat([said[:, nets.OFFSET], said[:, nets.LOG_SIZE]], 1)
    each = (
        choice(nets.SYMBOL, tiles.SYMBOL)
        + 0.3 * choice(nets.TURN, tiles.TURN)
        + 0.5 * flag(nets.RING, tiles.RINGED)
        + flag(nets.HAND, tiles.HANDWRITTEN)
        + 0.5 * flag(CANDIDATE, tiles.CANDIDATE) * true[:, tiles.HANDWRITTEN]
        + 0.5 * functional.smooth_l1_loss(geometry, true[:, tiles.GEOMETRY], reduction="none", beta=0.2).sum(1)
    )
    return (0.6 * presence + (each * true[:, tiles.WEIGHT]).sum()) / (20 * len(output))


def judge(output: Array, target: Array) -> dict[str, Array]:
    """A glyph is read rightly if, at the place nearest its centre, it is found and its symbol is the likeliest."""
    said, true = np.moveaxis(output, 1, -1), np.moveaxis(target, 1, -1)
    not_invented = true[said[..., nets.PRESENCE] > 0][:, tiles.PRESENT] != 0
    central = (true[..., tiles.PRESENT] == 1) & (np.abs(true[..., tiles.GEOMETRY][..., :2]).max(-1) <= 0.5)
    upright = central & (true[..., tiles.SYMBOL] != UNJUDGED)
    said, true = said[upright], true[upright]
    numbers = true[:, tiles.SYMBOL].astype(int)
    right = (said[:, nets.PRESENCE] > 0) & (said[:, nets.SYMBOL].argmax(1) == numbers)
    symbols, written = np.array(list(SYMBOLS))[numbers], true[:, tiles.HANDWRITTEN] == 1
    digit, small = np.isin(symbols, list(DIGITS)), np.expm1(true[:, tiles.GEOMETRY][:, 3]) < SMALL_TYPE
    return {
        "digits": right[digit & ~written & ~small],
        "small digits": right[digit & ~written & small],
        "written digits": right[digit & written],
        **{kind: right[np.isin(symbols, members)] for kind, members in KINDS.items()},
        "pen or print": (said[:, nets.HAND] > 0) == written,
        "candidate or entry": ((said[:, CANDIDATE] > 0) == true[:, tiles.CANDIDATE])[digit & written],
        "not invented": not_invented,
    }


RECIPE = Recipe("glyphs", tiles.SUPPLY, make_net, OUTPUTS, loss, judge, Schedule(3e-3, 20_000, 4_200))
