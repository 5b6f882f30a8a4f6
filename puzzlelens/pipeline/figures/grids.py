"""Finds the grids of a section."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from puzzlelens.ingest.page import Box, Page, bounds
from puzzlelens.ingest.tolerances import NEAR
from puzzlelens.pipeline.pages.task import PagePart
from puzzlelens.solve.layers import Bridges, EdgeSign, OnEdges
from puzzlelens.vision.lattice.finder import find_lattices
from puzzlelens.vision.lattice.islands import find_box_lattices, find_island_lattices
from puzzlelens.vision.lattice.mesh import Lattice
from puzzlelens.vision.layers.reading import Rules
from puzzlelens.vision.marks.banks import is_list_of_pairs
from puzzlelens.vision.marks.blind_spots import runs_out
from puzzlelens.vision.marks.copies import parted
from puzzlelens.vision.marks.extent import with_missed_bands, without_gaps, without_shadow
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.marks.turning import upright
from puzzlelens.vision.tolerances import CLUE_REACH

FRAGMENT_AREA, FRAGMENT_BREADTH = 0.2, 4  # A share of the section's largest lattice, and cells.
RAGGED_SHARE = 0.17  # Of the cells missing; a ring of arrows lacks fewer.
PEER = 0.6  # The least size of a neighbouring grid, as a share of this one's.
WORDS_OF_A_SENTENCE = 4
LARGEST_ORNAMENT = 0.05  # Of the page's width.


def grid_figures(part: PagePart, is_claimed: bool = True) -> list[GridFigure]:
    """The section's grids, upright. It drops neighbours that the picture's edge cuts off and, unless a genre is
    claimed, what may be tables."""
    largest = max((lattice.box.width * lattice.box.height for lattice in part.lattices), default=0)
    least = 0 if part.is_alone else LARGEST_ORNAMENT * part.page.pixels.shape[1]
    figures = _figures(
        [x for x in part.lattices if x.box.width > least and not _is_fragment(x, largest)], part, is_claimed
    )
    figures = [piece for figure in figures for piece in parted(figure)]
    figures = [figure for figure in figures if len(figures) == 1 or not is_list_of_pairs(figure)]
    return [figure for figure in figures if not _is_cut_neighbour(figure, figures, part.page)] or figures


def with_lattices_by_net(part: PagePart) -> PagePart | None:
    """The part with its lattices found again by the net, as a clean page's line profiles sometimes mislead. None unless
    the net finds grids of other sizes."""
    if part.is_picture or not part.lattices:
        return None
    area = bounds(lattice.box.grown(CLUE_REACH * lattice.pitch) for lattice in part.lattices)
    found = tuple(lattice.evened() for lattice in find_lattices(part.page.pixels, area) if part.holds(lattice.box))
    is_same = {each.scores.shape for each in found} <= {each.scores.shape for each in part.lattices}
    return None if is_same else replace(part, lattices=found)


def island_figures(part: PagePart) -> list[GridFigure]:
    """The figures that have no lines, only numbers in circles."""
    found = [piece for lattice in find_island_lattices(part.page.pixels) for piece in _parted_by_text(lattice, part)]
    return _figures([each for each in found if part.holds(each.box)], part)


def unruled_figures(part: PagePart, rules: Rules) -> list[GridFigure]:
    """The figures with no ruled grid: islands for bridges, or separate boxes with inequality signs between them."""
    if isinstance(rules.kind.answer, Bridges):
        return island_figures(part)
    signs = (each for layer in rules.layers if isinstance(layer, OnEdges) for each in layer.signs.values())
    has_boxes = any(EdgeSign.FIRST_GREATER in each for each in signs)
    return _figures([x for x in find_box_lattices(part.page.pixels) if part.holds(x.box)], part) if has_boxes else []


def _parted_by_text(lattice: Lattice, part: PagePart) -> list[Lattice]:
    """Splits a lattice of islands that spans several figures, by the text between them or a caption over each. Figures
    may stand as close together as their islands do."""
    box, captions = lattice.box, [caption.box for caption in part.captions]
    inner, outer = box.grown(-lattice.pitch), box.grown(lattice.pitch)
    above = (each for each in captions if each.bottom < inner.top and outer.left < each.centre[0] < outer.right)
    over = sorted(each.centre[0] for each in above if box.top - each.bottom < max(lattice.pitch, NEAR * each.height))
    if cuts := sorted(text.centre[1] for text in (*part.prose, *captions) if inner.contains(*text.centre)):
        areas = [Box(outer.left, top, outer.right, end) for top, end in pairwise([outer.top, *cuts, outer.bottom])]
    elif len(over) == 2:
        between = sum(over) - box.centre[0]  # Each is centred under its caption.
        areas = [outer._replace(right=between), outer._replace(left=between)]
    else:
        return [lattice]
    return [piece for area in areas for piece in find_island_lattices(part.page.pixels, area)]


def _figures(lattices: Sequence[Lattice], part: PagePart, is_claimed: bool = True) -> list[GridFigure]:
    page = part.page
    figures = [
        GridFigure.cut_from(page.pixels, lattice, page.colour, page.sharp, page.annotated) for lattice in lattices
    ]
    figures = [each for each in figures if not each.is_graph_paper and (is_claimed or not each.may_be_a_table)]
    figures = [
        replace(each, others=_others(each.box, part), to_source=page.to_source, typeset=part.typeset)
        for each in figures
    ]
    figures = [without_shadow(with_missed_bands(without_gaps(each))) for each in figures]
    return upright(figures) if part.is_picture and not part.is_upright else figures


def _others(box: Box, part: PagePart) -> tuple[Box, ...]:
    """The boxes of the other grids and of the sentences nearby. Smaller lattices and lines without words are left out,
    as they may be this grid's own clues."""
    grids = (*(lattice.box for lattice in part.lattices), *part.other_grids)
    apart = [
        grid
        for grid in grids
        if grid.distance(box) > 0 and min(grid.width / box.width, grid.height / box.height) > PEER
    ]
    words = [word.box.centre for word in part.page.words if re.search("[a-z]{3}", word.text)]
    near = (line for line in part.prose if line.distance(box) < max(box.width, box.height))
    return (*apart, *(line for line in near if sum(line.contains(*word) for word in words) >= WORDS_OF_A_SENTENCE))


def _is_cut_neighbour(figure: GridFigure, figures: Sequence[GridFigure], page: Page) -> bool:
    """Whether the grid is a neighbour that the picture's edge cuts off. Blur may hide the lines that run out of the
    picture, so a narrow strip at the edge counts too."""
    box, (height, width) = figure.box, page.pixels.shape
    is_at_edge = min(box.left, box.top, width - box.right, height - box.bottom) < 1.2 * figure.lattice.pitch
    is_strip = min(figure.rows, figure.cols) < 0.6 * max(figure.rows, figure.cols)
    is_lesser = any(len(other.cells) > len(figure.cells) for other in figures)
    return (is_at_edge and is_strip and is_lesser) or runs_out(figure)


def _is_fragment(lattice: Lattice, largest_area: float) -> bool:
    """Whether the lattice is too small or ragged for a puzzle: a bank's shape, or a few cells that show a rule."""
    share = lattice.box.width * lattice.box.height / largest_area
    is_ragged = np.mean(lattice.scores == 0) > RAGGED_SHARE
    is_narrow = min(lattice.rows, lattice.cols) <= FRAGMENT_BREADTH
    return bool((share < FRAGMENT_AREA and is_narrow) or (share < 0.6 and is_ragged))
