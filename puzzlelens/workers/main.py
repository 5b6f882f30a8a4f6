"""What a worker process runs: take a call, say so, and send back its value or its error."""

import contextlib
import gc
import importlib
import os
import pickle
import signal
import sys
import threading
from collections.abc import Sequence
from multiprocessing.connection import Connection

from puzzlelens.errors import PuzzlelensError
from puzzlelens.solve.puzzles.genre_files import using
from puzzlelens.workers.errors import unforeseen_errors


def serve(connection: Connection, preload: Sequence[str]) -> None:
    threading.Thread(target=_die_with_parent, daemon=True).start()
    os.set_inheritable(connection.fileno(), False)
    # pytesseract imports pandas if it can, which takes 0.3 s. No job needs it.
    sys.modules.setdefault("pandas", None)  # type: ignore[arg-type]
    for module in preload:
        with contextlib.suppress(Exception):  # The job that needs the module will report it.
            importlib.import_module(module)
    gc.freeze()  # The collector need not walk the modules again, nor copy a fork's pages to do so.
    with contextlib.suppress(EOFError, OSError):
        while True:
            request = connection.recv_bytes()
            connection.send(None)  # From here on, a death may be this job's doing.
            connection.send_bytes(_reply_to(request))


def _die_with_parent() -> None:
    """Nothing is written to stdin; it closes when the parent ends, however that happens."""
    os.read(0, 1)
    os.killpg(os.getpid(), signal.SIGKILL)


def _reply_to(request: bytes) -> bytes:
    try:
        with unforeseen_errors(show=True):
            genre_files, call = pickle.loads(request)
            with using(genre_files):
                return pickle.dumps((call(), None), pickle.HIGHEST_PROTOCOL)
    except PuzzlelensError as error:
        return pickle.dumps((None, error))


if __name__ == "__main__":
    serve(Connection(int(sys.argv[1])), sys.argv[2:])
