from collections.abc import Iterator, Mapping

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers import Badge, Badged, InCells, Number, Numbers, Sign, Symbols, layer
from puzzlelens.solve.puzzles import limits
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.door import is_known
from puzzlelens.solve.rules.entries import DigitChoices, Digitised, EntryRules, GivenNumbers, Write
from puzzlelens.solve.rules.rule import Rule, Setting
from puzzlelens.solve.vocabulary.latin import differ, places_by_digit
from puzzlelens.solve.vocabulary.sight import stretches

DIGIT = Number(up_to_size=True)
BLACK = Badged(Symbols({"#": (Sign.BLACK_CELL, Sign.GREY_CELL)}), DIGIT)


class NoRepeatsWithClues(Rule[DigitChoices, Digitised]):
    """No number appears twice in a row or column, counting those in black cells."""

    on_black: Mapping[Cell, int]

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        black = {cell: board.door.choice(model, clue) for cell, clue in model.kept(self.on_black).items()}
        for choice in black.values():
            model.require(*(lit for number, lit in choice.items() if 1 <= number <= board.cols))
        every = {**numbers, **black}
        for line in board.lines():
            differ(model, [every[cell] for cell in line if cell in every])

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        free = {
            cell: set(range(1, board.cols + 1)).intersection(board.door.meanings(clue))
            - {number for other, number in numbers.items() if _in_line(cell, other)}
            for cell, clue in self.on_black.items()
        }
        lines = ([numbers[cell] for cell in line if cell in numbers] for line in board.lines())
        if any(len(set(line)) < len(line) for line in lines) or not _can_differ(free):
            yield "a row or column repeats a number"


def _in_line(one: Cell, other: Cell) -> bool:
    return one.row == other.row or one.col == other.col


def _can_differ(options: Mapping[Cell, set[int]]) -> bool:
    """Whether each cell can take one of its options, with none twice in a line. A modifier may leave it several."""
    tries = [options]
    while tries and (left := tries[-1]):
        tries.pop()
        _, cell = min((len(own), cell) for cell, own in left.items())
        for number in left[cell]:
            tries.append({at: own - {number} if _in_line(cell, at) else own for at, own in left.items() if at != cell})
    return bool(tries)


class Straights(Rule[DigitChoices, Digitised]):
    """Each unbroken run of white cells in a row or column holds consecutive numbers, in any order."""

    def constrain(self, model: Model, board: Setting, numbers: DigitChoices) -> None:
        for run in (run for run in stretches(board.lines(), numbers) if len(run) > 1):
            spans = model.choice(range(low, low + len(run)) for low in range(1, board.cols - len(run) + 2))
            held = places_by_digit(numbers[cell] for cell in run)
            for number in range(1, board.cols + 1):
                model.exactly_one([*held[number], *(lit for span, lit in spans.items() if number not in span)])

    def faults(self, board: Setting, numbers: Digitised) -> Iterator[str]:
        runs = (sorted(numbers[cell] for cell in run) for run in stretches(board.lines(), numbers))
        if any(run != list(range(run[0], run[0] + len(run))) for run in runs):
            yield "a run is not of consecutive numbers"


class Str8ts(GridPuzzle):
    """Place a number from 1 to the size of the grid in each white cell. No number appears twice in a row or column,
    counting those in black cells. Each unbroken run of white cells in a row or column, a compartment, holds a straight:
    consecutive numbers in any order."""

    genre = "str8ts"
    names = ("Str8ts", "Straights")
    is_square = True
    largest_side = limits.MAX_LATIN_SIDE
    answer = Numbers(words={".": "blocked"})

    givens: Mapping[Cell, int] = layer(InCells(DIGIT))
    black: Mapping[Cell, Badge[int]] = layer(InCells(BLACK))

    def rules(self) -> EntryRules[int]:
        return (
            Write("place a number in each white cell", range(1, self.cols + 1), but=self.black),
            GivenNumbers(self.givens),
            NoRepeatsWithClues({cell: clue for cell, (_, clue) in self.black.items() if is_known(clue)}),
            Straights(),
        )
