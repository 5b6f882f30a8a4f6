"""The command line."""

import os
import signal
import sys

from puzzlelens.cli.commands import app
from puzzlelens.errors import PuzzlelensError


def main() -> None:
    """Turns every way of ending into an exit code and, at most, one line."""
    # As exceptions, these signals end the workers and remove half-written files, as Ctrl-C does.
    for signal_number in (signal.SIGTERM, signal.SIGHUP):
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
