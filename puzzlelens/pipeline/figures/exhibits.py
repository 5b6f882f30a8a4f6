"""Tells a section's puzzles from their printed solutions, and examples from competition puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from puzzlelens.ingest.page import bounds
from puzzlelens.ingest.text.blocks import Caption, Role
from puzzlelens.pipeline.pages.task import PagePart, Task
from puzzlelens.solve.modifiers.meanings import Coded, OffByOne
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.vision.answers.printed import looks_solved
from puzzlelens.vision.layers.bands import bands_of
from puzzlelens.vision.layers.reading import Rules
from puzzlelens.vision.marks.copies import is_copy, is_worked_copy
from puzzlelens.vision.marks.figure import Figure, GridFigure
from puzzlelens.vision.marks.observing import observe

ABREAST = 0.05  # Of a figure's height.


@dataclass(frozen=True)
class Exhibit:
    """A puzzle's figure, with its caption, its role and its printed solution."""

    figure: Figure
    caption: Caption | None = None
    role: Role | None = None
    copy: Figure | None = None
    """Its printed solution, if the page has one."""
    copy_is_sure: bool = True
    """False for a solution that does not repeat the clues, and so may be another puzzle's."""


def without_bands(figures: Sequence[GridFigure], rules: Rules) -> list[GridFigure]:
    """Trims the ruled bands of clues off each grid. A printed solution is trimmed as its puzzle is, since its entries
    hide where the bands end."""
    assert issubclass(rules.kind, GridPuzzle)
    trims = [bands_of(observe(figure), rules.kind, rules.layers) for figure in figures]
    if any(map(any, trims)):
        for index, figure in enumerate(figures):
            puzzles = (
                number for number, other in enumerate(figures) if is_worked_copy(figure, other, _are_clues_plain(rules))
            )
            trims[index] = trims[next(puzzles, index)]
    return [figure.trimmed(*trim) for figure, trim in zip(figures, trims, strict=True)]


def exhibits(task: Task, figures: Sequence[Figure], rules: Rules | None) -> tuple[list[Exhibit], list[Figure]]:
    """The puzzles in reading order, and the solutions that have no puzzle by them."""
    captions = dict(zip(figures, _captions(task.part, figures), strict=True))
    is_played = task.part.is_picture and task.part.is_alone and len(figures) == 1 and not task.text.words.example_answer
    solved = [figure for figure in figures if not is_played and _is_solved(figure, figures, rules)]
    # The word "Solution" between a puzzle and its solved copy may stand nearer to the puzzle.
    solved += [
        figure
        for figure, caption in captions.items()
        if caption and caption.role == "solution" and not any(_is_copy(copy, figure, rules) for copy in solved)
    ]
    puzzles = in_reading_order([figure for figure in figures if figure not in solved])
    found, spare = [], list(dict.fromkeys(solved))
    copies = {figure: [copy for copy in spare if _is_copy(copy, figure, rules)] for figure in puzzles}
    for figure in puzzles:
        caption = captions[figure]
        unclaimed = [copy for copy in spare if not any(copy in each for each in copies.values())]
        likely = copies[figure] or [copy for copy in unclaimed if copy.mesh.shape == figure.mesh.shape]
        copy = min(likely, key=lambda each: each.box.distance(figure.box), default=None)
        if caption and caption.role in ("example", "competition"):
            role: Role | None = "example" if caption.role == "example" else "competition"
        elif copies[figure]:
            role = "example"
        elif task.text.role is None and (solved or (caption and caption.points)):
            role = "competition"
        else:
            role = task.text.role
        # A solved example stands by a competition puzzle too, but then it has its Example Answer, or is smaller.
        is_pair = copy and len(figures) == 2 and not task.text.words.example_answer and _are_abreast(figure, copy)
        found.append(Exhibit(figure, caption, role, copy, bool(copies[figure] or is_pair)))
    return found, [copy for copy in spare if not any(copy in each for each in copies.values())]


def _are_abreast(one: Figure, other: Figure) -> bool:
    return max(abs(one.box.top - other.box.top), abs(one.box.bottom - other.box.bottom)) < ABREAST * one.box.height


def _is_solved(figure: Figure, figures: Sequence[Figure], rules: Rules | None) -> bool:
    if not isinstance(figure, GridFigure):
        return bool(rules and rules.freeform and rules.freeform.printed(figure) is not None)
    grids = [other for other in figures if isinstance(other, GridFigure) and other is not figure]
    if any(is_worked_copy(figure, other, _are_clues_plain(rules)) for other in grids):
        return True
    is_puzzle = any(is_worked_copy(other, figure, _are_clues_plain(rules)) for other in grids)
    return rules is not None and not is_puzzle and looks_solved(rules.kind.answer, rules, observe(figure))


def _is_copy(copy: Any, puzzle: Any, rules: Rules | None) -> bool:
    if isinstance(copy, GridFigure):
        return is_copy(copy, puzzle, _are_clues_plain(rules))
    return bool(copy.is_copy_of(puzzle))


def _are_clues_plain(rules: Rules | None) -> bool:
    """False if a modifier, Off by One or Coded, makes the printed clues differ from their true values."""
    return not (rules and {OffByOne.modifier, Coded.modifier}.intersection(rules.kind.modifiers))


def _captions(part: PagePart, figures: Sequence[Figure]) -> list[Caption | None]:
    """Each figure's caption. It stands by the whole lattice, which may include bands of clues that the figure lacks."""
    boxes = [figure.box for figure in figures]
    for lattice in part.lattices:
        held = [index for index, figure in enumerate(figures) if lattice.box.contains(*figure.box.centre)]
        if len(held) == 1:
            boxes[held[0]] = bounds([boxes[held[0]], lattice.box])
    found = [part.caption_of(box, [other for other in boxes if other != box]) for box in boxes]
    # Where each of the other figures has its numbered caption, the last one's may stand further off.
    spare = [caption for caption in part.captions if caption not in found]
    if found.count(None) == len(spare) == 1 < len(found) and all(caption.number for caption in part.captions):
        found[found.index(None)] = spare[0]
    return found


def in_reading_order(figures: Sequence[Figure]) -> list[Figure]:
    rows: list[list[Figure]] = []
    for figure in sorted(figures, key=lambda figure: figure.box.top):
        if rows and figure.box.top < rows[-1][0].box.centre[1]:
            rows[-1].append(figure)
        else:
            rows.append([figure])
    return [figure for row in rows for figure in sorted(row, key=lambda figure: figure.box.left)]
