"""What a search may spend: seconds, which only the user sets, and work, which a busy machine does not change."""

import math
import time
from dataclasses import dataclass


class OutOfTime(Exception):
    """A search ended before it had its answer."""


class TooLarge(OutOfTime):
    """The model outgrew what could be solved by any deadline."""


class OutOfWork(OutOfTime):
    """The work ran out. That happens at the same point on every run."""


@dataclass
class Budget:
    deadline: float = math.inf
    """When the time is up, on the clock of `time.monotonic`."""
    work: float = math.inf
    """What is left, in units of CP-SAT's deterministic time. One unit takes a few seconds."""
    whole: "Budget | None" = None
    """The budget that this is a share of. Work spent here is taken from that too."""
    spent: float = 0

    @classmethod
    def of(cls, seconds: float, work: float = math.inf) -> "Budget":
        return cls(time.monotonic() + seconds, work)

    @property
    def seconds(self) -> float:
        return self.deadline - time.monotonic()

    def share(self, work: float) -> "Budget":
        return Budget(self.deadline, min(work, self.work), self)

    def spend(self, work: float) -> None:
        self.work, self.spent = self.work - work, self.spent + work
        if self.whole:
            self.whole.spend(work)

    def check(self) -> None:
        if self.work <= 0:
            raise OutOfWork
        if self.seconds <= 0:
            raise OutOfTime
