"""Pictograms: from icon fonts, and drawn afresh, since every publisher has its own trees."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

import cv2
import numpy as np

from puzzlelens.vision.alphabet import OTHER, STAR
from training.paint.fonts import pictogram
from training.paint.scene import Scene, ring, rounded, spiked

EMOJI = "🌲🌳🌴🎄⛺🐟🐠🐡💣💡☁🌵🍀🚩⚓🏠💥🐬🌷🍄💎🔥⛵"
ICONS = {
    "NotoColorEmoji.ttf": EMOJI,
    "Symbola*.ttf": EMOJI + "♣♠♥✹✸⚑❀✿☘",
    "unifont_upper.otf": "🌲🌳🌴🐟🐠💣💡",
    "FontAwesome.otf": "\uf1bb\uf1e2\uf0eb\uf0c2\uf024\uf13d\uf015\uf06c\uf013",
    "MaterialIcons-Regular.ttf": "\uea63\ue406\ue0f0\ue90f\ue2bd\ue153\ue545\uea99\ue1d8",
}
Polygon = list[complex]


def _symmetric(half: Polygon) -> Polygon:
    return half + [-point.conjugate() for point in reversed(half)]


def _trunk(rng: Random) -> Polygon:
    width = rng.uniform(0.05, 0.18)
    return _symmetric([complex(width, -0.2), complex(width, 0.85), complex(width * rng.choice([1, 1, 3]), 1)])


def _fir(rng: Random) -> list[Polygon]:
    tiers, wide, foot, notch = rng.randint(1, 4), rng.uniform(0.4, 0.9), rng.uniform(0.3, 0.75), rng.uniform(0.1, 0.6)
    tips = [complex(wide * (i + 1.5) / (tiers + 0.5), -1 + (1 + foot) * (i + 1) / tiers) for i in range(tiers)]
    crown = _symmetric([-1j, *(p for tip in tips for p in (tip, complex(tip.real * notch, tip.imag)))])
    return [_trunk(rng), crown] if rng.random() < 0.8 else [crown, [-0.9j, 1j]]


def _twigs(rng: Random) -> list[Polygon]:
    droop, count = rng.uniform(-0.5, 0.6), rng.randint(3, 5)
    starts = [-0.9j + max(0, -droop) * 1j + 1.1j * i / count for i in range(count)]
    twigs = [
        [start, start + complex(side * (0.4 + 0.1 * i), droop)] for i, start in enumerate(starts) for side in (-1, 1)
    ]
    return [[-0.9j, 1j], *twigs]


def _leafy(rng: Random) -> list[Polygon]:
    wide, lobes, depth = rng.uniform(0.55, 0.95), rng.randint(5, 9), rng.uniform(0, 0.25)
    crown = (point * (1 - depth * abs(np.sin(i * lobes * np.pi / 48))) for i, point in enumerate(ring(0, 1, 48)))
    return [_trunk(rng), [complex(point.real * wide, point.imag * 0.68 - 0.32) for point in crown]]


def _tent(rng: Random) -> list[Polygon]:
    wide, door, top = rng.uniform(0.7, 1), rng.uniform(0, 0.4), -1j * rng.uniform(0.6, 0.9)
    front = _symmetric([top, wide + 0.8j, door + 0.8j, 1j * rng.uniform(-0.4, 0.3) if door > 0.12 else 0.8j])
    poles = [[top, top + side * 0.2 - 0.25j] for side in (-1, 1)]
    roof = [top, top + 0.6, 1.2 + 0.6j, wide + 0.8j]
    return rng.choice([[front], [front], [front, *poles], [[p * 0.85 - 0.2 for p in part] for part in (roof, front)]])


def _fish(rng: Random) -> list[Polygon]:
    high, way = rng.uniform(0.25, 0.55), rng.choice([-1, 1])
    body = [complex(point.real * 0.72 - 0.28, point.imag * high) for point in ring(0, 1, 20)]
    back = rounded([-1, -0.4 - high * 1.2j, 0.3 - high * 0.5j, 1 + high * 1j])
    strokes = [[a, b] for line in (back, [point.conjugate() for point in back]) for a, b in pairwise(line)]
    filled = [[0.35, 1 - high * 1j, 1 + high * 1j], body, ring(-0.65, 0.06, 6)]
    return [[way * point for point in part] for part in rng.choice([strokes, filled, filled])]


def _mine(rng: Random) -> list[Polygon]:
    radius = rng.uniform(0.55, 0.72)
    spikes = [[0, tip] for tip in ring(0, 1, rng.choice([6, 8, 8, 12]))]
    fuse = [[0, 0.55 - 0.7j], spiked(0.7 - 0.75j, 0.3, 6, 0.4)]
    return rng.choice(
        [[*spikes, ring(0, radius, 20)], [*fuse, ring(-0.15 + 0.2j, radius, 20)], [spiked(0, 1, 10, radius)]]
    )


def _star(rng: Random) -> list[Polygon]:
    return [spiked(0.07j, 1.1, 5, rng.uniform(0.38, 0.52))]


def _emblem(rng: Random) -> list[Polygon]:
    """A variant's own symbol, with a waist or two. It must not pass for a letter, a cross or a plain shape."""
    count, waist, turn = rng.choice([3, 3, 4, 5]), rng.choice([0, rng.uniform(0, 0.3)]), rng.choice([1, 1, 1j, -1])
    half = [complex(waist if i % 2 else rng.uniform(0.55, 0.95), 2 * i / (count - 1) - 1) for i in range(count)]
    return [[turn * point for point in _symmetric(half)]]


DRAWN: list[Callable[[Random], list[Polygon]]] = [
    _emblem,
    _emblem,
    _fir,
    _fir,
    _leafy,
    _leafy,
    _twigs,
    _tent,
    _tent,
    _fish,
    _mine,
    _star,
    _star,
]


def pictures(scene: Scene) -> None:
    for _ in range(2):
        cells, half = scene.free(scene.rng.uniform(0.1, 0.35)), scene.rng.uniform(0.27, 0.47)
        symbol = (_drawn if scene.chance(0.6) else _from_font)(scene, cells, half)
        for cell in cells:
            scene.say("shape", cell, "picture")
            scene.mark(cell, 2 * half, symbol)
            scene.taken.add(cell)


def _drawn(scene: Scene, cells: list[complex], half: float) -> str:
    rng, kind = scene.rng, scene.rng.choice(DRAWN)
    parts, fill, width = kind(rng), rng.choice([0, 0, 255, rng.randint(40, 220)]), rng.uniform(0.015, 0.05)
    ink = fill if fill < 170 and scene.chance(0.5) else 0
    for cell in cells:
        for part in parts:
            scene.polygon([cell + half * point for point in part], fill, width * (1 + (len(part) == 2) / 2), ink)
    return STAR if kind is _star else OTHER


def _from_font(scene: Scene, cells: list[complex], half: float) -> str:
    rng, font = scene.rng, scene.rng.choices(list(ICONS), [4, 4, 0.5, 1, 1])[0]
    tones, cover = pictogram(font, rng.choice(ICONS[font]))
    scale, way, palest = 2 * half * scene.side / max(cover.shape), rng.choice([1, -1]), rng.choice([0, 0, 110])
    shade, mask = (
        cv2.resize(p[:, ::way], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) for p in (tones, cover)
    )
    light = (mask * (shade / 255) ** rng.uniform(1, 2)).astype(np.uint8)
    for x, y in map(scene.at, cells):
        for layer, ink in ((mask, palest), (light, 255)):
            scene.sheet.stamp(np.asarray(layer, np.uint8), x - mask.shape[1] / 2, y - mask.shape[0] / 2, ink)
    return OTHER
