"""Which stage may import which."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OURS = ("puzzlelens", "ingest", "solve", "vision", "bench", "fixtures", "tests", "training")
ALLOWED = {
    "ingest": ("puzzlelens.ingest", "puzzlelens.errors"),
    "solve": ("puzzlelens.solve", "puzzlelens.errors"),
    "vision": (
        "puzzlelens.vision",
        "puzzlelens.errors",
        "puzzlelens.ingest.page",
        # The plain types: never a genre, the catalogue or the solver.
        "puzzlelens.solve.answers.rule",
        "puzzlelens.solve.grid.board",
        "puzzlelens.solve.grid.geometry",
        "puzzlelens.solve.layers",
        "puzzlelens.solve.puzzles.puzzle",
        "puzzlelens.solve.puzzles.transcription",
        "puzzlelens.solve.puzzles.validation",
        "puzzlelens.solve.play.work",
    ),
    "puzzlelens": ("puzzlelens",),
}
HEAVY = {"PIL", "cv2", "fastapi", "numpy", "ortools", "pandas", "pdfplumber", "pypdfium2", "rich", "torch"}


def imported_names(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


def forbidden_imports(stage, source):
    """Relative imports count too, since they could hide a breach."""
    return [
        name
        for name in imported_names(source)
        if name.split(".")[0] in (*OURS, "", "torch")
        and not any(f"{name}.".startswith(f"{allowed}.") for allowed in ALLOWED[stage])
    ]


@pytest.mark.parametrize("stage", ALLOWED)
def test_a_stage_imports_only_what_it_may(stage):
    files = list((ROOT / stage).rglob("*.py"))
    assert files
    breaches = [(path.name, name) for path in files for name in forbidden_imports(stage, path.read_text("utf-8"))]
    assert breaches == []


@pytest.mark.parametrize(
    "line", ["from puzzlelens import vision", "import puzzlelens.ingest.page", "from ..vision import x", "import torch"]
)
def test_the_rule_catches_a_breach(line):
    assert forbidden_imports("solve", f"def late():\n    {line}")


@pytest.mark.parametrize("module", ["catalogue", "genres.cave", "model", "prove"])
def test_vision_may_know_no_genre_and_no_solver(module):
    assert forbidden_imports("vision", f"from puzzlelens.solve.{module} import anything")


@pytest.mark.parametrize("arguments", [["-c", "from puzzlelens import *"], ["-m", "puzzlelens", "--help"]])
def test_the_front_door_loads_nothing_heavy(arguments):
    log = subprocess.run([sys.executable, "-X", "importtime", *arguments], capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in log.stderr.splitlines()}
    assert "puzzlelens" in loaded
    assert not loaded & HEAVY
