"""The rules that may be added to a Latin square. They combine freely."""

from puzzlelens.solve.constraints.apart import AntiKing, AntiKnight, NonConsecutive
from puzzlelens.solve.constraints.between import XV, Consecutive, GreaterThan, KropkiDots
from puzzlelens.solve.constraints.edge_numbers import EdgeDifferences, EdgeProducts, EdgeRatios, EdgeSums
from puzzlelens.solve.constraints.first_digits import FirstOddEven, NumberedRooms, OutsideParity, Rossini
from puzzlelens.solve.constraints.groups import Battenburg, Clone, Exclusion, Killer, Pencilmarks, Quadruple
from puzzlelens.solve.constraints.houses import AntiDiagonal, Deficit, Diagonal, ExtraRegions, Irregular, Surplus
from puzzlelens.solve.constraints.lines import (
    Arrow,
    BetweenLines,
    GermanWhispers,
    Palindrome,
    Renban,
    SequenceLines,
    Thermo,
)
from puzzlelens.solve.constraints.outside import Frame, LittleKiller, OutsideDigits, Sandwich, Skyscraper, XSums
from puzzlelens.solve.constraints.shaded import Fortress, OddEven
from puzzlelens.solve.puzzles.puzzle import Constraint

# Kropki reads a file's dots before Consecutive can, and hands them on if none is black.
CONSTRAINTS: tuple[type[Constraint], ...] = (
    Irregular, Diagonal, ExtraRegions, AntiKnight, AntiKing, NonConsecutive, Killer, OddEven, Fortress, GreaterThan,
    KropkiDots, Consecutive, XV, Thermo, Arrow, Palindrome, Renban, Clone, Quadruple, Skyscraper, LittleKiller,
    OutsideDigits, XSums, Frame, Sandwich, AntiDiagonal, Deficit, Surplus, BetweenLines, GermanWhispers, SequenceLines,
    EdgeSums, EdgeDifferences, EdgeProducts, EdgeRatios, Battenburg, Exclusion, Pencilmarks, FirstOddEven,
    OutsideParity, NumberedRooms, Rossini,
)  # fmt: skip
