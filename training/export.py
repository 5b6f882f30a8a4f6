"""Writes a net as an ONNX file that OpenCV runs."""

from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch


def export(net: Any, path: Path) -> None:
    net = deepcopy(net).to(memory_format=torch.contiguous_format).eval()
    planes = next(net.parameters()).shape[1]
    any_size = {"picture": {2: "height", 3: "width"}}
    path.parent.mkdir(parents=True, exist_ok=True)
    example = (torch.zeros(1, planes, 64, 64),)
    torch.onnx.export(net, example, path, input_names=["picture"], dynamic_axes=any_size, dynamo=False)
    _fold_stem(path)


def _fold_stem(path: Path) -> None:
    """Turns the first layer, 5x5 at a stride of 2, into the same sums over blocks of 2x2 pixels.

    OpenCV works on eight channels at once, so on a grey picture that layer takes up to a third of the net's time.
    """
    model = onnx.load(path)
    stem = next(node for node in model.graph.node if node.op_type == "Conv")
    stored = next(tensor for tensor in model.graph.initializer if tensor.name == stem.input[1])
    kernels = np.pad(onnx.numpy_helper.to_array(stored), [(0, 0), (0, 0), (0, 1), (0, 1)])
    folded = kernels.reshape(len(kernels), -1, 3, 2, 3, 2).transpose(0, 3, 5, 1, 2, 4).reshape(len(kernels), -1, 3, 3)
    stored.CopyFrom(onnx.numpy_helper.from_array(folded, stored.name))
    blocks = onnx.helper.make_node("SpaceToDepth", stem.input[:1], ["blocks"], blocksize=2)
    inputs = ["blocks", *stem.input[1:]]
    stem.CopyFrom(onnx.helper.make_node("Conv", inputs, stem.output, kernel_shape=[3, 3], pads=[1] * 4))
    model.graph.node.insert(0, blocks)
    onnx.save(model, path)
