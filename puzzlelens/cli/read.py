"""`puzzlelens read`."""

from collections import Counter
from itertools import count
from pathlib import Path

from puzzlelens.cli.request import Request, follow
from puzzlelens.cli.terminal import complain, say
from puzzlelens.cli.text_output import name_of, notes_on, text_of
from puzzlelens.output_files import make_folder, write_whole
from puzzlelens.pipeline.inputs import short_name
from puzzlelens.pipeline.run import Report
from puzzlelens.puzzle_text import puzzle_file_text
from puzzlelens.results import Result


def read_command(request: Request, folder: Path) -> int:
    inputs = request.inputs()
    make_folder(folder)
    stems = {given.name: given.label for given in inputs}
    counts: Counter[str | None] = Counter()

    def on_report(report: Report) -> None:
        for result in report.results:
            if result.status == "unsupported":
                continue
            counts[report.file] += 1
            page = f", page {result.page}" if result.page else ""
            source = f"{short_name(report.file)}{page}, {name_of(result)}"
            note = _note(result)
            if result.puzzle is not None:
                text = puzzle_file_text({**result.puzzle, "source": source, **({"note": note} if note else {})})
                stem = f"{stems[report.file]}-{counts[report.file]:02}-{result.genre}"
                say(str(_write_new(folder, stem, text.encode("utf-8", "replace"))))
            if note:
                complain(f"{source}: {note}")

    with request.pool(inputs) as pool:
        return follow(inputs, pool, on_report, succeeded=lambda result: result.puzzle is not None)


def _note(result: Result) -> str:
    """What the person who corrects the file should know."""
    if result.status == "solved" and not result.corrections and all(check.agrees for check in result.checks):
        return ""
    return "; ".join([result.status, *map(text_of, notes_on(result))])


def _write_new(folder: Path, stem: str, content: bytes) -> Path:
    """Writes a puzzle file and returns its path. It takes another name rather than replace a different file, which may
    be an input or hold someone's corrections."""
    paths = (folder / f"{stem}{f'({copy})' * (copy > 1)}.json" for copy in count(1))
    path = next(path for path in paths if not path.exists() or (path.is_file() and path.read_bytes() == content))
    if not path.exists():
        write_whole(path, content)
    return path
