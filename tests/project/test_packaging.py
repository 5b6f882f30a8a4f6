"""What an install needs of pyproject.toml."""

import tomllib
from pathlib import Path

PYPROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))


def test_every_dependency_has_a_lower_bound():
    everywhere = [dependency for dependency in PYPROJECT["project"]["dependencies"] if ";" not in dependency]
    assert [dependency for dependency in everywhere if ">=" not in dependency] == []
