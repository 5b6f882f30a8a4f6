from collections import Counter
from collections.abc import Iterator, Mapping
from math import gcd
from string import ascii_uppercase, digits

from puzzlelens.solve.engine.model import Model
from puzzlelens.solve.grid.geometry import Cell, Region
from puzzlelens.solve.layers import BLOCKED, Division, InCells, Letters, Text, layer
from puzzlelens.solve.puzzles.puzzle import GridPuzzle
from puzzlelens.solve.rules.divisions import DivisionRules, Pieces
from puzzlelens.solve.rules.rule import Allowed, Goal, Setting
from puzzlelens.solve.vocabulary.links import Joins
from puzzlelens.solve.vocabulary.territory import Membership, distances, each_connected, shared_out


class DivideIntoWords(Goal[Joins, Pieces]):
    """Divide the grid into regions of connected cells that each hold just the given letters, as often as given."""

    letters: Mapping[Cell, str]
    word: str
    holes: Region

    def make(self, model: Model, board: Setting, allowed: Allowed) -> Joins:
        wanted, room = Counter(self.word), [cell for cell in board.board() if cell not in self.holes]
        if not wanted or Counter(self.letters.values()) != Counter(self.word * (len(self.letters) // len(self.word))):
            model.require()  # Search would take for ever to learn this.
            return {}
        # A region grows from the first of its cells that have the rarest letter.
        rarest, times = wanted.most_common()[-1]
        roots = sorted(cell for cell, letter in self.letters.items() if letter == rarest)
        largest = len(self.word) + len(room) - len(self.letters)
        territories = {}
        for index, root in enumerate(roots):
            free = set(room).difference(roots[:index] if times > 1 else roots)
            territories[root] = territory = model.flags(distances([root], free.__contains__, largest - 1))
            self._spell(model, territory, root)
        links = shared_out(model, board, room, territories.values())
        each_connected(model, room, links, territories, dict.fromkeys(roots, largest))
        return links

    def _spell(self, model: Model, territory: Membership, root: Cell) -> None:
        """It holds the word if it holds its root, and else nothing."""
        model.require_all((~lit for lit in territory.values()), when=~territory[root])
        for letter, times in Counter(self.word).items():
            held = (lit for cell, lit in territory.items() if self.letters.get(cell) == letter)
            model.count(held, times, when=territory[root])

    def faults(self, board: Setting, regions: Pieces) -> Iterator[str]:
        for held in (sorted(self.letters[cell] for cell in region if cell in self.letters) for region in regions):
            if not held or held != sorted(self.word):
                yield "a region has the wrong letters"


class ABCDivision(GridPuzzle):
    """Divide the grid along its lines into regions of connected cells. Each region holds exactly the letters of the
    given word or set, in any order, and each letter as often as it is given there."""

    genre = "abc-division"
    names = ("ABC Division", "ABCD Division", "ABCDE Division", "Area Division", "Letter Division", "ABCDE Partitioner")
    needs_heading = True
    answer = Division()

    letters: Mapping[Cell, str] = layer(InCells(Text(ascii_uppercase + digits, any_script=True), is_dense=True))
    holes: frozenset[Cell] = layer(BLOCKED)
    stated_word: str = layer(Letters("word", is_word=True))

    @property
    def word(self) -> str:
        """If it is not stated, the shortest of which the grid has several copies, or else each letter once.

        So one misread letter leaves no solution, rather than one region that is the whole grid.
        """
        counts = Counter(self.letters.values())
        copies = gcd(*counts.values())
        return self.stated_word or "".join(x * (n // copies if copies > 1 else 1) for x, n in sorted(counts.items()))

    def rules(self) -> DivisionRules:
        return (DivideIntoWords(self.letters, self.word, self.holes),)
