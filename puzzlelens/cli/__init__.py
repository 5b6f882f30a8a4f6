"""The command line."""

import gc
import os
import signal
import sys

from puzzlelens.cli.commands import app
from puzzlelens.errors import PuzzlelensError

OBJECTS_A_COLLECTION = 50_000  # At the usual 700, looking for garbage takes a fifth of the time of imports.


def main() -> None:
    """Runs the command line. However it ends, the user gets an exit code and at most one line of error."""
    gc.set_threshold(OBJECTS_A_COLLECTION)
    # As exceptions, these signals end the workers and remove half-written files, as Ctrl-C does.
    for signal_number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):  # Windows has no SIGHUP.
        if signal.getsignal(signal_number) == signal.SIG_DFL:
            signal.signal(signal_number, lambda number, _: sys.exit(128 + number))
    try:
        app(prog_name="puzzlelens")
    except (PuzzlelensError, OSError) as error:
        from puzzlelens.cli.terminal import complain

        complain(str(error))
        # What a full disk refused is still buffered, and Python would complain of it again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(2)
