"""An editable install finds any folder; a wheel holds only those that pyproject.toml lists."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
SETUPTOOLS = PYPROJECT["tool"]["setuptools"]


def test_every_package_is_listed():
    found = {
        ".".join((package, *path.parent.relative_to(ROOT / folder).parts))
        for package, folder in SETUPTOOLS["package-dir"].items()
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".js", ".onnx", ".py", ".ttf")
    }
    assert found == set(SETUPTOOLS["packages"])


def test_every_dependency_has_a_lower_bound():
    assert [dependency for dependency in PYPROJECT["project"]["dependencies"] if ">=" not in dependency] == []
