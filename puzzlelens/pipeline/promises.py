"""Notices a heading that promises more puzzles than its section gives."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzlelens.results import Result

if TYPE_CHECKING:
    from puzzlelens.ingest.text.blocks import Heading


class Promises:
    """Takes one file's sections in order. A section may come in parts, a page at a time."""

    def __init__(self) -> None:
        self._heading: Heading | None = None
        self._found: list[Result] = []

    def add(self, heading: "Heading | None", results: Sequence[Result]) -> list[Result]:
        """Returns the results, after an `unreadable` entry if the previous section has turned out short of puzzles."""
        lacking = self.close() if heading != self._heading else []
        self._heading = heading
        self._found += (result for result in results if result.role != "example")
        return [*lacking, *results]

    def close(self) -> list[Result]:
        """Ends the section. Returns an `unreadable` entry if it had fewer puzzles than its heading promises."""
        heading, found = self._heading, self._found
        self._heading, self._found = None, []
        # One grid under several scores may have partial credit, or be the example of an instruction booklet.
        is_sure = len(found) > 1 or any(result.role == "competition" for result in found)
        if not heading or not is_sure or all(result.status == "unsupported" for result in found):
            return []
        promised, last = max(len(heading.numbers), len(heading.points) * (len(found) > 1)), found[-1]
        message = f"the heading promises {promised} puzzles, and {len(found)} {'were' if found[1:] else 'was'} found"
        entry = Result(file=last.file, page=last.page, title=heading.title, status="unreadable", message=message)
        return [entry] * (promised > len(found))
