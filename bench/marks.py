"""Scores each net by kind of mark, on real grids as they are and as scans and photos.

The labels are those of `bench/mark_labels.py`. They are kept in a file, so that other nets face the same ones.
"""

import argparse
import pickle
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.degraded import CONDITIONS, degraded
from bench.mark_labels import LabelledGrid, labelled_grids, places_of
from puzzlelens.vision.alphabet import ARROWS, DIGITS, LETTERS
from puzzlelens.vision.lattice.finder import find_lattices
from puzzlelens.vision.marks.figure import SMALL_TYPE_ZOOM, ZOOM, GridFigure
from puzzlelens.vision.marks.glyphs import Glyph, seen_as
from puzzlelens.vision.odds import BEYOND_DOUBT, CERTAIN, LIKELY, SURE
from puzzlelens.vision.tolerances import NEAR_CENTRE, SMALL_TYPE

FEWEST_SHOWN = 25
BANDS = (LIKELY, SURE, CERTAIN, BEYOND_DOUBT, 1.1)


class Reading(NamedTuple):
    net: str
    kind: str
    is_right: bool
    odds: float = 0
    """Those that the net gave to its answer."""


def _lattice(figure: GridFigure) -> Reading:
    mesh, reach = figure.lattice.mesh, NEAR_CENTRE * figure.lattice.pitch
    found = (each.mesh for each in find_lattices(figure.pixels) if each.mesh.shape == mesh.shape)
    return Reading("lattice", "grid", any(np.abs(other - mesh).max() < reach for other in found))


def _kind_of(symbol: str, height: float) -> str:
    if symbol in DIGITS:
        return "small digit" if height < SMALL_TYPE else "digit"
    return "letter" if symbol.isalpha() else "arrow" if symbol in ARROWS else "sign"


def _glyphs(grid: LabelledGrid, figure: GridFigure) -> Iterator[Reading]:
    seen = figure.glyphs_in(figure.area(0.25), SMALL_TYPE_ZOOM if grid.has_small_type else ZOOM)

    def is_at(glyph: Glyph, x: float, y: float, height: float) -> bool:
        return max(abs(glyph.x - x), abs(glyph.y - y)) < max(0.06, 0.25 * height)

    for symbol, x, y, height in grid.glyphs:
        here = max((each for each in seen if is_at(each, x, y, height)), key=lambda each: each.presence, default=None)
        if here and here.presence > LIKELY:
            odds = here.odds(next((each for each in (DIGITS, LETTERS, ARROWS) if symbol in each), "+-/?<>"))
            best = max(odds, key=odds.__getitem__)
            yield Reading("glyphs", _kind_of(symbol, height), best == symbol and odds[best] > LIKELY, odds[best])
        else:
            yield Reading("glyphs", _kind_of(symbol, height), False)
    typed = {glyph.cell for glyph in seen_as(seen, DIGITS + LETTERS)}
    yield from (Reading("glyphs", "no type", cell not in typed) for cell in grid.blank_cells)


def _board(grid: LabelledGrid, figure: GridFigure) -> Iterator[Reading]:
    for (question, place), odds in places_of(figure):
        if answer := grid.answers.get((question, place)):
            best = max(odds, key=odds.__getitem__)
            yield Reading("board", f"{question}: {answer.split(' N')[0].split(' S')[0]}", best == answer, odds[best])


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.marks", description=__doc__)
    parser.add_argument("booklets", nargs="*", type=Path, help="PDFs to label, if the file of labels is not there yet")
    parser.add_argument("--labels", type=Path, default=Path("build/mark-labels.pickle"), metavar="FILE")
    parser.add_argument("--nets", nargs="+", default=["lattice", "glyphs", "board"])
    options = parser.parse_args()
    if not options.labels.exists():
        if not options.booklets:
            parser.error(f"there is no {options.labels}, so name some booklets")
        options.labels.write_bytes(pickle.dumps([grid for path in options.booklets for grid in labelled_grids(path)]))
    grids: list[LabelledGrid] = pickle.loads(options.labels.read_bytes())
    rows = defaultdict[tuple[str, str], dict[str, list[bool]]](lambda: defaultdict(list))
    for condition in CONDITIONS:
        for seed, grid in enumerate(grids):
            figure = degraded(grid, condition, seed)
            readings = [_lattice(figure)] if "lattice" in options.nets else []
            readings += _glyphs(grid, figure) if "glyphs" in options.nets else ()
            readings += _board(grid, figure) if "board" in options.nets else ()
            for net, kind, is_right, odds in readings:
                rows[net, kind][condition].append(is_right)
                if band := int(np.searchsorted(BANDS, odds)):
                    rows[net, f"~ any, at odds over {BANDS[band - 1]}"][condition].append(is_right)
    print(f"| net | mark | count | {' | '.join(CONDITIONS)} |\n|---|---|--:|{'--:|' * len(CONDITIONS)}")
    for (net, kind), row in sorted(rows.items()):
        if (count := max(map(len, row.values()))) >= FEWEST_SHOWN:
            shares = (f"{100 * np.mean(row[condition]):.2f}" if row[condition] else "" for condition in CONDITIONS)
            print(f"| {net} | {kind} | {count} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
