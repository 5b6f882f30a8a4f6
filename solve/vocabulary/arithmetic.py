"""The sum, difference, product or quotient of the numbers in a cage."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.vocabulary.latin import Choice, places


def one_bag_of(model: Model, cells: Sequence[Choice], bags: Iterable[tuple[int, ...]]) -> None:
    """The cells hold the numbers of one of the bags (multisets), in any order."""
    holding = defaultdict(list)
    for bag, chosen in model.choice(bags).items():
        for digit, times in Counter(bag).items():
            holding[digit].append(chosen)
            if times == 1:
                model.require(~chosen, *places(cells, digit))
            else:
                model.count(places(cells, digit), times, when=chosen)
    for cell in cells:
        for digit, lit in cell.items():
            model.require(~lit, *holding[digit])


def ways(model: Model, cells: Sequence[Choice], operator: str, result: int | None) -> Iterator[Lit]:
    """A literal for each way in which the operation can give the result on two cells or more. None is any result."""
    digits = sorted({digit for cell in cells for digit in cell})
    terms = [(lit, digit) for cell in cells for digit, lit in cell.items()]
    if operator in "+x":
        yield (way := model.flag())
        if result is not None and operator == "+":
            model.total(terms, result, when=way)
        elif result is not None:
            _product(model, cells, result, way)
        return
    for largest in digits:
        # With the largest number among them, the others come to largest - result, or to largest / result.
        if operator == "-":
            yield (way := _holds(model, cells, largest))
            model.total(terms, 0 if result is None else 2 * largest - result, 2 * largest - (result or 0), when=way)
        else:
            for quotient in range(1, largest + 1):
                if largest % quotient == 0 and result in (None, quotient):
                    yield (way := _holds(model, cells, largest))
                    _product(model, cells, largest * largest // quotient, way)


def _holds(model: Model, cells: Sequence[Choice], digit: int) -> Lit:
    way = model.flag()
    model.require(~way, *places(cells, digit))
    return way


def _product(model: Model, cells: Sequence[Choice], product: int, when: Lit) -> None:
    """If `when` is true, the cells multiply to `product`.

    It is stated as sums of prime exponents, so can't overflow.
    """
    zeros = places(cells, 0)
    if product == 0:
        model.require(~when, *zeros)
        return
    model.count(zeros, 0, when=when)
    factors = {digit: _factors(digit) for digit in {digit for cell in cells for digit in cell}}
    for prime in sorted({prime for found in factors.values() for prime in found}):
        power = 0
        while product % prime == 0:
            product, power = product // prime, power + 1
        model.total(((lit, factors[digit][prime]) for cell in cells for digit, lit in cell.items()), power, when=when)
    if product != 1:
        model.require(~when)


def _factors(number: int) -> Counter[int]:
    found: Counter[int] = Counter()
    for divisor in range(2, number + 1):
        while number % divisor == 0:
            found[divisor] += 1
            number //= divisor
    return found
