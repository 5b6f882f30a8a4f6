"""Takes out the ripples that a photo of a screen has. They are fainter than print, and narrower than a cell."""

import cv2
import numpy as np

from puzzlelens.ingest.page import Pixels

_STROKE, _RIPPLE = 1 / 360, 1 / 80  # The greatest width of each, as a share of the picture's long side.
_DEEPEST, _FAINTEST = 0.62, 0.92  # The range of a ripple's tone, as a share of the paper's.
_DEEPEST_FINE = 0.85  # The darkest tone of a ripple that is as narrow as print.
_WHITE_PAPER = 250  # The median grey level of a page that no camera saw.
_RIPPLED_SHARE = 0.35  # Of the picture. Blurred print reaches a quarter.


def without_moire(grey: Pixels, colour: Pixels | None) -> tuple[Pixels, Pixels | None]:
    """The grey and the colour picture without ripples. Colours that ripple are not the page's, and are dropped."""
    if np.median(grey[::7, ::7]) > _WHITE_PAPER or (share := _rippled_share(grey)) < _RIPPLED_SHARE:
        return grey, colour
    if colour is not None:  # The three colours ripple in turn, so their plain mean is calmer.
        mean = np.asarray(cv2.transform(colour, np.full((1, 3), 1 / 3)), np.uint8)
        if _rippled_share(mean) < _FAINTEST * share:
            grey, colour = mean, None
    ripples, calm = _ripples(grey)
    even = cv2.divide(grey, np.maximum(ripples, round(255 * _DEEPEST)), scale=255 / _DEEPEST_FINE)
    return np.minimum(np.asarray(even, np.uint8), calm), colour


def _rippled_share(grey: Pixels) -> float:
    ripples, _ = _ripples(grey[::2, ::2])
    return float(np.mean((ripples > 255 * _DEEPEST) & (ripples < 255 * _FAINTEST)))


def _ripples(grey: Pixels) -> tuple[Pixels, Pixels]:
    """Two pictures: the ripples alone, on white; and the ground, with both ripples and print painted out."""
    spans = (max(3, round(share * max(grey.shape))) | 1 for share in (_STROKE, _RIPPLE))
    unprinted, calm = (cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((span, span), np.uint8)) for span in spans)
    return np.asarray(cv2.divide(unprinted, calm, scale=255), np.uint8), np.asarray(calm, np.uint8)
