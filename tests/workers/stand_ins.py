"""Jobs that go wrong. Workers import this module to run them."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from puzzlelens.errors import InputError
from puzzlelens.workers.jobs import survey


def crash(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def hang(*_):
    time.sleep(600)


def hang_in_a_child(pid_file):
    """As a worker does while its Tesseract hangs."""
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    draft = Path(f"{pid_file}.draft")
    draft.write_text(f"{os.getpid()} {child.pid}")
    draft.replace(pid_file)
    child.wait()


def refuse():
    raise InputError("not today")


def survey_but_crash_on(page, given, number, *more):
    return crash() if number == page else survey(given, number, *more)
