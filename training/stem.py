"""Turns a net's first layer, 5x5 at a stride of 2, into the same sums over blocks of 2x2 pixels, and back.

OpenCV works on eight channels at once, so on a grey picture that layer takes up to a third of the whole net's time.
"""

from pathlib import Path

import numpy as np
import onnx

from puzzlelens.vision.nets import Floats


def fold_stem(path: Path) -> None:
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


def unfolded(kernels: Floats) -> Floats:
    """A first layer's kernels as 5x5, whichever way the file has them."""
    if kernels.shape[-1] == 5:
        return kernels
    spread = kernels.reshape(len(kernels), 2, 2, -1, 3, 3).transpose(0, 3, 4, 1, 5, 2)
    return spread.reshape(len(kernels), -1, 6, 6)[..., :5, :5]
