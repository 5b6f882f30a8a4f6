"""Trains the sentence net, from its checkpoint if there is one. Ctrl-C or SIGTERM saves that and stops."""

import argparse
import signal
from pathlib import Path
from random import Random
from threading import Event

import numpy as np
import torch

from training.schedule import Schedule
from training.wordings.encoder import Encoder
from training.wordings.lessons import Course, Lesson, all_templates

SCHEDULE = Schedule(rate=1.5e-4, constant_steps=14_200, cooling_steps=2500)
HEAD_SPEED = 2  # Its rate, over the encoder's.
BATCH, PARTS = 48, 3  # A batch is run in parts, since attention costs the square of its length.
STEPS_BETWEEN_SAVES = 250


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m training.wordings", description=__doc__)
    parser.add_argument("--steps", type=int, default=SCHEDULE.constant_steps, help="at the constant rate")
    parser.add_argument("--cooling", type=int, default=SCHEDULE.cooling_steps, help="steps more, at a falling rate")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path, default=Path("build/checkpoints/sentences.pt"), metavar="FILE")
    parser.add_argument("--export", type=Path, default=Path("build/weights/sentences.npz"), metavar="FILE")
    return parser.parse_args()


def _batch(course: Course, step: int) -> list[Lesson]:
    rng, lessons = Random(step), list[Lesson]()
    while len(lessons) < BATCH:
        lessons += course.lessons(rng)
    return lessons[:BATCH]


def _add_gradients(net: Encoder, lessons: list[Lesson]) -> float:
    """Returns the loss."""
    total = 0.0
    for start in range(0, BATCH, BATCH // PARTS):
        sentences, *arrays = zip(*lessons[start : start + BATCH // PARTS], strict=True)
        targets, weights = (torch.from_numpy(np.stack(each)) for each in arrays)
        loss = torch.nn.functional.binary_cross_entropy_with_logits(net(sentences), targets, weights, reduction="sum")
        (loss / BATCH).backward()
        total += loss.item() / BATCH
    return total


def main() -> None:
    options, stop = _options(), Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    torch.set_num_threads(options.threads)
    torch.manual_seed(1)
    templates = all_templates()
    course = Course(templates)
    net = Encoder(course.outputs, (each.text for each in templates if "foreign" not in each.tags)).train()
    body = [weights for weights in net.bert.parameters() if weights.requires_grad]
    groups = [{"params": body}, {"params": [*net.head.parameters(), *net.shared.parameters()]}]
    adam, done = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True), 0
    if options.checkpoint.exists():
        state = torch.load(options.checkpoint, weights_only=True)
        net.load_state_dict(state["net"], strict=False)
        adam.load_state_dict(state["adam"])
        done = state["step"]
    options.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    schedule, losses = SCHEDULE._replace(constant_steps=options.steps, cooling_steps=options.cooling), []
    for step in range(done + 1, schedule.steps + 1):
        torch.manual_seed(step)
        for group, speed in zip(adam.param_groups, (1, HEAD_SPEED), strict=True):
            group["lr"] = speed * schedule.rate_at(step)
        adam.zero_grad()
        losses.append(_add_gradients(net, _batch(course, step)))
        torch.nn.utils.clip_grad_norm_(body, 1)
        adam.step()
        if stop.is_set() or step % STEPS_BETWEEN_SAVES == 0 or step == schedule.steps:
            partial = options.checkpoint.with_suffix(".partial")
            # Without the frozen weights, so that new wordings may bring new words in mid-run.
            learnt = {name: weights for name, weights in net.named_parameters() if weights.requires_grad}
            torch.save({"step": step, "net": learnt, "adam": adam.state_dict()}, partial)
            partial.replace(options.checkpoint)
            net.export(options.export)
            print(f"Step {step} of {schedule.steps}: loss {np.mean(losses[-STEPS_BETWEEN_SAVES:]):.3f}", flush=True)
        if stop.is_set():
            raise SystemExit("Stopped. The same command goes on from here.")


if __name__ == "__main__":
    main()
