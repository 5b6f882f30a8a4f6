"""How a pool and its workers talk: over plain pipes, which every system can give to a new process."""

import contextlib
import pickle
import threading
from collections.abc import Callable
from typing import IO

TAKEN = b""
"""A worker's first reply to each job. From then on, its death may be that job's doing."""


def send(pipe: IO[bytes], message: bytes) -> None:
    pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def listen(pipe: IO[bytes], on_message: Callable[[bytes], object], on_end: Callable[[], object]) -> None:
    """Reads a pipe's messages until its other end closes. It uses a thread, as Windows can't wait on several pipes."""

    def run() -> None:
        with contextlib.suppress(Exception), pipe:  # A dying process may leave half a message.
            while True:
                on_message(pickle.load(pipe))
        on_end()

    threading.Thread(target=run, daemon=True).start()
