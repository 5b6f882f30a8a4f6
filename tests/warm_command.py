"""Runs each line of stdin as a `puzzlelens` command, in a fork of this process, and prints its exit code.

Imports take most of a short command's time, and here they are paid once. A line is JSON: the arguments, the working
folder, and the files for stdout and stderr.
"""

import gc
import importlib
import json
import os
import signal
import sys

from puzzlelens import cli
from puzzlelens.cli import request
from puzzlelens.workers.jobs import READING_MODULES, SOLVING_MODULES
from puzzlelens.workers.launch import ONE_THREAD

SECONDS_A_COMMAND = 300


def become_command(arguments, folder, stdout, stderr):
    os.chdir(folder)
    for number, path in enumerate((os.devnull, stdout, stderr)):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), number)
    signal.alarm(SECONDS_A_COMMAND)
    sys.argv[1:] = arguments
    cli.main()
    sys.exit()


def serve():
    os.environ.update(ONE_THREAD)
    for module in (*READING_MODULES, *SOLVING_MODULES, "puzzlelens.export"):
        importlib.import_module(module)
    # A run with no pages starts fresh workers, which would import the solver again.
    started_pool = request.started_pool
    request.started_pool = lambda *arguments, reads_pages: started_pool(*arguments, reads_pages=True)
    gc.freeze()
    for line in sys.stdin:
        if not (child := os.fork()):
            become_command(*json.loads(line))
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


if __name__ == "__main__":
    serve()
