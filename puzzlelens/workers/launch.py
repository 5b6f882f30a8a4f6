"""Starts a worker in a process group of its own, so that ending it ends its Tesseract too."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import NamedTuple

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
    connection: Connection
    lifeline: int
    """The other end of its stdin. It ends itself when this closes."""
    wait: Callable[[], object]

    def let_go(self) -> None:
        self.connection.close()
        os.close(self.lifeline)


def spawn(scratch: Path, preload: Sequence[str], verbose: bool) -> Process:
    """A fresh interpreter, which unlike multiprocessing's does not import the user's script."""
    (ours, theirs), (stdin, lifeline) = Pipe(), os.pipe()
    # Stdout is for results alone, and the image libraries grumble on stderr.
    output = 2 if verbose else subprocess.DEVNULL
    import_path = os.pathsep.join(entry for entry in sys.path if isinstance(entry, str))  # Imports skip the others too.
    with theirs, os.fdopen(stdin):
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "puzzlelens.workers.main", str(theirs.fileno()), *preload],
            stdin=stdin,
            stdout=output,
            stderr=output,
            pass_fds=[theirs.fileno()],
            start_new_session=True,
            env=os.environ | ONE_THREAD | {"PYTHONPATH": import_path, "TMPDIR": str(scratch)},
        )
    return Process(process.pid, ours, lifeline, process.wait)


def can_fork() -> bool:
    """A fork is safe only while there is one thread, and never with macOS's system libraries."""
    tasks = Path("/proc/self/task")
    return sys.platform == "linux" and tasks.is_dir() and len(list(tasks.iterdir())) == 1


def fork(scratch: Path, preload: Sequence[str], verbose: bool, siblings: Iterable[Process]) -> Process:
    """A copy of this process, with all that it has imported."""
    (ours, theirs), (stdin, lifeline) = Pipe(), os.pipe()
    if pid := os.fork():
        theirs.close()
        os.close(stdin)
        return Process(pid, ours, lifeline, lambda: os.waitpid(pid, 0))
    try:
        os.setsid()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        ours.close()
        os.close(lifeline)
        for sibling in siblings:
            sibling.let_go()
        output = 2 if verbose else os.open(os.devnull, os.O_WRONLY)
        for source, target in ((stdin, 0), (output, 1), (output, 2)):
            os.dup2(source, target)
        os.environ["TMPDIR"] = tempfile.tempdir = str(scratch)
        serve(theirs, preload)
    finally:
        os._exit(0)
