"""How a job can fail, other than by its input."""

import contextlib
import traceback
from collections.abc import Iterator
from pathlib import Path

from puzzlelens.errors import PuzzlelensError


class WorkerError(PuzzlelensError):
    """A job that crashed its worker, or raised what nobody foresaw."""


class WorkerTimeoutError(WorkerError):
    """A job that outran its time limit."""


@contextlib.contextmanager
def unforeseen_errors(*, show: bool) -> Iterator[None]:
    """Turns a bug's exception into a `WorkerError`, so it costs one page or puzzle. `show` prints its traceback."""
    try:
        yield
    except PuzzlelensError:
        raise
    except Exception as error:
        if show:
            traceback.print_exc()
        frame = traceback.extract_tb(error.__traceback__)[-1]
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        raise WorkerError(f"internal error ({cause}; {Path(frame.filename).name}:{frame.lineno})") from error
