"""The import rules of pyproject.toml, which `make lint` checks, can fail; and the package is light to import."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

PYPROJECT = Path(__file__).parents[2] / "pyproject.toml"
HEAVY = {"PIL", "cv2", "fastapi", "numpy", "ortools", "pandas", "pdfplumber", "pypdfium2", "rich", "torch"}
BREACHES = {
    "puzzlelens.api": ["fixtures", "solve", "tests", "torch", "training"],
    "puzzlelens.ingest.limits": ["puzzlelens", "puzzlelens.solve.layers"],
    "puzzlelens.language.claims": ["puzzlelens.pipeline.run", "puzzlelens.vision.nets"],
    "puzzlelens.solve.files": ["puzzlelens.api", "puzzlelens.ingest.page", "puzzlelens.vision", "torch"],
    "puzzlelens.vision.nets": [
        "puzzlelens.api",
        "puzzlelens.ingest.limits",
        "puzzlelens.solve.engine.model",
        "puzzlelens.solve.engine.prove",
        "puzzlelens.solve.genres.cave",
        "puzzlelens.solve.puzzles.catalogue",
    ],
}
ALLOWED = ["puzzlelens.errors", "puzzlelens.ingest.page", "puzzlelens.solve.layers", "puzzlelens.vision.nets"]


def test_the_rules_catch_each_breach_and_nothing_else(tmp_path):
    imports = BREACHES | {"puzzlelens.vision.marks": ALLOWED}
    for module in {*imports}.union(*imports.values()):
        if module.startswith("puzzlelens"):
            tmp_path.joinpath(*module.split(".")).mkdir(parents=True, exist_ok=True)
    for folder in list(tmp_path.rglob("*")):
        names = imports.get(".".join(folder.relative_to(tmp_path).parts), ())
        (folder / "__init__.py").write_text("".join(f"def late():\n    import {name}\n" for name in names))

    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache", PYPROJECT]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert done.returncode == 1
    caught = set(re.findall(r"([\w.]+)\s+->\s+([\w.]+)", done.stdout))
    assert caught == {(importer, name) for importer, names in BREACHES.items() for name in names}


@pytest.mark.parametrize("arguments", [["-c", "from puzzlelens import *"], ["-m", "puzzlelens", "--help"]])
def test_the_front_door_loads_nothing_heavy(arguments):
    log = subprocess.run([sys.executable, "-X", "importtime", *arguments], capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in log.stderr.splitlines()}
    assert "puzzlelens" in loaded
    assert not loaded & HEAVY
