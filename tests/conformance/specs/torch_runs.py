"""Running a function of torch tensors through all three passes, and judging it by a spec."""

from dataclasses import dataclass

import ml_dtypes
import numpy as np
import torch

from conformance.oracle import Expected, evaluate

BFLOAT16 = np.dtype(ml_dtypes.bfloat16)


@dataclass(frozen=True)
class Run:
    expected: Expected
    observed: list

    def judge(self):
        return self.expected.judge(self.observed)


def to_torch(array, requires_grad=False):
    if array is None:
        return None
    array = np.array(array)
    tensor = torch.tensor(array.astype(np.float32)).bfloat16() if array.dtype == BFLOAT16 else torch.tensor(array)
    return tensor.requires_grad_(requires_grad)


def to_numpy(tensor):
    if tensor is None:
        return None
    return (
        tensor.float().numpy(force=True).astype(BFLOAT16)
        if tensor.dtype == torch.bfloat16
        else tensor.numpy(force=True)
    )


def stored_as(inputs, dtype):
    return [x if x is None or np.asarray(x).dtype.kind != "f" else np.asarray(x).astype(dtype) for x in inputs]


def _gradients(outputs, seeds, leaves):
    pairs = [(y, g) for y, g in zip(outputs, seeds, strict=True) if g is not None and y is not None and y.requires_grad]
    wanted = [leaf for leaf in leaves if leaf is not None and leaf.requires_grad]
    if not pairs:
        return [None] * len(leaves)
    ys, gs = zip(*pairs, strict=True)
    found = dict(zip(wanted, torch.autograd.grad(ys, wanted, gs, create_graph=True, allow_unused=True), strict=True))
    return [found.get(leaf) for leaf in leaves]


def run(spec, function, inputs, attrs=None, *, precision=("fused",), seed=0, order=2):
    """The `Run` of each pass that the op has, by the name of the check."""
    attrs, random = attrs or {}, np.random.default_rng([seed, 1])
    evaluation = evaluate(spec, inputs, attrs, precision)

    def noise(tensors):
        return [tensor and np.asarray(random.standard_normal(tensor.shape)).astype(tensor.dtype) for tensor in tensors]

    forward = evaluation.forward()
    upstream = noise(tensor if tensor.differentiable else None for tensor in forward.tensors)
    backward = evaluation.backward(upstream)
    leaves = [to_torch(x, tensor is not None) for x, tensor in zip(inputs, backward.tensors, strict=True)]
    outputs = function(*leaves, **attrs)
    outputs = outputs if isinstance(outputs, tuple) else (outputs,)
    runs = {"forward": Run(forward, [to_numpy(y) for y in outputs])}
    if order == 0 or all(g is None for g in upstream):
        return runs
    seeds = [to_torch(g, requires_grad=True) for g in upstream]
    first = _gradients(outputs, seeds, leaves)
    runs["backward"] = Run(backward, [to_numpy(g) for g in first])
    if order == 2:
        directions = noise(backward.tensors)
        second = _gradients(first, [to_torch(g) for g in directions], [*leaves, *seeds])
        runs["double_backward"] = Run(evaluation.double_backward(upstream, directions), [to_numpy(g) for g in second])
    return runs
