"""The cells in which a player has drawn something that could pass for a printed sign."""

import numpy as np

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Objects, Sign
from puzzlelens.vision.layers.choices import Place
from puzzlelens.vision.layers.scene import Scene
from puzzlelens.vision.layers.signs import PICTURES, odds_among
from puzzlelens.vision.marks.inks import is_hatching

WHICH_PICTURES = Place("the pictures that are clues", is_parameter=True)
OTHER_KIND = 1.5  # The ratio of ink between two kinds of picture.
PRINT_IS_DARKER = 0.7  # Odds.


def drawn_in(scene: Scene, known: tuple[Sign, ...]) -> set[Cell]:
    """The cells with a player's scribble or picture. `known` are the signs that the genre prints."""
    if not (scene.context.may_be_played and isinstance(scene.answer, Objects)):
        return set()
    observed = scene.observed
    hatched = {glyph.cell for glyph in observed.glyphs if glyph.presence > 0.5 and is_hatching(glyph)}
    scribbled = {
        cell for cell in hatched if observed.board.shape(cell)["waves"] < 0.5 and observed.darkness[cell] < 0.5
    }
    pictures = tuple(sign for sign in known if sign in PICTURES)
    pictured = [cell for cell in observed.cells if pictures and odds_among(known, observed, cell, pictures) > 0.5]
    return scribbled | _second_kind([cell for cell in pictured if cell not in scribbled], scene)


def _second_kind(cells: list[Cell], scene: Scene) -> set[Cell]:
    """The pictures that are the player's, if by their ink they are of two kinds, like tents and trees.

    A puzzle prints only one kind.
    """
    cells = sorted(cells, key=scene.observed.ink_shares.__getitem__)
    steps = np.diff(np.log([scene.observed.ink_shares[cell] for cell in cells]))
    if steps.max(initial=0) < np.log(OTHER_KIND):
        return set()
    paler, darker = cells[: steps.argmax() + 1], cells[steps.argmax() + 1 :]
    return set(paler if scene.choices.decide(WHICH_PICTURES, PRINT_IS_DARKER, "the darker", "the paler") else darker)
