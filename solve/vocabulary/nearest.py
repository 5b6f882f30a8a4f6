"""The directions in which something is nearest to a cell. A ray says, for each distance, whether it is there."""

from collections.abc import Mapping, Sequence, Set

from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.grid.geometry import Direction


def nearest_just_in(model: Model, rays: Mapping[Direction, Sequence[Lit]], ways: Set[Direction]) -> None:
    """The nearest thing is equally far in all of `ways`, and further off or absent in the other directions."""
    for far, lit in model.choice(range(min((len(rays[way]) for way in ways), default=0))).items():
        clear = [~other for way, ray in rays.items() for other in ray[: far + (way not in ways)]]
        model.require_all([*clear, *(ray[far] for way, ray in rays.items() if way in ways)], when=lit)


def ways_to_nearest(rays: Mapping[Direction, Sequence[bool]]) -> set[Direction]:
    """For checkers: the directions in which the nearest thing lies."""
    distances = {way: ray.index(True) for way, ray in rays.items() if any(ray)}
    return {way for way, far in distances.items() if far == min(distances.values())}
