"""Times puzzlekit on a puzzle."""

import contextlib
import io
import time

from puzzlekit.solvers import get_solver_class

from bench.puzzlekit_forms import translated
from puzzlelens.solve.files.puzzle_file import puzzle_to_json
from puzzlelens.solve.puzzles.puzzle import Puzzle


def rival_seconds(puzzle: Puzzle, timeout: float) -> float | None:
    """CPU time for one solution. None if puzzlekit lacks the genre, refuses the puzzle, or finds it has none.

    A puzzle that reaches the timeout counts with the time spent, which favours puzzlekit.
    """
    if not (form := translated(puzzle_to_json(puzzle), set(puzzle.constraint_names))):
        return None
    name, arguments = form
    solver = get_solver_class(name)
    start = time.process_time()
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            result = solver(**arguments).solve({"time_limit_sec": timeout, "num_search_workers": 1})
    except ValueError:
        return None
    seconds = time.process_time() - start
    return seconds if result.solution_data["status"] in ("Optimal", "Feasible", "Timeout") else None
