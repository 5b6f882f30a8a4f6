"""`puzzlelens label`."""

import json
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from puzzlelens.cli.request import BAD_INPUT, SUCCESS, Request, follow
from puzzlelens.cli.terminal import say
from puzzlelens.errors import InputError
from puzzlelens.output_files import check_writable, write_whole
from puzzlelens.pipeline.inputs import Input
from puzzlelens.pipeline.run import Report
from puzzlelens.regress.labels import LABELS_FILE, LABELS_FILES, label_of, read_labels


def label_command(folder: Path, request: Request) -> int:
    """Writes a new labels file for the folder's unlabelled inputs. Existing labels stay, as they may be reviewed."""
    inputs = _unlabelled_inputs(folder, request)
    names = (f"labels-{number}.jsonl" if number > 1 else LABELS_FILE for number in count(1))
    path = next(folder / name for name in names if not (folder / name).exists())
    check_writable(path)
    labels: list[dict[str, Any]] = []

    def on_report(report: Report) -> None:
        labels.extend(
            label_of(result, report.file or "", request.choices["genre"]) | {"unreviewed": True}
            for result in report.results
            if result.genre and result.page and result.status != "unsupported"
        )

    with request.pool(inputs) as pool:
        code = follow(inputs, pool, on_report, succeeded=lambda _: True)
    if not labels:
        raise InputError(f"{folder}: no puzzle was found to label")
    write_whole(path, "".join(json.dumps(label) + "\n" for label in labels).encode())
    unsolved = sum("solution" not in label for label in labels)
    say(f"{path}: labels written: {len(labels)}; of those, not solved: {unsolved}")
    say('Compare each with its page, correct it, and delete its "unreviewed".')
    say("`puzzlelens regress FOLDER --report DIR` shows them side by side.")
    return BAD_INPUT if code == BAD_INPUT else SUCCESS


def _unlabelled_inputs(folder: Path, request: Request) -> list[Input]:
    if not folder.is_dir():
        raise InputError(f"{folder}: is not a folder")
    labelled = {label.file for label in read_labels(folder)} if any(folder.glob(LABELS_FILES)) else set()
    named = [replace(given, name=Path(given.name or "").name) for given in request.inputs() if given.source != folder]
    if inputs := [given for given in named if not given.is_typed() and given.name not in labelled]:
        return inputs
    raise InputError(f"{folder}: has no PDF or image that is still to be labelled")
