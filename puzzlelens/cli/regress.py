"""`puzzlelens regress`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from puzzlelens.cli.request import FAILURE, SUCCESS, started_pool
from puzzlelens.cli.terminal import ProgressBar, complain, say
from puzzlelens.errors import InputError
from puzzlelens.output_files import check_writable, make_folder, write_whole
from puzzlelens.pipeline.options import Options
from puzzlelens.regress.baseline import Baseline, read_baseline, regressions, write_baseline
from puzzlelens.regress.junit import junit_xml
from puzzlelens.regress.labels import LABELS_FILE, read_labels
from puzzlelens.regress.runner import Selection, SetOutcome, run_set, set_name
from puzzlelens.regress.scoring import Tally


def regress_command(
    sets: Sequence[Path],
    selection: Selection,
    options: Options,
    jobs: int | None,
    baseline_file: Path | None,
    update: bool,
    junit_file: Path | None,
) -> int:
    labels = {folder: read_labels(folder) for folder in sets}
    if not any(selection.wants(label) for own in labels.values() for label in own):
        raise InputError("no label was chosen, so there is nothing to score")
    baseline = _baseline(baseline_file, update, sets)
    read_only = [folder / name for folder, own in labels.items() for name in {LABELS_FILE, *(x.file for x in own)}]
    if junit_file:
        check_writable(junit_file, [*read_only, *filter(None, [baseline_file])])

    outcomes = []
    with started_pool(jobs, options.debug, reads_pages=True) as pool:
        for folder, own in labels.items():
            with ProgressBar() as bar:
                outcomes.append(run_set(folder, own, selection, options, pool, bar.show))
            _print(outcomes[-1])

    if junit_file:
        write_whole(junit_file, junit_xml(outcomes))
    lost = [f"{outcome.name}: {key}" for outcome in outcomes for key in regressions(baseline, outcome)]
    _list("No longer right", lost, "red")
    if baseline_file and update:
        write_baseline(baseline_file, baseline, outcomes)
    wrong = any(outcome.tally.keys("wrong") for outcome in outcomes)
    missed = lost if baseline_file else any(outcome.tally.keys("missed") for outcome in outcomes)
    return FAILURE if wrong or (missed and not update) else SUCCESS


def _baseline(path: Path | None, update: bool, sets: Sequence[Path]) -> Baseline:
    if path is None:
        if update:
            raise InputError("--update needs --baseline FILE")
        return {}
    names = [set_name(folder) for folder in sets]
    if len(set(names)) < len(names):
        raise InputError("a baseline tells sets apart by their folders' names, and two of these are the same")
    if update:
        make_folder(path.parent)
        check_writable(path)
        return read_baseline(path) if path.exists() else {}
    baseline = read_baseline(path)
    if unknown := [name for name in names if name not in baseline]:
        raise InputError(f"{path}: has no set named {unknown[0]}; --update adds it")
    return baseline


def _print(outcome: SetOutcome) -> None:
    tally = outcome.tally
    for warning in outcome.warnings:
        complain(warning)
    say((outcome.name, "bold"))
    for score in tally.scores:
        if score.verdict in ("missed", "wrong"):
            say("  ", (score.verdict, "red" if score.verdict == "wrong" else "yellow"), f" {score.key}")
            for line in score.detail:
                say(f"      {line}")
    _list("Number, points or role differ", tally.disagreements, "yellow")
    _list("False mismatches", tally.false_mismatches, "yellow")
    _print_table(tally)
    with_lattice = tally.grids - len(tally.grids_without_lattice)
    say(f"  Grids with a lattice of the right size: {_share(with_lattice, tally.grids)}")
    say(
        f"  Example Answers that agree: {tally.checks_agreed}; false mismatches: {len(tally.false_mismatches)};"
        f" number, points or role differ: {len(tally.disagreements)}"
    )
    right, missed, wrong = (len(tally.keys(verdict)) for verdict in ("right", "missed", "wrong"))
    excused = len(tally.keys("excused"))
    optional = f" ({excused} optional not found)" * bool(excused)
    say((f"  {outcome.name}: {_share(right, right + missed)} right, {missed} missed, {wrong} wrong{optional}", "bold"))


def _print_table(tally: Tally) -> None:
    counts = Counter((score.genre, score.verdict) for score in tally.scores)
    say((f"  {'genre':<21}{'right':>7}{'missed':>7}{'wrong':>7}", "dim"))
    for genre in sorted({genre for genre, _ in counts}):
        say(f"  {genre:<21}{counts[genre, 'right']:>7}{counts[genre, 'missed']:>7}{counts[genre, 'wrong']:>7}")


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole}" + (f" ({part / whole:.1%})" if whole else "")


def _list(title: str, lines: Sequence[str], colour: str) -> None:
    if lines:
        say((f"  {title}:", colour))
    for line in lines:
        say(f"      {line}")
