"""Runs a labelled set through the pipeline and scores it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from puzzlelens.pipeline.arguments import with_genre
from puzzlelens.pipeline.inputs import Input, Stems
from puzzlelens.pipeline.options import Options
from puzzlelens.pipeline.page_ranges import PageRanges
from puzzlelens.pipeline.run import NO_PUZZLE, Report, run
from puzzlelens.regress.labels import Label
from puzzlelens.regress.scoring import SeenPage, Tally, score_page
from puzzlelens.solve.puzzles.catalogue import catalogue
from puzzlelens.workers.pool import Pool


@dataclass(frozen=True, kw_only=True)
class LabelFilter:
    only: Sequence[str] = ()
    """Keep only the labels that match one of these: a part of a file's name, or a genre."""
    skip: Sequence[str] = ()
    """Drop the labels that match one of these, in the same way."""
    labels_files: Sequence[str] = ()
    labelled_pages: bool = False
    hints: bool = True

    def wants(self, label: Label) -> bool:
        return (
            (not self.only or any(map(label.mentions, self.only)))
            and not any(map(label.mentions, self.skip))
            and (not self.labels_files or label.labels_file in self.labels_files)
        )


@dataclass(frozen=True)
class SetOutcome:
    folder: Path
    tally: Tally
    left_out: frozenset[str]
    """The keys of the labels that the selection passed over."""
    warnings: tuple[str, ...]

    @property
    def name(self) -> str:
        return set_name(self.folder)


def set_name(folder: Path) -> str:
    return folder.resolve().name


def run_set(
    folder: Path,
    labels: Sequence[Label],
    selection: LabelFilter,
    options: Options,
    pool: Pool,
    on_report: Callable[[Report], None],
) -> SetOutcome:
    by_page: defaultdict[tuple[str, int], list[Label]] = defaultdict(list)
    for label in labels:
        by_page[label.file, label.page].append(label)
    wanted = [label for label in labels if selection.wants(label)]

    seen: defaultdict[tuple[str, int], SeenPage] = defaultdict(SeenPage)
    warnings: list[str] = []
    for report in run(_inputs(folder, wanted, selection, options), pool):
        on_report(report)
        file = report.file or ""
        warnings += [warning for warning in report.warnings if NO_PUZZLE not in warning]
        warnings += [
            f"{file} page {result.page}: {result.message}"
            for result in report.results
            if result.status != "unsupported" and result.title is None and result.placement is None
        ]
        if report.error:
            for label in wanted:
                if label.file == file:
                    seen[file, label.page].error = report.error
        if report.page:
            seen[file, report.page].lattice_sizes = report.lattice_sizes
        for result in report.results:
            seen[file, result.page or 1].results.append(result)

    tally = Tally()
    for file, page in sorted(seen.keys() | {(label.file, label.page) for label in wanted}):
        here = by_page[file, page]
        score_page(tally, (file, page), here, list(filter(selection.wants, here)), seen[file, page])
    left_out = frozenset(label.key for label in labels if not selection.wants(label))
    return SetOutcome(folder, tally, left_out, tuple(warnings))


def _inputs(folder: Path, labels: Sequence[Label], selection: LabelFilter, options: Options) -> Iterator[Input]:
    by_file: defaultdict[str, list[Label]] = defaultdict(list)
    for label in labels:
        by_file[label.file].append(label)
    stems, options = Stems(), replace(options, transcribes=False)
    for file, own in by_file.items():
        hint = _hint(own) if selection.hints else None
        pages = PageRanges.of(label.page for label in own) if selection.labelled_pages else _pages_read(own)
        yield Input(file, folder / file, with_genre(options, hint) if hint else options, pages, stems.claim(file))


def _pages_read(labels: Sequence[Label]) -> PageRanges | None:
    """The pages that the labels say were read. None, for all pages, unless every label says."""
    read = [label.fields.get("pages_read") for label in labels]
    return PageRanges(tuple({span for pages in read if pages for span in pages.spans})) if all(read) else None


def _hint(labels: Sequence[Label]) -> str | None:
    """The genre hint that a file's labels agree on, however they spell it."""
    names = (label.fields.get("hint", "") for label in labels)
    kinds = ((name, catalogue().kind_named(name)) for name in names)
    by_meaning = {
        (kind.genre, kind.modifiers, catalogue().constraints_named(name)): name for name, kind in kinds if kind
    }
    return by_meaning.popitem()[1] if len(by_meaning) == 1 else None
