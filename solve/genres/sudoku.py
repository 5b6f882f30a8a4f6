from puzzlelens.solve.constraints import CONSTRAINTS
from puzzlelens.solve.constraints.houses import Irregular
from puzzlelens.solve.constraints.square import BoxedSquare
from puzzlelens.solve.puzzles.site import Site


class Sudoku(BoxedSquare):
    """Place a digit in each empty cell so that each row, column and outlined box holds every digit exactly once."""

    genre = "sudoku"
    names = ("Sudoku", "Irregular Sudoku", "Number Place", "Su Doku", "Hexadoku", "Wordoku", "Samurai")
    constraint_kinds = CONSTRAINTS
    puzzlink = (Site("sudoku", question_mark="."),)

    @property
    def constraint_names(self) -> tuple[str, ...]:
        is_jigsaw = self.is_irregular and all(len(region) == self.rows for region in self.regions)
        return (Irregular.name,) * is_jigsaw + super().constraint_names
