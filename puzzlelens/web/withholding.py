"""What the server keeps back from a person who does not want to see the solution."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from puzzlelens.checking import for_player
from puzzlelens.results import Result

Audience = Literal["solver", "hidden", "player"]
"""A solver gets everything. The others get no solution: one has hidden it, and one wants their own work checked."""


def spoilers_in(result: Result, page: Sequence[Result], *, is_own_picture: bool, is_crop_wide: bool) -> list[str]:
    """Which of `crop` and `figure` may show a printed solution. `page` has the results of the same page.

    A figure that was not solved may itself be one, and an example's stands close by. A person who sends their own
    picture has seen all of it, so only what is known to be an example counts there.
    """
    if not result.placement:
        return []
    is_example = result.role == "example" or bool(result.checks)
    if result.status != "solved" and (is_example or not (is_own_picture or result.role == "competition")):
        return ["crop", "figure"]
    may_take_one_in = is_crop_wide or any(each.role == "example" or each.checks for each in page)
    return ["crop"] * (is_example or (may_take_one_in and not is_own_picture))


def withheld(result: Result, spoilers: Collection[str]) -> Result:
    """The result without its solution or spoilers. The player's work is dropped too, and sent as marks instead, since
    its tokens may be the solution's names for regions."""
    safe = replace(for_player(result), entered=None)
    if "figure" in spoilers:
        return replace(safe, puzzle=None, transcription=None, url=None, corrections=(), doubts=(), conflict=())
    checks = tuple(replace(check, printed=None) for check in result.checks)
    return replace(safe, answer_basis=result.answer_basis, checks=checks, penpa_url=_unchecked_link(result))


def _unchecked_link(result: Result) -> str | None:
    """The Penpa+ link without the solution, which the usual link holds for Penpa+ to check against."""
    from puzzlelens.penpa.links import puzzle_link
    from puzzlelens.solve.files.puzzle_file import parse_puzzle

    if not (result.penpa_url and result.puzzle):
        return result.penpa_url
    return puzzle_link(parse_puzzle(result.puzzle), None, result.title, result.rules)
