"""Tells a figure's print from its player's writing, by each glyph's shape and by the ink that it shares with others."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from puzzlelens.vision.alphabet import DIGITS
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.marks.memory import per_figure
from puzzlelens.vision.nets import Floats, sigmoid
from puzzlelens.vision.observation import Observation
from puzzlelens.vision.odds import BEYOND_DOUBT, LIKELY, SURE

BY_SHAPE, BY_INK = 4.5, 9.0  # Log odds: the most that a glyph's shape, or its ink, can say alone.
WRITTEN_LEAN = 2.5  # Log odds. Once a grid is known to be written in, a neat glyph is far more likely written too.
LEAST_SPREAD = np.array([0.05, 0.025, 0.025, 0.06])
"""The least deviation within one ink, for each measure: contrast, the shares of red and blue, and log height."""
FEWEST_WRITTEN = 2.5  # Glyphs.
OTHER_COLOUR = 0.07  # The distance between two inks' shares of red and blue.
LEAST_HATCHING = 0.4  # Of a cell.
LONE_TRUST = 0.3  # Odds. With no plain writing about, an odd glyph is more likely print.
ROUNDS = 4
BARE_ONES = "|/"  # What a handwritten 1 may be read as.


class Inks(NamedTuple):
    written: dict[Glyph, float]
    """The odds that each glyph is a player's."""
    tinted: frozenset[Glyph]
    """The glyphs that are type, but in a second colour: an app's entries, or else a publisher's whim."""


@per_figure
def inks_of(observed: Observation, has_letters: bool) -> Inks:
    """Tells which glyphs are a player's, by shape and by ink.

    If the genre has no letters, hatching serves as a sample of the player's ink, and outside clues of the printer's.
    """
    glyphs = observed.text
    solid = [
        glyph for glyph in glyphs if glyph.presence > LIKELY and (glyph.symbol.isalnum() or glyph.symbol in BARE_ONES)
    ]
    written = {glyph: glyph.handwritten for glyph in glyphs}
    if not has_letters and (hatching := list(filter(is_hatching, glyphs))):
        written |= dict.fromkeys(hatching, 1.0)
        solid += [glyph for glyph in observed.near_glyphs if glyph.presence * glyph.share(DIGITS) > SURE]
    if len(solid) < 4:
        return Inks(written, frozenset())
    measures = np.array(
        [(glyph.contrast, *observed.hues.get(glyph, (1 / 3, 1 / 3)), np.log(glyph.height)) for glyph in solid]
    )
    by_shape = np.array([written.get(glyph, glyph.handwritten) for glyph in solid]).clip(1e-3, 1 - 1e-3)
    if by_shape[by_shape > 0.5].sum() < FEWEST_WRITTEN:
        # With no other writing about, one glyph that looks written is more likely odd print.
        return Inks({glyph: odds**2 * 0.9 for glyph, odds in written.items()}, _tinted(solid, measures[:, 1:3]))
    return Inks(written | dict(zip(solid, _two_inks(by_shape, measures).tolist(), strict=True)), frozenset())


def _two_inks(by_shape: Floats, measures: Floats) -> Floats:
    """The odds that each glyph is handwritten, by a mixture of two Gaussians that starts from what the shapes say."""
    prior = (np.log(by_shape / (1 - by_shape)) + WRITTEN_LEAN).clip(-BY_SHAPE, BY_SHAPE)
    odds = sigmoid(prior)
    for _ in range(ROUNDS):
        fits = []
        for weights in (odds, 1 - odds):
            mean = np.average(measures, 0, weights + 1e-6)
            spread = np.sqrt(np.average((measures - mean) ** 2, 0, weights + 1e-6) + LEAST_SPREAD**2)
            fits.append((-(((measures - mean) / spread) ** 2) / 2 - np.log(spread)).sum(1))
        odds = sigmoid(prior + (fits[0] - fits[1]).clip(-BY_INK, BY_INK))
    return odds


def _tinted(glyphs: Sequence[Glyph], hues: Floats) -> frozenset[Glyph]:
    tints = np.linalg.norm(hues - 1 / 3, axis=1)
    plainest = hues[np.argsort(tints)[: max(2, len(hues) // 8)]].mean(0)
    distances = np.linalg.norm(hues - plainest, axis=1)
    is_parted = not ((distances > OTHER_COLOUR / 2) & (distances <= OTHER_COLOUR)).any()
    return frozenset(glyph for glyph, far in zip(glyphs, distances > OTHER_COLOUR, strict=True) if far and is_parted)


def is_hatching(glyph: Glyph) -> bool:
    """Whether a glyph may be a player's shading: a pen that goes to and fro across a cell reads as M, N or W."""
    return glyph.share("MNW") > 0.5 and glyph.size > LEAST_HATCHING


def weighed(glyph: Glyph, odds: float) -> Glyph:
    """The glyph, with its presence multiplied by the odds."""
    return glyph if odds > BEYOND_DOUBT else replace(glyph, presence=glyph.presence * odds)


def in_print(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """The glyphs, each made less present as it looks more handwritten.

    For a figure that is no grid, so by shape alone.
    """
    is_written_on = sum(glyph.presence * glyph.handwritten > SURE for glyph in glyphs) > 1
    trust = 1 if is_written_on else LONE_TRUST
    return [weighed(glyph, 1 - trust * glyph.handwritten**2) for glyph in glyphs]
