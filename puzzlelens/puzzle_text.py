"""A puzzle file laid out for a person to correct."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any

_GRID_FIELDS = ("cells", "givens", "regions", "shaded")
_dumps = partial(json.dumps, ensure_ascii=False)


def puzzle_file_text(puzzle: Mapping[str, Any]) -> str:
    fields = [f"  {_dumps(name)}: {_value_text(name, value)}" for name, value in {"format": 1, **puzzle}.items()]
    return "{\n" + ",\n".join(fields) + "\n}\n"


def _value_text(name: str, value: Any) -> str:
    if not isinstance(value, list | tuple) or all(isinstance(item, int) for item in value):
        return _dumps(value)
    if name in _GRID_FIELDS:
        width = max(len(token) for row in value for token in row.split())
        value = [" ".join(token.ljust(width) for token in row.split()) for row in value]
    return "[\n" + ",\n".join(f"    {_dumps(item)}" for item in value) + "\n  ]"
