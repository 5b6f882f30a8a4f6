"""Worker pools for requests: few at a time, each with a time limit, and none left when the server stops."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from puzzlelens.errors import PuzzlelensError
from puzzlelens.workers.pool import Pool

UPLOAD_SECONDS = 900.0
UPLOADS_AT_ONCE = 2
EDITS_AT_ONCE = 3
TURN_SECONDS = 0.25


class StoppedError(PuzzlelensError):
    """A request whose work was given up."""


class Pools:
    def __init__(self, upload_seconds: float = UPLOAD_SECONDS) -> None:
        self._upload_seconds = upload_seconds
        self._closing = threading.Event()
        self._upload_turns = threading.Semaphore(UPLOADS_AT_ONCE)
        self._edit_turns = threading.Semaphore(EDITS_AT_ONCE)
        self._lock = threading.RLock()  # A signal handler may close the pools while they are being closed.
        self._idle: list[Pool] = []

    def close(self) -> None:
        with self._lock:
            self._closing.set()
            while self._idle:
                self._idle.pop().close()

    @contextmanager
    def for_upload(self, abandoned: threading.Event | None = None) -> Iterator[Pool]:
        """A fresh pool. The upload goes in its scratch folder, and so is deleted with it."""
        deadline = time.monotonic() + self._upload_seconds

        def check() -> None:
            self._check_open()
            if abandoned and abandoned.is_set():
                raise StoppedError("the page stopped listening")
            if time.monotonic() > deadline:
                raise StoppedError(f"stopped after {self._upload_seconds:.0f} s; the command line has no such limit")

        while not self._upload_turns.acquire(timeout=TURN_SECONDS):
            check()
        try:
            with Pool(check=check) as pool:
                yield pool
        finally:
            self._upload_turns.release()

    @contextmanager
    def for_edit(self) -> Iterator[Pool]:
        """A worker that stays warm, so that a correction is answered at once."""
        with self._edit_turns:
            with self._lock:
                pool = self._idle.pop() if self._idle else Pool(1, check=self._check_open)
            try:
                yield pool
            finally:
                with self._lock:
                    if self._closing.is_set():
                        pool.close()
                    else:
                        self._idle.append(pool)

    def _check_open(self) -> None:
        if self._closing.is_set():
            raise StoppedError("the server is stopping")
