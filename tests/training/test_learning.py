"""Runs that stop and go on, with a tiny net on plain noise."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest

from training.schedule import Schedule
from training.tiles.stream import Supply, held_out, tile_rng

torch = pytest.importorskip("torch", reason="PyTorch is only in the training environment")

from training.__main__ import RECIPES  # noqa: E402
from training.export import export  # noqa: E402
from training.fitting import fit  # noqa: E402
from training.learner import Learner  # noqa: E402
from training.recipes.layers import UNet  # noqa: E402
from training.recipes.recipe import Recipe  # noqa: E402


def paint(seed, number):
    """The truth is the mean of each block of four pixels."""
    picture = np.random.default_rng(tile_rng(seed, number).getrandbits(32)).standard_normal((16, 16), np.float32)
    return picture, cv2.resize(picture, (8, 8), interpolation=cv2.INTER_AREA)


def tiny(outputs=("mean", "spare")):
    return Recipe(
        "tiny",
        Supply(paint, lambda _, *tile: tile, batch_size=4, uses=2),
        lambda: UNet([8, 8], rises=1, head=torch.nn.Conv2d(8, len(outputs), 1)),
        outputs,
        lambda output, truth: (output[:, outputs.index("mean")].float() - truth).square().mean(),
        lambda output, truth: {"signs": ((output[:, outputs.index("mean")] > 0) == (truth > 0)).ravel()},
        Schedule(0.05, 20),
    )


def trained(path, steps, recipe=None):
    learner = Learner(recipe or tiny(), 1)
    if path.exists():
        learner.load(path)
    fit(learner, learner.recipe.schedule._replace(constant_steps=steps), path, lambda: False)
    return learner


def test_a_run_that_was_stopped_ends_with_the_same_weights(tmp_path):
    unbroken, stopped = trained(tmp_path / "unbroken.pt", 20), Learner(tiny(), 1)
    fit(stopped, tiny().schedule, tmp_path / "stopped.pt", lambda: stopped.step == 7)
    assert stopped.step == 7
    resumed = trained(tmp_path / "stopped.pt", 20)
    assert all(map(torch.equal, unbroken.net.state_dict().values(), resumed.net.state_dict().values()))


def test_a_longer_run_extends_the_learning_curve(tmp_path):
    trained(tmp_path / "tiny.pt", 5)
    trained(tmp_path / "tiny.pt", 120)
    early, late = map(json.loads, (tmp_path / "tiny.jsonl").read_text().splitlines())
    assert (early["step"], late["step"], early["tiles"]) == (5, 120, late["tiles"])
    assert late["loss"] < early["loss"] / 2
    assert late["signs"] > early["signs"]


def test_a_run_goes_on_after_the_alphabet_has_changed(tmp_path):
    before, changed = trained(tmp_path / "tiny.pt", 20), tiny(("new", "spare", "mean"))
    after, tiles = trained(tmp_path / "tiny.pt", 20, changed), held_out(changed.supply, 2)
    assert after.score(tiles) == pytest.approx(before.score(tiles), abs=0.002)
    assert trained(tmp_path / "tiny.pt", 25, changed).step == 25


def test_a_checkpoint_that_does_not_fit_is_refused(tmp_path):
    path = tmp_path / "tiny.pt"
    trained(path, 1)
    with pytest.raises(SystemExit, match="seed 1"):
        Learner(tiny(), 2).load(path)
    wider = replace(tiny(), make_net=lambda: UNet([8, 16], rises=1, head=torch.nn.Conv2d(8, 2, 1)))
    with pytest.raises(SystemExit, match="no checkpoint of this net"):
        Learner(wider, 1).load(path)
    path.write_text("cut short")
    with pytest.raises(SystemExit, match="no checkpoint of this net"):
        Learner(tiny(), 1).load(path)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(("name", "planes"), [("glyphs", 1), ("board", 2), ("lattice", 1)])
def test_opencv_runs_an_exported_net_as_pytorch_does(name, planes, tmp_path):
    net, picture = Learner(RECIPES[name], 1).net, torch.randn(1, planes, 96, 128)
    for _ in range(30):  # Settles the normalisation, without which the output is all bias.
        net(picture)
    export(net, tmp_path / "net.onnx")
    shipped = cv2.dnn.readNetFromONNX(str(tmp_path / "net.onnx"))
    shipped.setInput(picture.numpy())
    assert np.allclose(shipped.forward(), net.eval()(picture).detach().numpy(), atol=1e-3)


def test_muon_steps_as_pytorchs_own_does():
    from training.muon import Muon

    torch.manual_seed(1)
    ours, gradients = torch.zeros(12, 30), torch.randn(3, 12, 30)
    theirs = ours.clone()
    optimisers = Muon([ours], 0.03), torch.optim.Muon([theirs], weight_decay=0.03, adjust_lr_fn="match_rms_adamw")
    for gradient in gradients:
        for matrix, optimiser in zip((ours, theirs), optimisers, strict=True):
            matrix.grad, optimiser.param_groups[0]["lr"] = gradient, 0.01
            optimiser.step()
    assert (ours - theirs).norm() < 0.05 * theirs.norm()
