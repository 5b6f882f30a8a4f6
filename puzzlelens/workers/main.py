"""What a worker process runs: take a call, acknowledge it, and send back its value or its error."""

import contextlib
import gc
import importlib
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Sequence
from queue import SimpleQueue

from puzzlelens.errors import PuzzlelensError
from puzzlelens.solve.puzzles.genre_files import using
from puzzlelens.workers.errors import unforeseen_errors
from puzzlelens.workers.messages import TAKEN, listen, send


def serve(preload: Sequence[str], verbose: bool) -> None:
    """Calls come on stdin, and replies go to stdout. Stdin closes when the parent ends, however that happens."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Whatever a library or Tesseract prints must not pass for a reply, and the image libraries grumble on stderr.
    nowhere = os.open(os.devnull, os.O_RDWR)
    for source, target in ((nowhere, 0), (2 if verbose else nowhere, 1), (2 if verbose else nowhere, 2)):
        os.dup2(source, target)
    waiting = SimpleQueue[bytes]()
    listen(requests, waiting.put, lambda: end_with_children(os.getpid()))
    # pytesseract imports pandas if it can, which takes 0.3 s. No job needs it.
    sys.modules.setdefault("pandas", None)  # type: ignore[arg-type]
    for module in preload:
        with contextlib.suppress(Exception):  # The job that needs the module will report it.
            importlib.import_module(module)
    gc.freeze()  # The collector need not walk the modules again, nor copy a fork's pages to do so.
    with contextlib.suppress(OSError):
        while True:
            request = waiting.get()
            send(replies, TAKEN)
            send(replies, _reply_to(request))


def end_with_children(pid: int) -> None:
    """Kills a worker and its children: its process group, or on Windows its process tree."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):  # macOS raises the second for a zombie.
            os.killpg(pid, signal.SIGKILL)


def _reply_to(request: bytes) -> bytes:
    try:
        with unforeseen_errors(show=True):
            genre_files, call = pickle.loads(request)
            with using(genre_files):
                return pickle.dumps((call(), None), pickle.HIGHEST_PROTOCOL)
    except PuzzlelensError as error:
        return pickle.dumps((None, error))


if __name__ == "__main__":
    serve(sys.argv[1:], verbose=True)  # The parent has chosen where stderr goes.
