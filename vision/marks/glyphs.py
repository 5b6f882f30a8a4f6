"""Finds glyphs in a picture, each with the odds of every symbol that it might be."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import cv2
import numpy as np

from puzzlelens.ingest.page import Box, Pixels
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.vision import nets
from puzzlelens.vision.alphabet import SYMBOLS, WHITE_DOT
from puzzlelens.vision.nets import GLYPH_STRIDE, Floats, Odds
from puzzlelens.vision.odds import LIKELY

FAINTEST_PRESENCE = 0.04
TEMPERATURE = 1.3  # The net is surer of itself than it should be on print that it has never seen.
HAND_LEAN = 0.7  # Log odds. Most glyphs in training are print, so the net is slow to call one handwritten.
MOST_SPELLINGS = 12
CORNER_REACH = (0.27, 0.42, 0.12)  # Of a cell: all round a corner; or this far along its line, and this near to it.
STRIP_PIXELS, STRIP_OVERLAP = 2_000_000, 64
TWINS = ["0O○", "1I|", "V∨", "★*"]
"""Symbols that only their context tells apart."""
LOOK_ALIKES = ["8B", "5S", "2Z", "6Gb", "0DQ", "4A", "4↓↑", "9gq", "7T", "X★*", "1ij", "∨↓", "^↑", "●■◆"]
LOOK_ALIKE_SHARE = ((0.03, 0.25), (0.05, 1))
"""How much of its look-alikes' odds a symbol takes, by its own odds, as points for `np.interp`.

So a plain B is not read as an 8, but a blur that might be either is.
"""


@dataclass(frozen=True, eq=False)
class Glyph:
    x: float
    y: float
    width: float
    height: float
    presence: float
    """The odds that there is a glyph here at all."""
    symbols: Floats
    """The odds of each of `SYMBOLS`."""
    ringed: float
    """The odds that it has a ring round it."""
    turns: Floats
    """The odds that the picture has been turned anticlockwise by 0, 1, 2 or 3 quarters."""
    contrast: float
    """The share of light that its ink takes away, or that its ground does if it is white on black."""
    handwritten: float = 0
    mirrored: float = 0
    """The odds that the picture is a mirror image. Only a digit or letter that is not symmetrical can tell."""

    @cached_property
    def symbol(self) -> str:
        return SYMBOLS[int(self.symbols.argmax())]

    @property
    def size(self) -> float:
        return max(self.width, self.height)

    @property
    def box(self) -> Box:
        across, down = self.width / 2, self.height / 2
        return Box(self.x - across, self.y - down, self.x + across, self.y + down)

    @property
    def cell(self) -> Cell:
        """The cell that it stands in. This and the next two properties need a glyph that is placed in cells."""
        return Cell(int(self.y), int(self.x))

    @property
    def off_centre(self) -> float:
        return max(abs(self.x % 1 - 0.5), abs(self.y % 1 - 0.5))

    @property
    def is_on_corner(self) -> bool:
        across, down = abs(self.x - round(self.x)), abs(self.y - round(self.y))
        around, along, beside = CORNER_REACH
        return max(across, down) < around or (across < along and down < beside)

    @property
    def is_ring(self) -> bool:
        """Whether it is a white circle, too round to be a zero."""
        return self.symbol == WHITE_DOT and self.width > 0.9 * self.height

    def share(self, alphabet: str) -> float:
        """The odds that it is one of these symbols."""
        return sum(_odds(self.symbols.astype(np.float32).tobytes(), alphabet).values())

    def odds(self, alphabet: str) -> Odds:
        """The odds of each symbol of an alphabet, including what it takes from look-alikes outside the alphabet."""
        return dict(_odds(self.symbols.astype(np.float32).tobytes(), alphabet))

    def placed(self, x_scale: float, y_scale: float, left: float, top: float) -> "Glyph":
        x, y = left + (self.x + 0.5) * x_scale, top + (self.y + 0.5) * y_scale
        return replace(self, x=x, y=y, width=self.width * x_scale, height=self.height * y_scale)


def seen_as(glyphs: Iterable[Glyph], alphabet: str) -> list[Glyph]:
    """The glyphs that are likely to be there, and to be of the alphabet."""
    return [glyph for glyph in glyphs if glyph.presence > LIKELY and glyph.presence * glyph.share(alphabet) > LIKELY]


@lru_cache(maxsize=8192)
def _odds(symbols: bytes, alphabet: str) -> Odds:
    """`Glyph.odds`, cached, since every rival reading of a figure asks the same again."""
    seen = dict(zip(SYMBOLS, np.frombuffer(symbols, np.float32).tolist(), strict=True))
    odds = {symbol: seen[symbol] for symbol in alphabet}
    for inside, outside, are_twins in _stand_ins(alphabet):
        share = 1 if are_twins else float(np.interp(odds[inside], *LOOK_ALIKE_SHARE))
        odds[inside] += share * sum(seen[symbol] for symbol in outside)
    return odds


@lru_cache(maxsize=256)
def _stand_ins(alphabet: str) -> list[tuple[str, set[str], bool]]:
    """Each symbol of an alphabet that has look-alikes outside it: (symbol, look-alikes, whether they are `TWINS`)."""
    return [
        (inside, outside, group in TWINS)
        for group in (*TWINS, *LOOK_ALIKES)
        if (inside := next((symbol for symbol in group if symbol in alphabet), None))
        and (outside := set(group) - set(alphabet))
    ]


def detect_glyphs(pixels: Pixels) -> list[Glyph]:
    """Runs the glyph net on a picture, and gives glyphs placed in its pixels. It works best at heights of 12 to 40."""
    picture = nets.glyph_input(pixels)
    places, outputs = [], []
    step = max(4, STRIP_PIXELS // pixels.shape[1] // STRIP_OVERLAP) * STRIP_OVERLAP
    for start in range(0, len(pixels), step):  # In strips, to bound the net's memory.
        top = max(0, start - STRIP_OVERLAP)
        maps = nets.run_net("glyphs", picture[top : start + step + STRIP_OVERLAP])
        maps = maps[:, (start - top) // GLYPH_STRIDE :][:, : step // GLYPH_STRIDE]
        ys, xs = np.nonzero(nets.sigmoid(maps[nets.PRESENCE] / TEMPERATURE) > FAINTEST_PRESENCE)
        places.append(np.stack([xs, ys + start // GLYPH_STRIDE], 1).astype(np.float32))
        outputs.append(maps[:, ys, xs].T)
    glyphs = _decode(np.concatenate(places), np.concatenate(outputs), pixels)
    return [part for glyph in glyphs for part in _parted_ones(glyph, glyphs, pixels)]


def _parted_ones(glyph: Glyph, glyphs: list[Glyph], pixels: Pixels) -> list[Glyph]:
    """Splits a wide 1 in two if it has two stems, since the net takes a tightly set 11 for one glyph."""
    if glyph.symbol != "1" or glyph.width < 0.5 * glyph.height or glyph.height < 10:
        return [glyph]
    others = (other for other in glyphs if other is not glyph and other.presence > 0.3)
    has_neighbour = any(abs(complex(other.x - glyph.x, other.y - glyph.y)) < glyph.height for other in others)
    if has_neighbour or not _has_two_stems(glyph, pixels):
        return [glyph]
    first = replace(glyph, x=glyph.x - glyph.width / 4, width=glyph.width / 2)
    second = replace(first, x=first.x + first.width, presence=0.6)  # Blur can fake a stem, so the solver decides.
    return [first, second]


def _has_two_stems(glyph: Glyph, pixels: Pixels) -> bool:
    size = (round(glyph.width + 0.6 * glyph.height), round(0.3 * glyph.height))
    waist = cv2.getRectSubPix(pixels, size, (glyph.x, glyph.y + 0.1 * glyph.height)).mean(0)
    depth = np.abs(waist - waist[0])
    stems = np.flatnonzero(np.diff((depth > 0.6 * depth.max()).astype(int)) == 1)
    return bool(len(stems) == 2 and np.ptp(stems) >= 0.3 * glyph.height and depth[-1] < 0.25 * depth.max())


def symbol_odds(said: Floats) -> Floats:
    """The odds of each symbol, from the net's output at some places, given as (place, channel)."""
    return _softmax(said[:, nets.SYMBOL])


def _softmax(logits: Floats) -> Floats:
    powers = np.exp((logits - logits.max(1, keepdims=True)) / TEMPERATURE)
    return np.asarray(powers / powers.sum(1, keepdims=True), np.float32)


def _decode(places: Floats, said: Floats, pixels: Pixels) -> list[Glyph]:
    """Turns the net's output into glyphs.

    Every place near one votes for its centre, and votes that agree are merged.
    """
    votes = nets.sigmoid(said[:, nets.PRESENCE] / TEMPERATURE)
    centres = (places + said[:, nets.OFFSET]) * GLYPH_STRIDE + (GLYPH_STRIDE - 1) / 2
    sizes = np.maximum(np.exp(np.minimum(said[:, nets.LOG_SIZE], 5)) - 1, 1)
    symbols, turns = symbol_odds(said), _softmax(said[:, nets.TURN])
    rings, hands = nets.sigmoid(said[:, nets.RING]), nets.sigmoid(said[:, nets.HAND] / TEMPERATURE + HAND_LEAN)
    free = np.ones(len(votes), bool)
    reaches = np.maximum(0.42 * sizes, np.maximum(2.6, 0.22 * sizes.max(1, keepdims=True)))
    xs, ys = centres.T.copy()
    glyphs = []
    for best in np.argsort(-votes).tolist():
        if not free[best]:
            continue
        group = np.flatnonzero(free & (abs(xs - xs[best]) < reaches[best, 0]) & (abs(ys - ys[best]) < reaches[best, 1]))
        free[group] = False
        weights = votes[group] ** 2 / (votes[group] ** 2).sum()
        (x, y), (width, height) = (weights @ centres[group]).tolist(), (weights @ sizes[group]).tolist()
        reach_x, reach_y = width / 2 + 2, height / 2 + 2
        patch = pixels[max(0, int(y - reach_y)) : int(y + reach_y) + 1, max(0, int(x - reach_x)) : int(x + reach_x) + 1]
        if patch.size:
            darkest, lightest = np.sort(patch, None)[[patch.size * 3 // 100, patch.size * 95 // 100]].tolist()
            plain, mirrored = (weights @ turns[group]).reshape(2, -1)
            glyphs.append(
                Glyph(
                    *(x, y, width, height),
                    presence=float(votes[best]),
                    symbols=weights @ symbols[group],
                    ringed=float(weights @ rings[group]),
                    turns=plain + mirrored,
                    contrast=float(1 - darkest / (lightest + 1)),
                    handwritten=float(weights @ hands[group]),
                    mirrored=float(mirrored.sum()),
                )
            )
    return glyphs


def spellings(glyphs: Iterable[Glyph], alphabet: str) -> Odds:
    """The likeliest texts that glyphs spell, in the order given. Any of them may be no glyph at all."""
    texts = {"": 1.0}
    for glyph in glyphs:
        choices = {symbol: odds * glyph.presence for symbol, odds in glyph.odds(alphabet).items()}
        choices[""] = 1 - glyph.presence
        longer: Odds = {}
        for text, so_far in texts.items():
            for symbol, odds in choices.items():
                longer[text + symbol] = longer.get(text + symbol, 0) + so_far * odds
        texts = dict(sorted(longer.items(), key=lambda item: -item[1])[:MOST_SPELLINGS])
    return texts
