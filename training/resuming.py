"""Starts a net from earlier weights, which saves most of its training."""

from pathlib import Path
from typing import Any

import onnx
import torch

from training.stem import unfolded

KERNEL_SIZE = 0.15  # Root mean square. A normalised layer's size is free, and sets how far a step moves it.


def resume(net: Any, path: Path, pictures: Any) -> None:
    """Pairs the layers from the last backwards. One whose shape has changed starts afresh."""
    graph = onnx.load(path).graph
    stored = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    earlier = [[stored[name] for name in node.input[1:]] for node in graph.node if node.op_type == "Conv"]
    earlier[0][0] = torch.tensor(unfolded(earlier[0][0].numpy()))
    norms = {part[0]: part[1] for part in net.modules() if _is_normalised(part)}
    for layer, (kernels, biases) in reversed(list(zip(_in_order(net, pictures)[::-1], earlier[::-1], strict=False))):
        if layer.weight.shape != kernels.shape:
            continue
        layer.weight.data.copy_(kernels)
        if layer in norms:
            _unfold(net, layer, norms[layer], biases, pictures)
        else:
            layer.bias.data.copy_(biases)


def _is_normalised(part: Any) -> bool:
    return isinstance(part, torch.nn.Sequential) and len(part) > 1 and isinstance(part[1], torch.nn.BatchNorm2d)


def _in_order(net: Any, pictures: Any) -> list[Any]:
    """The convolutions as they run, which is their order in the file."""
    order: list[Any] = []
    layers = (part for part in net.modules() if isinstance(part, torch.nn.Conv2d))
    hooks = [layer.register_forward_hook(lambda layer, *_: order.append(layer)) for layer in layers]
    net(pictures[:2])
    for hook in hooks:
        hook.remove()
    return order


def _unfold(net: Any, layer: Any, norm: Any, biases: Any, pictures: Any) -> None:
    """The file has each normalisation folded into its kernels. This sets one that changes nothing on the pictures."""
    outputs = []
    with layer.register_forward_hook(lambda _, __, output: outputs.append(output)), torch.no_grad():
        net(pictures)
    spread, mean = torch.std_mean(outputs[0], (0, 2, 3))
    norm.weight.data.copy_(spread)
    norm.bias.data.copy_(mean + biases)
    layer.weight.data *= KERNEL_SIZE / (layer.weight.data.square().mean((1, 2, 3), keepdim=True).sqrt() + 1e-9)
