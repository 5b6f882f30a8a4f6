"""A labelled set's scores, as a person reads them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from puzzlelens.cli.terminal import complain, say
from puzzlelens.regress.player import WorkTally
from puzzlelens.regress.runner import SetOutcome
from puzzlelens.regress.scoring import Score, Tally


def print_scores(outcome: SetOutcome) -> None:
    tally = outcome.tally
    for warning in outcome.warnings:
        complain(warning)
    say((outcome.name, "bold"))
    for score in tally.scores:
        if score.verdict in ("missed", "wrong"):
            say("  ", (score.verdict, "red" if score.verdict == "wrong" else "yellow"), f" {score.key}")
            for line in score.detail:
                say(f"      {line}")
    print_list("Not labelled, but confirmed by a printed solution", tally.unlabelled, "yellow")
    print_list("Number, points or role differ", tally.disagreements, "yellow")
    print_list("False mismatches", tally.false_mismatches, "yellow")
    print_list("Falsely accused of a mistake", tally.work.falsely_accused, "yellow")
    _print_table(tally)
    with_lattice = tally.grids - len(tally.grids_without_lattice)
    say(f"  Grids with a lattice of the right size: {_share(with_lattice, tally.grids)}")
    say(
        f"  Example Answers that agree: {tally.checks_agreed}; false mismatches: {len(tally.false_mismatches)};"
        f" number, points or role differ: {len(tally.disagreements)}"
    )
    _print_work(tally.work)
    _print_totals(outcome.name, tally)


def print_list(title: str, lines: Sequence[str], colour: str) -> None:
    if lines:
        say((f"  {title}:", colour))
    for line in lines:
        say(f"      {line}")


def _print_table(tally: Tally) -> None:
    counts = Counter((score.genre, score.verdict) for score in tally.scores)
    confirmed = Counter(score.genre for score in tally.scores if score.confirmed)
    say((f"  {'genre':<21}{'right':>7}{'missed':>7}{'wrong':>7}{'confirmed':>11}", "dim"))
    for genre in sorted({genre for genre, _ in counts}):
        verdicts = f"{counts[genre, 'right']:>7}{counts[genre, 'missed']:>7}{counts[genre, 'wrong']:>7}"
        say(f"  {genre:<21}{verdicts}{confirmed[genre]:>11}")


def _print_work(work: WorkTally) -> None:
    if work.entries or work.entries_misread:
        say(f"  Players' entries read: {_share(work.entries_read, work.entries)}; misread: {work.entries_misread}")
    if work.grids:
        accused = f"{len(work.falsely_accused)} of {work.grids}"
        say(f"  Mistakes found: {_share(work.mistakes_found, work.mistakes)}; grids falsely accused: {accused}")


def _print_totals(name: str, tally: Tally) -> None:
    confirmed = sum(score.confirmed for score in tally.scores)
    say(f"  Right entries that a printed solution confirms: {_share(confirmed, len(tally.keys('right')))}")
    if unreviewed := sum(score.is_unreviewed for score in tally.scores):
        say((f"  Labels that are still unreviewed: {unreviewed}", "yellow"))
    by_file: defaultdict[str, list[Score]] = defaultdict(list)
    for score in tally.scores:
        if score.label:
            by_file[score.label.labels_file].append(score)
    for file, scores in sorted(by_file.items()) if len(by_file) > 1 else ():
        say(f"  {file}: {_right_and_missed(scores)}, {sum(score.confirmed for score in scores)} confirmed")
    excused = len(tally.keys("excused"))
    optional = f" ({excused} optional not found)" * bool(excused)
    say((f"  {name}: {_right_and_missed(tally.scores)}, {len(tally.keys('wrong'))} wrong{optional}", "bold"))


def _right_and_missed(scores: Sequence[Score]) -> str:
    counts = Counter(score.verdict for score in scores)
    return f"{_share(counts['right'], counts['right'] + counts['missed'])} right, {counts['missed']} missed"


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole}" + (f" ({part / whole:.1%})" if whole else "")
