"""Reads a mobile, and the weights to hang on it."""

from collections.abc import Mapping

from puzzlelens.solve.grid.geometry import Cell
from puzzlelens.solve.layers.mobile import Arm, Rod
from puzzlelens.vision.freeform.mobile import Mobile
from puzzlelens.vision.freeform.numbers import PrintedNumber
from puzzlelens.vision.layers.choices import Choices, Place, UnreadableError
from puzzlelens.vision.layers.scene import PageContext


def read(figure: Mobile, context: PageContext, choices: Choices) -> dict[str, object]:
    if figure.fault:
        raise UnreadableError(figure.fault)
    if any(point.is_pencilled for point in figure.points):
        choices.notes.append("pencil marks were ignored")
    attached = {
        point.path: _pick(point.number, Place(f"point {index + 1} from the left", Cell(0, index)), choices)
        for index, point in enumerate(figure.points)
        if point.number
    }
    weights = _weights(figure, list(attached.values()), context, choices)
    return {"weights": tuple(sorted(weights)), "mobile": _with_weights(figure.rod, (), attached)}


def _pick(number: PrintedNumber, place: Place, choices: Choices) -> int:
    if not number.odds:
        raise UnreadableError(f"{place.name} holds a mark that does not read as a weight")
    return int(choices.pick(place, number.odds))


def _with_weights(rod: Rod, path: tuple[int, ...], attached: Mapping[tuple[int, ...], int]) -> Rod:
    return tuple(
        Arm(
            position, _with_weights(load, (*path, i), attached) if isinstance(load, tuple) else attached.get((*path, i))
        )
        for i, (position, load) in enumerate(rod)
    )


def _weights(figure: Mobile, attached: list[int], context: PageContext, choices: Choices) -> list[int]:
    """The weights still to hang, from the first source that has the right number.

    A source may list attached ones too.
    """
    count = len(figure.points)

    def to_hang(weights: list[int]) -> list[int] | None:
        if len(weights) == count and all(weights.count(each) >= attached.count(each) for each in attached):
            for each in attached:
                weights.remove(each)
        return weights if len(weights) == count - len(attached) else None

    for bank in figure.banks:
        if len(bank.numbers) in (count, count - len(attached)) or bank.is_range:
            places = (Place(f"number {index} of the weights") for index in range(1, len(bank.numbers) + 1))
            listed = [_pick(number, place, choices) for number, place in zip(bank.numbers, places, strict=True)]
            spanned = list(range(listed[0], listed[-1] + 1)) if bank.is_range else []
            if weights := to_hang(listed) or to_hang(spanned):
                return weights
    if weights := to_hang(list(beside := context.settled.get("weights", ()))):
        return weights
    free = count - len(attached)
    if beside or any(len(bank.numbers) > 1 for bank in figure.banks):
        raise UnreadableError(f"the mobile has {free} empty points, but the weights by it do not read as {free}")
    for stated in context.suggested.get("weights", ()):
        if weights := to_hang(list(stated)):
            return weights
    if figure.stands_alone and (weights := to_hang(list(range(1, count + 1)))):
        choices.notes.append(f"no weights are printed for this mobile, so 1 to {count} were used")
        return weights
    raise UnreadableError(f"no weights were found for the mobile's {free} empty points")


def printed_solution(figure: Mobile) -> dict[int, str] | None:
    if not figure.is_solved:
        return None
    readings = {index: point.number.odds for index, point in enumerate(figure.points) if point.number}
    return {
        index: text
        for index, odds in readings.items()
        for text, each in odds.items()
        if each > max(0.8, 0.9 * sum(odds.values()))
    }
