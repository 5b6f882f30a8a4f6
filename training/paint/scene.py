"""A grid being painted. Places are complex numbers, x + iy, in cells from its top left corner; a cell is its centre."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from puzzlelens.vision.alphabet import DIRECTIONS
from training.paint.sheet import Mark, Point, Sheet

STEPS = dict(zip(DIRECTIONS, (-1j, 1 - 1j, 1 + 0j, 1 + 1j, 1j, -1 + 1j, -1 + 0j, -1 - 1j), strict=True))
DIRECTION_OF = {step: name for name, step in STEPS.items()}
SIDES, DIAGONALS = list(STEPS.values())[::2], list(STEPS.values())[1::2]
DARK = 125  # Cells of a darker tone hold little but type.
Dash = tuple[float, float]
"""A period in cells, and its inked share."""


@dataclass(frozen=True)
class Frame:
    """Where a grid stands on the sheet."""

    left: float
    top: float
    rows: int
    cols: int
    cell_width: float
    cell_height: float


@dataclass
class Scene:
    sheet: Sheet
    frame: Frame
    ruling: str
    font: str
    ink: int
    type_size: float
    paper: int
    reversed_under: int
    """The tone under which type is set in white."""
    tones: dict[complex, int] = field(default_factory=dict)
    """The grid's cells, each with the tone at its centre."""
    taken: set[complex] = field(default_factory=set)
    truth: dict[tuple[str, complex], dict[str, float]] = field(default_factory=dict)
    """The board net's answers, by question and place. No answer at all leaves the place unjudged."""

    @property
    def rng(self) -> Random:
        return self.sheet.rng

    @property
    def side(self) -> float:
        return min(self.frame.cell_width, self.frame.cell_height)

    def chance(self, probability: float) -> bool:
        return self.sheet.chance(probability)

    def at(self, place: complex) -> Point:
        return (
            self.frame.left + place.real * self.frame.cell_width,
            self.frame.top + place.imag * self.frame.cell_height,
        )

    def shows(self, place: complex) -> bool:
        return all(-self.side < along < len(self.sheet.pixels) + self.side for along in self.at(place))

    def free(self, share: float = 1, dark: bool = False) -> list[complex]:
        """A share of the cells that hold nothing yet; the dark ones only if asked for."""
        cells = (cell for cell, tone in self.tones.items() if cell not in self.taken and (dark or tone > DARK))
        return [cell for cell in cells if self.chance(share)]

    def say(self, question: str, place: complex, answer: str) -> None:
        self.truth[question, place] = {answer: 1}

    def flag(self, question: str, place: complex, step: complex) -> None:
        self.truth.setdefault((question, place), {})[DIRECTION_OF[step]] = 1

    def link(self, path: Sequence[complex], question: str = "arms") -> None:
        for cell, following in pairwise(path):
            self.flag(question, cell, following - cell)
            self.flag(question, following, cell - following)

    def ink_on(self, tone: int) -> int:
        return 255 if tone < self.reversed_under else max(0, min(self.ink, tone - (120 if tone < 250 else 0)))

    def box(self, corner: complex, far: complex, tone: int) -> None:
        self.sheet.box(*self.at(corner), *self.at(far), tone)

    def polygon(self, places: Sequence[complex], fill: int | None, outline: float = 0, ink: int = 0) -> None:
        points = [self.at(place) for place in places]
        if fill is not None:
            self.sheet.polygon(points, fill)
        if outline:
            self.sheet.stroke(points, outline * self.side, ink, closed=True)

    def disc(self, place: complex, radius: float, fill: int | None, outline: float = 0, ink: int = 0) -> None:
        if fill is not None:
            self.sheet.disc(*self.at(place), radius * self.side, fill)
        if outline:
            self.sheet.disc(*self.at(place), radius * self.side, ink, outline * self.side)

    def line(self, places: Sequence[complex], width: float, ink: int, dash: Dash | None = None) -> None:
        if not dash:
            self.sheet.stroke([self.at(place) for place in places], width * self.side, ink)
            return
        for start, end in pairwise(places):
            count = max(1, round(abs(end - start) / dash[0]))
            for i in range(count):
                first, last = (start + (end - start) * (i + 0.5 + way * dash[1] / 2) / count for way in (-1, 1))
                self.rule(first, last, width, ink, 0)

    def rule(self, start: complex, end: complex, width: float, ink: int, cap: float = 0.5) -> None:
        """A straight line with square ends, which overshoot by `cap` of its width."""
        (x, y), (far_x, far_y), half = self.at(start), self.at(end), max(1, width * self.side) / 2
        if x != far_x and y != far_y:
            self.sheet.stroke([(x, y), (far_x, far_y)], 2 * half, ink)
            return
        across, down = (2 * cap * half, half) if y == far_y else (half, 2 * cap * half)
        self.sheet.box(min(x, far_x) - across, min(y, far_y) - down, max(x, far_x) + across, max(y, far_y) + down, ink)

    def text(self, text: str, place: complex, height: float, ink: int, room: float = 0.92, left: bool = False) -> None:
        self.sheet.text(text, self.font, self.at(place), height * self.side, ink, room * self.side, left)

    def arrow(self, place: complex, length: float, step: complex, ink: int, breadth: float, kind: str) -> None:
        eighth = round(cmath.phase(step) * 4 / math.pi) % 8
        self.sheet.arrow(self.at(place), length * self.side, eighth, ink, breadth * self.side, kind)

    def mark(self, place: complex, size: complex, symbol: str | None, handwritten: bool = False) -> None:
        """Tells the glyph net of something that was drawn, not set in type. A real size is that of a square."""
        width, height = size.real * self.side, (size.imag or size.real) * self.side
        self.sheet.marks.append(Mark(*self.at(place), width, height, symbol, handwritten=handwritten))

    def jitter(self, spread: float) -> complex:
        return complex(self.rng.gauss(0, spread), self.rng.gauss(0, spread))

    def walks(self, steps: Sequence[complex], share: float, longest: int, straight: float) -> list[list[complex]]:
        """Paths that cover about a share of the free cells, and share none."""
        left, paths = set(self.free()), []
        for start in self.rng.sample(self.free(), len(left)):
            if start not in left or len(left) < (1 - share) * len(self.tones):
                continue
            path, step, length = [start], self.rng.choice(steps), self.rng.randint(2, longest)
            while len(path) < length and (
                open_ := [s for s in steps if path[-1] + s in left and path[-1] + s not in path]
            ):
                step = step if step in open_ and self.chance(straight) else self.rng.choice(open_)
                path.append(path[-1] + step)
            if len(path) > 1:
                left -= set(path)
                paths.append(path)
        return paths


def ring(centre: complex, radius: float, corners: int, turn: float = 0) -> list[complex]:
    return [centre + cmath.rect(radius, 2 * math.pi * (i + turn) / corners) for i in range(corners)]


def spiked(centre: complex, radius: float, spikes: int, inner: float) -> list[complex]:
    return [centre - 1j * point * (inner if i % 2 else 1) for i, point in enumerate(ring(0, radius, 2 * spikes))]


def rounded(path: Sequence[complex], times: int = 2) -> list[complex]:
    """Cutting each corner again and again makes a curve."""
    for _ in range(times):
        path = [path[0], *(a + (b - a) * share for a, b in pairwise(path) for share in (0.25, 0.75)), path[-1]]
    return list(path)


def by_tone(tone: float, darker: str, lighter: str, between: tuple[float, float]) -> dict[str, float]:
    """Shares the truth between two names, for a tone that might be called either."""
    share = min(1, max(0, (tone - between[0]) / (between[1] - between[0])))
    return {darker: 1 - share, lighter: share}
