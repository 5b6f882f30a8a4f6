"""Opens what needs no reading of pixels: a link, a puzzle typed as an argument, or a file of puzzles as text."""

from pathlib import Path

from puzzlelens.penpa.decode import is_penpa
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.text_forms import TextForm
from puzzlelens.solve.files.puzzle_file import TOO_LARGE, read_puzzle_file
from puzzlelens.solve.files.records import text_of
from puzzlelens.solve.files.sudoku_text import read_sudokus, sudoku_in
from puzzlelens.solve.puzzles.limits import MAX_FILE_BYTES
from puzzlelens.solve.puzzles.puzzle import Puzzle
from puzzlelens.solve.puzzles.validation import PuzzleError
from puzzlelens.solve.puzzlink import from_saved, from_url, is_puzzlink


def puzzle_in(argument: str, options: Options) -> Puzzle:
    """The puzzle in a URL or a line of digits. puzz.link is tried first, as its Hitori may have 81 digits too."""
    name = options.genre_as_typed or options.genre
    if is_puzzlink(argument):
        return from_url(argument)
    if sudoku := sudoku_in(argument, name):
        return sudoku
    if is_penpa(argument):
        from puzzlelens.penpa.read import from_link  # It loads the scorer of sentences.

        return from_link(argument, name, {"stars": options.stars})
    raise PuzzleError(
        "not a puzz.link URL, a Penpa+ link or a URL with a Sudoku's 81 cells; "
        "open a shortened link in a browser to get the full one"
    )


def entries_in(path: Path, form: TextForm, options: Options) -> list[Puzzle | PuzzleError]:
    """The puzzles of a text file, with an error in place of each faulty one. If that is all it has, it is raised."""
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError(TOO_LARGE)
    if form == "pzprv3":
        return [from_saved(text_of(data) + "\n")]
    name = options.genre_as_typed or options.genre
    entries = read_puzzle_file(data) if form == "json" else read_sudokus(text_of(data), name)
    if len(entries) == 1 and isinstance(entries[0], PuzzleError):
        raise entries[0]
    return entries
