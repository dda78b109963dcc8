"""A softmax in Triton: refops run -b examples/kernels/triton_softmax.py"""
# ruff: noqa: ANN001, ANN202

import math
import os

import torch

if not torch.cuda.is_available():
    os.environ.setdefault("TRITON_INTERPRET", "1")  # Triton reads this when it is imported

import triton
import triton.language as tl

from conformance import Unsupported

ARRAYS = "torch:cuda" if torch.cuda.is_available() else "torch"
DTYPES = ["float16", "bfloat16", "float32"]
VERSIONS = {"triton": triton.__version__}
LAYOUTS = ["contiguous"]
WIDEST = 65536


@triton.jit
def _softmax(x_ptr, y_ptr, rows, width, ROWS: tl.constexpr, WIDTH: tl.constexpr):
    """Each program holds ROWS whole rows."""
    row = tl.program_id(0).to(tl.int64) * ROWS + tl.arange(0, ROWS)[:, None]
    column = tl.arange(0, WIDTH)[None, :]
    inside = (row < rows) & (column < width)
    x = tl.load(x_ptr + row * width + column, mask=inside, other=float("-inf")).to(tl.float32)
    weights = tl.exp(x - tl.max(x, 1, keep_dims=True))
    tl.store(y_ptr + row * width + column, weights / tl.sum(weights, 1, keep_dims=True), mask=inside)


def softmax(x: torch.Tensor, out: torch.Tensor) -> None:
    rows, width = math.prod(x.shape[:-1]), x.shape[-1]
    if width > WIDEST:
        raise Unsupported(f"a row must fit in one block of {WIDEST}")
    if x.numel():
        padded = triton.next_power_of_2(width)
        together = max(1, 4096 // padded)
        _softmax[(triton.cdiv(rows, together),)](x, out, rows, width, ROWS=together, WIDTH=padded)
