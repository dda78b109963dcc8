"""Another project's Triton kernels, those of liger-kernel: refops run -b examples/kernels/liger.py"""

import importlib.metadata
import os

import torch

if not torch.cuda.is_available():
    os.environ.setdefault("TRITON_INTERPRET", "1")  # Triton reads this when it is imported

import triton
import triton.language as tl
from liger_kernel import ops

from conformance import Unsupported

if triton.knobs.runtime.interpret:  # without these two stand-ins, only cross entropy could be checked there
    ops.rms_norm.rsqrt = ops.group_norm.rsqrt = lambda x: tl.rsqrt(x)  # it lacks libdevice's
    ops.swiglu.float = int  # the kernels call `.to` on float(multiplier), which is 1; only an int has that method there

ARRAYS = "torch:cuda" if torch.cuda.is_available() else "torch"
DTYPES = ["float32"]
VERSIONS = {name: importlib.metadata.version(name) for name in ("liger-kernel", "triton")}
# To save memory, they store a gradient over a tensor of its shape.
MUTATES = {
    "rms_normalization_backward": ["gy"],
    "swiglu_backward": ["gate", "up"],
    "softmax_cross_entropy_backward": ["x"],
}


def rms_normalization(x: torch.Tensor, gamma: torch.Tensor | None, *, eps: float) -> torch.Tensor:
    _require_rows(x)
    return ops.LigerRMSNormFunction.apply(x, gamma, eps)


def swiglu(gate: torch.Tensor, up: torch.Tensor) -> torch.Tensor:
    _require_rows(gate)
    return ops.LigerSiLUMulFunction.apply(gate, up)


def softmax_cross_entropy(x: torch.Tensor, labels: torch.Tensor, *, ignore_label: int, reduction: str) -> torch.Tensor:
    if x.ndim != 2 or not x.numel():
        raise Unsupported("liger-kernel takes a matrix of logits")
    return ops.LigerCrossEntropyFunction.apply(x, labels, None, ignore_label, 0.0, 0.0, reduction)[0]


def group_normalization(
    x: torch.Tensor, gamma: torch.Tensor | None, beta: torch.Tensor | None, *, groups: int, eps: float
) -> torch.Tensor:
    if x.ndim < 3 or not x.numel():
        raise Unsupported("liger-kernel takes images with at least one spatial axis")
    channels = x.shape[1]
    gamma, beta = x.new_ones(channels) if gamma is None else gamma, x.new_zeros(channels) if beta is None else beta
    return ops.LigerGroupNormFunction.apply(x, gamma, beta, channels, groups, eps)


def _require_rows(x: torch.Tensor) -> None:
    if not x.ndim or not x.numel() or x.shape[-1] > 65536:
        raise Unsupported("liger-kernel takes rows of 1 to 65,536 elements")
