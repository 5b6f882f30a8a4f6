"""A pool of worker processes, in which a crash or a hang costs one job.

The usual pools either always fork, which is unsafe once OpenCV or a server has threads, or import the user's script
again. Nor do they end a worker's Tesseract with it. This one moves only when `advance` is called.
"""

import contextlib
import gc
import importlib
import os
import pickle
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Generic, Self, TypeVar, cast

from puzzlelens.errors import PuzzlelensError
from puzzlelens.solve.puzzles.genre_files import GenreFiles, in_use
from puzzlelens.workers import launch
from puzzlelens.workers.errors import WorkerError, WorkerTimeoutError
from puzzlelens.workers.main import end_with_children
from puzzlelens.workers.messages import TAKEN, listen, send

T = TypeVar("T")

MOST_WORKERS_BY_DEFAULT = 8
TICK_SECONDS = 0.25


@dataclass(eq=False)
class Job(Generic[T]):
    call: Callable[[], T] | None
    seconds: float
    solves: bool
    genre_files: GenreFiles = field(default_factory=in_use)
    """The user's genre files of the run that submits it."""
    starts: int = 0
    done: bool = False
    value: T | None = None
    error: PuzzlelensError | None = None

    def result(self) -> T:
        if self.error is not None:
            raise self.error
        return cast(T, self.value)

    def finish(self, value: T | None, error: PuzzlelensError | None) -> None:
        # Drops the call, which may hold a page's pixels.
        self.call, self.done, self.value, self.error = None, True, value, error


@dataclass(eq=False)
class _Worker:
    process: launch.Process
    job: Job[Any] | None = None
    has_taken_job: bool = False
    deadline: float = 0.0

    def start(self, job: Job[Any]) -> None:
        self.job, self.has_taken_job = job, False
        job.starts += 1
        with contextlib.suppress(OSError):  # A dead worker shows itself when it is read.
            send(self.process.requests, pickle.dumps((job.genre_files, job.call), pickle.HIGHEST_PROTOCOL))
        self.deadline = time.monotonic() + job.seconds

    def kill(self) -> None:
        end_with_children(self.process.pid)
        with contextlib.suppress(OSError):  # It may hold the rest of a call that could not be sent.
            self.process.requests.close()


class Pool:
    """Runs picklable calls, on as few workers as the load needs.

    `check` is called several times a second during any wait, and may raise to give up.
    """

    def __init__(self, size: int | None = None, *, verbose: bool = False, check: Callable[[], None] | None = None):
        self._check = check
        self.size = size or min(_core_count(), MOST_WORKERS_BY_DEFAULT)
        self._verbose = verbose
        self._folder = tempfile.TemporaryDirectory(prefix="puzzlelens-", ignore_cleanup_errors=True)
        self.scratch = Path(self._folder.name)
        self._workers: list[_Worker] = []
        self._waiting: list[Job[Any]] = []
        self._replies = SimpleQueue[tuple[_Worker, bytes | None]]()
        """Each worker's replies. None means that the worker died."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        workers, self._workers = self._workers, []
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.process.wait()
        self._folder.cleanup()

    def warm(self, modules: Sequence[str]) -> None:
        """Starts one more worker, if there is room, and has it import these while the others work."""
        if len(self._workers) < self.size:
            self._employ(launch.spawn(self.scratch, modules, self._verbose))

    def fork(self, shared: Sequence[str], late: Sequence[str]) -> None:
        """Where it is safe, imports `shared` once and forks all the workers. All but the first then import `late`.

        Only for a process that set ONE_THREAD before its imports, as the command line does.
        """
        if not launch.can_fork():
            return
        for module in shared:
            importlib.import_module(module)
        gc.freeze()
        forks: list[launch.Process] = []
        while len(forks) < self.size and launch.can_fork():
            forks.append(launch.fork(self.scratch, late if forks else (), self._verbose, forks))
        for process in forks:  # Only after the last fork, as each listener is a thread.
            self._employ(process)

    def _employ(self, process: launch.Process) -> None:
        self._workers.append(worker := _Worker(process))
        listen(process.replies, lambda x: self._replies.put((worker, x)), lambda: self._replies.put((worker, None)))

    def submit(self, call: Callable[[], T], seconds: float, *, solves: bool = False) -> Job[T]:
        """Queues a call. Jobs that solve go first, as they finish pages, and to the newest idle worker, which has
        loaded the solver."""
        job = Job(call, seconds, solves)
        self._waiting.append(job)
        self._waiting.sort(key=lambda waiting: not waiting.solves)
        self._dispatch()
        return job

    def call(self, call: Callable[[], T], seconds: float) -> T:
        job = self.submit(call, seconds)
        while not job.done:
            self.advance()
        return job.result()

    def advance(self) -> None:
        """Waits a moment for running jobs to end, one way or another."""
        if self._check:
            self._check()
        self._dispatch()
        if not any(worker.job for worker in self._workers):
            return
        with contextlib.suppress(Empty):
            self._collect(*self._replies.get(timeout=TICK_SECONDS))
            while True:
                self._collect(*self._replies.get_nowait())
        for worker in list(self._workers):
            if worker.job and time.monotonic() >= worker.deadline:
                self._drop(worker, WorkerTimeoutError(f"the work was stopped after {worker.job.seconds:.0f} s"))

    def _dispatch(self) -> None:
        while self._waiting:
            if all(worker.job for worker in self._workers):
                self.warm(())
            idle = [worker for worker in self._workers if not worker.job]
            if not idle:
                return
            job = self._waiting.pop(0)
            idle[-1 if job.solves else 0].start(job)

    def _collect(self, worker: _Worker, reply: bytes | None) -> None:
        if worker not in self._workers:
            return
        if reply is None:
            self._bury(worker)
        elif reply == TAKEN:
            worker.has_taken_job = True
        elif worker.job:
            worker.job.finish(*pickle.loads(reply))
            worker.job = None

    def _bury(self, worker: _Worker) -> None:
        """Handles a worker's death. A job that it had not yet taken is queued again, unless that keeps happening."""
        if worker.job and (worker.has_taken_job or worker.job.starts > self.size):
            self._drop(worker, WorkerError("the worker process crashed"))
        else:
            self._waiting[:0] = filter(None, [worker.job])
            self._remove(worker)

    def _drop(self, worker: _Worker, error: WorkerError) -> None:
        self._remove(worker)
        assert worker.job
        worker.job.finish(None, error)

    def _remove(self, worker: _Worker) -> None:
        self._workers.remove(worker)
        worker.kill()
        worker.process.wait()


def _core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
