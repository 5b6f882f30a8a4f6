"""Starts a worker in a process group of its own, so that ending it ends its Tesseract too."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import IO, NamedTuple

from puzzlelens.workers.main import serve

ONE_THREAD = dict.fromkeys(
    (
        "MKL_NUM_THREADS",
        "OMP_NUM_THREADS",
        "OMP_THREAD_LIMIT",
        "OPENBLAS_NUM_THREADS",
        "OPENCV_FOR_THREADS_NUM",
        "VECLIB_MAXIMUM_THREADS",
    ),
    "1",
)


class Process(NamedTuple):
    pid: int
    requests: IO[bytes]
    """The worker's stdin. The worker exits when this closes."""
    replies: IO[bytes]
    wait: Callable[[], object]


def spawn(scratch: Path, preload: Sequence[str], verbose: bool) -> Process:
    """Starts a worker in a fresh interpreter. Unlike multiprocessing, it does not import the user's script."""
    import_path = os.pathsep.join(entry for entry in sys.path if isinstance(entry, str))  # Imports skip the others too.
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", "puzzlelens.workers.main", *preload],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=None if verbose else subprocess.DEVNULL,
        start_new_session=True,
        env=os.environ | ONE_THREAD | {"PYTHONPATH": import_path, "TMPDIR": str(scratch)},
    )
    assert process.stdin and process.stdout
    return Process(process.pid, process.stdin, process.stdout, process.wait)


def can_fork() -> bool:
    """Whether forking is safe: only on Linux with one thread, and never with macOS's system libraries."""
    tasks = Path("/proc/self/task")
    return sys.platform == "linux" and tasks.is_dir() and len(list(tasks.iterdir())) == 1


def fork(scratch: Path, preload: Sequence[str], verbose: bool, siblings: Iterable[Process]) -> Process:
    """Starts a worker as a copy of this process, with all that it has imported."""
    if sys.platform != "linux":
        raise OSError("only Linux forks workers")
    (stdin, requests), (replies, stdout) = os.pipe(), os.pipe()
    if pid := os.fork():
        os.close(stdin)
        os.close(stdout)
        return Process(pid, os.fdopen(requests, "wb"), os.fdopen(replies, "rb"), lambda: os.waitpid(pid, 0))
    try:
        os.setsid()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        os.dup2(stdin, 0)
        os.dup2(stdout, 1)
        for end in {stdin, stdout, requests, replies} - {0, 1}:
            os.close(end)
        for sibling in siblings:
            sibling.requests.close()
            sibling.replies.close()
        os.environ["TMPDIR"] = tempfile.tempdir = str(scratch)
        serve(preload, verbose)
    finally:
        os._exit(0)
