"""Decides whether what no layer explained withholds the result, or is only worth a note."""

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Bridges, Division, Drawn, EdgeLoop, Entries, Lines, Objects, Shading
from puzzlelens.vision.layers.beside import unexplained_outside
from puzzlelens.vision.layers.cell_text import cell_of
from puzzlelens.vision.layers.choices import at
from puzzlelens.vision.layers.leftovers import SURE, Leftover, leftovers_of
from puzzlelens.vision.layers.scene import Kind, Scene

BLOTTED = 0.6
FEWEST = 2  # Marks of one kind that withhold a result. Fewer may be dirt, and a picture has more of that.
PLAYED_AS: dict[type, tuple[Kind, ...]] = {
    Shading: ("ground", "shape"),
    Objects: ("ground", "shape"),
    Drawn: ("ground", "shape", "arms"),
    EdgeLoop: ("ground", "border", "edge mark"),
    Division: ("ground", "border"),
    Lines: ("ground", "arms", "edge mark"),
    Bridges: ("arms", "edge mark"),
}
"""The marks that a player makes in an app, which draws them as neatly as the clues."""


def account_for_marks(scene: Scene) -> None:
    """Each kind of mark either withholds the result or is named in a note."""
    choices = scene.choices
    # A hidden given only narrows the solutions down, but any other hidden clue changes them.
    blots = choices.smudges if isinstance(scene.answer, Entries) else choices.holes
    blots += [at(cell) for cell in _blotted(scene) if at(cell) not in choices.holes]
    for place in choices.smudges:  # A blot says nothing of what it hides.
        choices.doubts.pop(place, None)
    for leftover in leftovers_of(scene):
        if not (cells := leftover.cells):
            continue
        described = f"{leftover.what} at {at(min(cells)).name}" + f" and {len(cells) - 1} more" * (len(cells) > 1)
        if excuse := leftover.excuse or _is_played(leftover, scene) * "a player's work":
            choices.notes.append(f"{described} was taken for {excuse}")
        elif len(cells) >= FEWEST + _may_be_dirt(leftover, scene) and not _is_crease(leftover, scene):
            choices.leftovers[described] = len(cells)
        else:
            choices.oddities.append(described)
            choices.notes.append(f"{described} was passed over")
    _account_for_outside(scene)


def _is_played(leftover: Leftover, scene: Scene) -> bool:
    kinds = (kinds for answer, kinds in PLAYED_AS.items() if isinstance(scene.answer, answer))
    return scene.context.is_lone_picture and any(leftover.kind in each for each in kinds)


def _may_be_dirt(leftover: Leftover, scene: Scene) -> bool:
    """Dirt draws no outline round two cells."""
    return scene.context.may_be_played and leftover.kind != "cage"


def _is_crease(leftover: Leftover, scene: Scene) -> bool:
    """A fold in the paper runs along one row or column."""
    is_straight = any(len(set(each)) == 1 for each in zip(*leftover.cells, strict=True))
    return scene.context.may_be_played and leftover.kind == "arms" and is_straight


def _account_for_outside(scene: Scene) -> None:
    has_ring = scene.answer is not None and scene.answer.ring
    outside = 0 if has_ring and scene.context.is_lone_picture else round(unexplained_outside(scene))
    if outside >= min(FEWEST * (1 + scene.context.may_be_played), scene.figure.rows):
        scene.choices.leftovers["clues outside the grid"] = outside
    elif outside:
        scene.choices.notes.append("what may be a clue outside the grid was passed over")


def _blotted(scene: Scene) -> list[Cell]:
    """A blot that is round may pass for a black circle, but there is seldom more than one."""
    known = scene.clue_cells | scene.explained["shape"] | {cell_of(marker) for marker in scene.context.markers}
    shapes = {cell: scene.figure.shape(cell) for cell in scene.figure.cells if cell not in known}
    dark = [cell for cell, odds in shapes.items() if odds["blot"] + odds["black circle"] + odds["picture"] > BLOTTED]
    is_lone = len(dark) < FEWEST and not (scene.context.is_lone_picture and isinstance(scene.answer, Objects))
    return [cell for cell in dark if shapes[cell]["blot"] > SURE or is_lone]
