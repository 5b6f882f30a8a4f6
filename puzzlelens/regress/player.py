"""How well a player's work was read and checked, where the labels say what it is."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from puzzlelens.regress.labels import Label
from puzzlelens.results import Result


@dataclass
class WorkTally:
    entries: int = 0
    entries_read: int = 0
    entries_misread: int = 0
    """Cells that were given a token that the player did not write there."""
    mistakes: int = 0
    mistakes_found: int = 0
    grids: int = 0
    falsely_accused: list[str] = field(default_factory=list)

    def add(self, label: Label, result: Result | None) -> None:
        """Counts one label's work. A missed label has no result, and none of its entries counts as read."""
        if "entered" in label.fields:
            written, read = _entries(label.fields["entered"]), _entries(result.entered or () if result else ())
            self.entries += len(written)
            self.entries_read += len(written & read)
            self.entries_misread += len(read - written)
        if "mistakes" in label.fields:
            made, named = label.fields["mistakes"], set(result.mistakes if result else ())
            self.grids += 1
            self.mistakes += len(made)
            self.mistakes_found += len(made & named)
            if innocent := sorted(named - made):
                self.falsely_accused.append(f"{label.key}: {', '.join(f'r{row}c{col}' for row, col in innocent)}")


def _entries(grid: Iterable[str]) -> set[tuple[int, int, str]]:
    return {(r, c, token) for r, row in enumerate(grid) for c, token in enumerate(row.split()) if token != "."}
