"""What a worker process runs: take a call, send back its value or its error."""

import contextlib
import importlib
import os
import pickle
import signal
import sys
import threading
from multiprocessing.connection import Connection

from puzzlelens.errors import PuzzlelensError
from puzzlelens.pipeline.workers import unforeseen_errors


def _die_with_parent() -> None:
    """Nothing is written to stdin; it closes when the parent ends, however that happens."""
    os.read(0, 1)
    os.killpg(0, signal.SIGKILL)


def _reply_to(request: bytes) -> bytes:
    try:
        with unforeseen_errors(show=True):
            return pickle.dumps((pickle.loads(request)(), None), pickle.HIGHEST_PROTOCOL)
    except PuzzlelensError as error:
        return pickle.dumps((None, error))


def main() -> None:
    threading.Thread(target=_die_with_parent, daemon=True).start()
    connection = Connection(int(sys.argv[1]))
    os.set_inheritable(connection.fileno(), False)
    for module in sys.argv[2:]:
        with contextlib.suppress(Exception):  # The job that needs the module will report it.
            importlib.import_module(module)
    with contextlib.suppress(EOFError, OSError):
        while True:
            connection.send_bytes(_reply_to(connection.recv_bytes()))


if __name__ == "__main__":
    main()
