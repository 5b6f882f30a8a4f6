"""`puzzlelens regress`."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from puzzlelens.cli.request import FAILURE, SUCCESS, started_pool
from puzzlelens.cli.scores import print_list, print_scores
from puzzlelens.cli.terminal import ProgressBar
from puzzlelens.errors import InputError
from puzzlelens.output_files import check_writable, make_folder, write_whole
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.run import PAGE_SECONDS
from puzzlelens.regress.baseline import Baseline, has_wrong, read_baseline, regressions, write_baseline
from puzzlelens.regress.junit import junit_xml
from puzzlelens.regress.labels import read_labels
from puzzlelens.regress.report import REPORT_FILE, report_html
from puzzlelens.regress.runner import LabelFilter, SetOutcome, run_set, set_name
from puzzlelens.regress.scoring import Score
from puzzlelens.workers import jobs
from puzzlelens.workers.pool import Pool


def regress_command(
    sets: Sequence[Path],
    selection: LabelFilter,
    options: Options,
    workers: int | None,
    baseline_file: Path | None,
    update: bool,
    junit_file: Path | None,
    report_folder: Path | None,
) -> int:
    labels = {folder: read_labels(folder) for folder in sets}
    if not any(selection.wants(label) for own in labels.values() for label in own):
        raise InputError("no label was chosen, so there is nothing to score")
    baseline = _baseline(baseline_file, update, sets)
    read_only = [folder / name for folder, own in labels.items() for x in own for name in (x.labels_file, x.file)]
    if report_folder:
        make_folder(report_folder)
    report_file = report_folder and report_folder / REPORT_FILE
    for path in filter(None, (junit_file, report_file)):
        check_writable(path, [*read_only, *filter(None, [baseline_file])])

    outcomes = []
    with started_pool(workers, options.debug, reads_pages=True) as pool:
        for folder, own in labels.items():
            with ProgressBar() as bar:
                outcomes.append(run_set(folder, own, selection, options, pool, bar.show))
            print_scores(outcomes[-1])
        if report_file:
            write_whole(report_file, report_html(outcomes, baseline, partial(_pictures, pool)))

    if junit_file:
        write_whole(junit_file, junit_xml(outcomes))
    lost = [f"{outcome.name}: {key}" for outcome in outcomes for key in regressions(baseline, outcome)]
    print_list("No longer right", lost, "red")
    if baseline_file and update:
        write_baseline(baseline_file, baseline, outcomes)
    wrong = any(has_wrong(baseline, outcome) for outcome in outcomes)
    missed = lost if baseline_file else any(outcome.tally.keys("missed") for outcome in outcomes)
    return FAILURE if wrong or (missed and not update) else SUCCESS


def _pictures(pool: Pool, outcome: SetOutcome, scores: Sequence[Score]) -> Iterator[dict[str, str]]:
    drawings = [pool.submit(partial(jobs.report_pictures, outcome.folder, score), PAGE_SECONDS) for score in scores]
    for drawing in drawings:
        while not drawing.done:
            pool.advance()
        yield drawing.value or {}


def _baseline(path: Path | None, update: bool, sets: Sequence[Path]) -> Baseline:
    if path is None:
        if update:
            raise InputError("--update needs --baseline FILE")
        return Baseline()
    names = [set_name(folder) for folder in sets]
    if len(set(names)) < len(names):
        raise InputError("a baseline tells sets apart by their folders' names, and two of these are the same")
    if update:
        make_folder(path.parent)
        check_writable(path)
        return read_baseline(path) if path.exists() else Baseline()
    baseline = read_baseline(path)
    if unknown := [name for name in names if name not in baseline.right]:
        raise InputError(f"{path}: has no set named {unknown[0]}; --update adds it")
    return baseline
