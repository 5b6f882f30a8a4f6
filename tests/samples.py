"""The sample set, and ways to run the command line on it."""

import atexit
import json
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

import pypdf

SAMPLE = Path(__file__).parents[1] / "fixtures" / "sample"
BOOKLET, PHOTO = SAMPLE / "booklet.pdf", SAMPLE / "photo.jpg"
LABELS = [json.loads(line) for line in (SAMPLE / "labels.jsonl").read_text("utf-8").splitlines()]
COMMAND = [sys.executable, "-m", "puzzlelens"]

CAVE = {
    "genre": "cave",
    "rows": 7,
    "cols": 7,
    "cells": [
        ". . . 7 . . .",
        "2 7 . 7 7 . .",
        ". . . . 9 . .",
        ". . . . . . 3",
        "8 . . . . . .",
        ". 6 . . 9 5 .",
        ". 6 . . . . .",
    ],
    "answer_rows": [3, 6],
}
CAVE_CODE = "XOOOOXX, XOXOOOO"
AMBIGUOUS = {"genre": "sudoku", "rows": 4, "cols": 4, "cells": ["1 2 3 4", "3 4 1 2", ". . . .", ". . . ."]}
IMPOSSIBLE = {"genre": "slitherlink", "rows": 2, "cols": 2, "cells": ["3 0", ". ."]}


def label(genre, file="booklet.pdf"):
    return next(label for label in LABELS if (label["genre"], label["file"]) == (genre, file))


def labels_on(page, file="booklet.pdf"):
    return [label for label in LABELS if (label["page"], label["file"]) == (page, file)]


def write_puzzles(path, *puzzles):
    path.write_text("".join(json.dumps(puzzle) + "\n" for puzzle in puzzles), "utf-8")
    return path


def puzzlelens(*arguments, cwd="."):
    """Runs the command in a process of its own that has its imports done. Elsewhere than on Linux, forks are unsafe."""
    if sys.platform != "linux":
        return fresh_puzzlelens(*arguments, cwd=cwd)
    arguments, forker = [*map(str, arguments)], _forker()
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        print(json.dumps([arguments, Path(cwd).resolve(), *outputs], default=str), file=forker.stdin, flush=True)
        code = int(forker.stdout.readline())
        return subprocess.CompletedProcess(arguments, code, *(path.read_text() for path in outputs))


def fresh_puzzlelens(*arguments, cwd="."):
    """Runs the command from its very start, as a user does."""
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=300, cwd=cwd)


@cache
def _forker():
    script = Path(__file__).with_name("warm_command.py")
    forker = subprocess.Popen([sys.executable, "-P", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    atexit.register(forker.communicate)
    return forker


def write_page(path, page, booklet=BOOKLET):
    """One page of a booklet, as a PDF."""
    writer = pypdf.PdfWriter()
    writer.add_page(pypdf.PdfReader(booklet).pages[page - 1])
    writer.write(path)
    return path


def eventually(condition, tries=1200):
    for _ in range(tries):
        if condition():
            return True
        time.sleep(0.05)
    return False


def is_running(pid):
    """A zombie has ended, though nobody has collected it yet."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")
