"""Scrabble, and Scrabble (Akari): given letters, barred cells and a word list."""

from functools import partial

from puzzlelens.solve.genres.scrabble import Scrabble, ScrabbleAkari
from puzzlelens.vision.choices import Choices, Place, UnreadableError
from puzzlelens.vision.marks.figure import GridFigure
from puzzlelens.vision.nets import LETTERS
from puzzlelens.vision.readers import clues
from puzzlelens.vision.readers.reader import Printed, Reader, Setting


def read(kind: type[Scrabble], figure: GridFigure, setting: Setting, choices: Choices) -> Scrabble:
    if not setting.words:
        raise UnreadableError("no whole word list could be read by the grid")
    letters = clues.read_text(figure.glyphs, choices, LETTERS, ".")
    barred = clues.read_shading(figure.blackness, choices) - set(letters)
    words = tuple(choices.pick(Place(f"word {number}"), odds) for number, odds in enumerate(setting.words, 1))
    return kind(
        rows=figure.rows,
        cols=figure.cols,
        letters=letters,
        words=words,
        barred=barred,
        all_given=setting.all_given,
    )


def printed_solution(figure: GridFigure) -> Printed | None:
    """Givens are scattered, or spell one word; a solution's letters hang together both ways."""
    letters = clues.sure_text(figure, LETTERS)
    links = [edge for edge in figure.edges() if edge[0] in letters and edge[1] in letters]
    across = sum(first.row == second.row for first, second in links)
    return letters if min(across, len(links) - across) >= 2 and len(links) > 0.75 * len(letters) else None


SCRABBLE = Reader(partial(read, Scrabble), printed_solution, needs_words=True)
AKARI = Reader(partial(read, ScrabbleAkari), printed_solution, needs_words=True)
