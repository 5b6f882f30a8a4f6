"""The link for a puzzle, or for the marks of a grid as they were seen."""

from puzzlelens.penpa.encode import encode
from puzzlelens.penpa.play import Play, play_of
from puzzlelens.penpa.sheet import Backdrop
from puzzlelens.penpa.write import sheet_of
from puzzlelens.solve.grid.geometry import Grid
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.transcription import Transcription
from puzzlelens.solve.puzzles.wording import parameter_sentences, rules_for


def puzzle_link(puzzle: Puzzle, solution: Grid | None, title: str | None = None, rules: str | None = None) -> str:
    """A link to play the puzzle, with a check if there is a solution. The parameters are added to the page's `rules`,
    as the page may state them only beside the grid."""
    sheet = sheet_of(puzzle.frame, puzzle.layers(), puzzle.looks)
    sheet.title = title or puzzle.names[0]
    sheet.rules = "\n".join((rules, *parameter_sentences(puzzle))) if rules else rules_for(puzzle)
    play = play_of(puzzle.answer, puzzle, solution, sheet)
    return encode(sheet, play, is_checked=bool(solution and play.checks))


def transcription_link(seen: Transcription, title: str, rules: str, backdrop: Backdrop | None = None) -> str:
    sheet = sheet_of(seen, seen.layers(), seen.looks)
    sheet.title, sheet.backdrop = title, backdrop
    sheet.rules = f"Go by the grey picture, as {seen.lacking}.\n{rules}" if backdrop else rules
    return encode(sheet, Play(), is_checked=False)
