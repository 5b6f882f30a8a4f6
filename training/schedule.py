"""The learning rate at each step: a short warm-up, a constant stretch of any length, and a cooling to nothing."""

from typing import NamedTuple

WARMING_STEPS = 200


class Schedule(NamedTuple):
    rate: float
    constant_steps: int
    """The rate of these steps does not depend on how many there are, so a run can always be made longer."""
    cooling_steps: int = 0

    @property
    def steps(self) -> int:
        return self.constant_steps + self.cooling_steps

    def rate_at(self, step: int) -> float:
        """Steps count from 1."""
        cooled = max(0, step - self.constant_steps) / (self.cooling_steps + 1)
        return self.rate * min(1, step / WARMING_STEPS) * (1 - cooled)
