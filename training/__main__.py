"""Trains a net from nothing, or from its checkpoint. Ctrl-C or SIGTERM saves the checkpoint and stops."""

import argparse
import signal
from pathlib import Path
from threading import Event

import cv2
import torch

from training.export import export
from training.fitting import fit
from training.learner import Learner
from training.recipes import board, glyphs, lattice

RECIPES = {recipe.name: recipe for recipe in (glyphs.RECIPE, board.RECIPE, lattice.RECIPE)}
CHECKPOINTS = Path(__file__).parent / "checkpoints"


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("net", choices=RECIPES)
    parser.add_argument("--steps", type=int, help="train at the constant rate up to this step")
    parser.add_argument("--cooling", type=int, help="then cool a copy for so many steps")
    parser.add_argument("--export", type=Path, metavar="FILE", help="write the finished net as ONNX")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=CHECKPOINTS, metavar="FOLDER")
    options = parser.parse_args()
    if min(options.steps or 0, options.cooling or 0) < 0:
        parser.error("--steps and --cooling can't be negative")
    return options


def main() -> None:
    options, stop = _options(), Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    recipe = RECIPES[options.net]
    learner = Learner(recipe, options.seed)

    def train(constant_steps: int, cooling_steps: int, checkpoint: Path) -> None:
        if checkpoint.exists():
            learner.load(checkpoint)
            print(f"Going on from step {learner.step} of {checkpoint}", flush=True)
        schedule = recipe.schedule._replace(constant_steps=constant_steps, cooling_steps=cooling_steps)
        fit(learner, schedule, checkpoint, stop.is_set)
        if stop.is_set():
            raise SystemExit("Stopped. The same command goes on from here.")

    steps = recipe.schedule.constant_steps if options.steps is None else options.steps
    train(steps, 0, options.checkpoints / f"{recipe.name}.pt")
    if cooling := recipe.schedule.cooling_steps if options.cooling is None else options.cooling:
        # In a file of its own, so that the constant run can still be made longer.
        train(learner.step, cooling, options.checkpoints / "cooled" / f"{recipe.name}-{learner.step}-{cooling}.pt")
    if options.export:
        if not learner.step:
            raise SystemExit("The net has had no training, so there is nothing to export.")
        export(learner.net, options.export)
        print(f"Wrote {options.export}")


if __name__ == "__main__":
    main()
