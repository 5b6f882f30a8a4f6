"""What the readers of one puzzle's layers share: the figure, what the page says of it, and the marks to explain."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import singledispatch
from typing import Any

from puzzlelens.ingest.page import Box
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import Answer, Layer
from puzzlelens.vision.layers.choices import Choices
from puzzlelens.vision.ledger.book import MarkKind
from puzzlelens.vision.marks.glyphs import Glyph
from puzzlelens.vision.observation import Observation


@dataclass(frozen=True)
class PageContext:
    """What the page's text, or the user, says about a puzzle."""

    settled: Mapping[str, Any] = field(default_factory=dict)
    """The values of parameters, by their layers' fields."""
    suggested: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """Possible values, the likeliest first, where the text may be about another puzzle or says several things."""
    words: tuple[Mapping[str, float], ...] = ()
    """For each word of the list, the odds of its spellings."""
    prose: tuple[Box, ...] = ()
    other_grids: tuple[Box, ...] = ()
    markers: Collection[Glyph] = ()
    """The glyphs that serve the answer code."""
    banks: Sequence[tuple[Region, ...]] = ()
    """The sets of shapes that stand by the grid, the likeliest first."""
    may_be_played: bool = False
    """Whether the figure may hold a player's writing."""
    is_lone_picture: bool = False
    """Whether it is one photo or screenshot, where a player's work may be as neat as the print."""
    is_guess: bool = False
    """Whether the genre is only a guess, being tried on the figure."""


@dataclass
class Scene:
    """The state of one reading of a grid. Each layer's reader takes its marks from it in turn."""

    observed: Observation
    context: PageContext
    choices: Choices
    layers: Sequence[Layer[Any]]
    answer: Answer[Any, Any] | None
    glyphs: list[Glyph]
    """The print in the grid that no layer has taken yet."""
    written: Mapping[Glyph, float] = field(default_factory=dict)
    """The odds that each glyph of the observation's text is a player's."""
    explained: defaultdict[MarkKind, set[object]] = field(default_factory=lambda: defaultdict(set))
    """The places of the marks that the layers have taken."""
    values: dict[int, Any] = field(default_factory=dict)
    """What the layers that were read so far hold, by their `id`."""
    clue_cells: set[Cell] = field(default_factory=set)

    def explain(self, kind: MarkKind, places: Iterable[object]) -> None:
        self.explained[kind].update(places)

    def take(self, glyphs: Iterable[Glyph]) -> list[Glyph]:
        taken = list(glyphs)
        gone = set(taken)
        self.glyphs = [glyph for glyph in self.glyphs if glyph not in gone]
        return taken

    def is_taken(self, glyph: Glyph) -> bool:
        """Whether a layer has taken the glyph: no untaken one is left in its place."""
        return all((glyph.x, glyph.y) != (left.x, left.y) for left in self.glyphs)

    def has(self, kind: type[Layer[Any]]) -> bool:
        return any(isinstance(layer, kind) for layer in self.layers)

    def is_prose(self, glyph: Glyph) -> bool:
        place = self.observed.lattice.point(glyph.y, glyph.x)
        return any(box.contains(*place) for box in self.context.prose)

    def is_marker(self, glyph: Glyph) -> bool:
        return any(
            max(abs(glyph.x - marker.x), abs(glyph.y - marker.y)) < 0.1 and glyph.size < 1.5 * marker.size
            for marker in self.context.markers
        )


@singledispatch
def read_layer(layer: Layer[Any], scene: Scene) -> Any:
    """Reads one layer's value, and notes in the scene which marks it used. Each type of layer registers a reader."""
    raise NotImplementedError(f"{type(layer).__name__} has no reader")
