"""Runs CP-SAT on a model. The only module that touches OR-Tools."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

# Not `cp_model`, which adds an expression layer that we don't use, and imports pandas for it.
from ortools.sat.python import cp_model_helper as sat

from puzzlelens.solve.engine.budget import Budget, OutOfTime, OutOfWork
from puzzlelens.solve.engine.model import Lit, Model
from puzzlelens.solve.engine.readout import Readout
from puzzlelens.solve.grid.geometry import Grid

# On puzzles, simplifying the model, probing, symmetry and the LP cost more than they save.
_PARAMETERS = """
    num_workers: 1  cp_model_presolve: false  cp_model_probing_level: 0  symmetry_level: 0  linearization_level: 0
    use_sat_inprocessing: false  catch_sigint_signal: false  enumerate_all_solutions: true
"""
_FEW_VARIABLES = 1000
_A_MOMENT = 0.05  # In units of work.


def solutions(model: Model, readout: Readout) -> Iterator[Grid]:
    """Yields each solution once. Finishing proves that there is no other. Raises OutOfTime if the budget ends first."""
    proto = _parsed(model)
    complete = False
    while not complete:
        assignments, complete = _search(proto, model.budget)
        # Two assignments may differ in helper variables alone. So what was found is forbidden, and the search repeated.
        for true in dict.fromkeys(_true_marks(readout, values) for values in assignments):
            yield readout.grid(true)
            proto.constraints.add().bool_or.literals.extend([~lit for lit in sorted(true)])


def true_in_some_solution(model: Model, flags: Sequence[Lit]) -> set[Lit]:
    """The flags that are true in some solution. The rest are proved false in all, or else it raises OutOfTime."""
    proto = _parsed(model)
    left = list(flags)
    while left:
        proto.constraints.add().bool_or.literals.extend(left)
        proto.clear_solution_hint()
        proto.solution_hint.vars.extend(left)  # So that each solution settles many.
        proto.solution_hint.values.extend([1] * len(left))
        assignments, _ = _search(proto, model.budget)
        if not assignments:
            break
        left = [flag for flag in left if not any(values[flag] for values in assignments)]
    return set(flags).difference(left)


def _parsed(model: Model) -> sat.CpModelProto:
    proto = sat.CpModelProto()
    if not proto.parse_text_format(model.text()):
        raise RuntimeError("CP-SAT could not parse the model")
    return proto


def _true_marks(readout: Readout, values: list[int]) -> frozenset[Lit]:
    return frozenset(lit for lit in readout.marks if (values[lit] if lit >= 0 else not values[~lit]))


class _FirstTwo(sat.SolutionCallback):
    def __init__(self) -> None:
        super().__init__()
        self.assignments: list[list[int]] = []

    def OnSolutionCallback(self) -> None:
        self.assignments.append(list(self.Response().solution))  # type: ignore[no-untyped-call]
        if len(self.assignments) >= 2:
            self.StopSearch()


def _search(proto: sat.CpModelProto, budget: Budget) -> tuple[list[list[int]], bool]:
    """Up to two assignments, and whether it is proved that there are no more."""
    # Most small models are done in about the time that a thread takes to start.
    if len(proto.variables) <= _FEW_VARIABLES:
        with suppress(OutOfWork):
            return _run(proto, budget.share(_A_MOMENT))
    return _run(proto, budget)


def _run(proto: sat.CpModelProto, budget: Budget) -> tuple[list[list[int]], bool]:
    budget.check()
    parameters = sat.SatParameters()
    parameters.parse_text_format(_PARAMETERS)
    parameters.max_time_in_seconds, parameters.max_deterministic_time = budget.seconds, budget.work
    solver, found = sat.SolveWrapper(), _FirstTwo()
    solver.set_parameters(parameters)
    solver.add_solution_callback(found)
    if budget.work <= _A_MOMENT:
        response = solver.solve(proto)  # type: ignore[no-untyped-call]
    else:
        # Python sees Ctrl-C only between its own instructions, so a long search runs beside it.
        with ThreadPoolExecutor(1) as thread:
            try:
                response = thread.submit(solver.solve, proto).result()
            finally:
                solver.stop_search()
    budget.spend(response.deterministic_time)
    if response.status == sat.CpSolverStatus.UNKNOWN:
        budget.check()
        raise OutOfTime
    if response.status == sat.CpSolverStatus.MODEL_INVALID:
        raise RuntimeError(f"CP-SAT refused the model: {response.solution_info}")
    exhausted = response.status in (sat.CpSolverStatus.OPTIMAL, sat.CpSolverStatus.INFEASIBLE)
    return found.assignments, exhausted and len(found.assignments) < 2
