"""The results as one JSON document, streamed an entry a line, and closed whatever happens."""

import json
import sys
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from puzzlelens.pipeline.run import Report


class JsonOutput:
    def __init__(self) -> None:
        self.errors: list[str] = []
        self._warnings: list[str] = []
        self._separator = "\n"

    def __enter__(self) -> Self:
        sys.stdout.write('{"format": 1, "puzzles": [')
        sys.stdout.flush()  # Or a forked worker would hold a copy.
        return self

    def add(self, report: "Report") -> None:
        self._warnings += report.warnings
        if report.error:
            self.errors.append(report.error)
        for result in report.results:
            entry = self._separator + json.dumps(result.to_json())
            self._separator = ",\n"
            sys.stdout.write(entry)
        sys.stdout.flush()

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if error is not None:
            self.errors.append(str(error) if isinstance(error, Exception) else "the run was interrupted")
        sys.stdout.write(f'\n], "warnings": {json.dumps(self._warnings)}, "errors": {json.dumps(self.errors)}}}\n')
        sys.stdout.flush()
