"""A tiled matrix product in Triton: refops run -b examples/kernels/triton_matmul.py"""
# ruff: noqa: ANN001, ANN202

import os

import torch

if not torch.cuda.is_available():
    os.environ.setdefault("TRITON_INTERPRET", "1")  # Triton reads this when it is imported

import triton
import triton.language as tl

ARRAYS = "torch:cuda" if torch.cuda.is_available() else "torch"
DTYPES = ["float16", "bfloat16", "float32"]
VERSIONS = {"triton": triton.__version__}
TILE = 64


@triton.jit
def _matmul(a_ptr, b_ptr, c_ptr, M, N, K, a_strides, b_strides, down, across, TILE: tl.constexpr):
    """Each program computes one of the `down` by `across` tiles of one matrix of the batch. c is contiguous."""
    program = tl.program_id(0).to(tl.int64)
    batch = program // (down * across)
    m = program // across % down * TILE + tl.arange(0, TILE)[:, None]
    n = program % across * TILE + tl.arange(0, TILE)[None, :]
    a_rows = a_ptr + batch * a_strides[0] + m * a_strides[1]
    b_columns = b_ptr + batch * b_strides[0] + n * b_strides[2]
    total = tl.full((TILE, TILE), 0, tl.float32)
    for start in range(0, K, TILE):
        k = start + tl.arange(0, TILE).to(tl.int64)
        a = tl.load(a_rows + k[None, :] * a_strides[2], mask=(m < M) & (k[None, :] < K), other=0.0)
        b = tl.load(b_columns + k[:, None] * b_strides[1], mask=(k[:, None] < K) & (n < N), other=0.0)
        total = tl.dot(a, b, total, input_precision="ieee")  # a GPU's default for float32 is tf32
    tl.store(c_ptr + (batch * M + m) * N + n, total, mask=(m < M) & (n < N))


def matmul(a: torch.Tensor, b: torch.Tensor, out: torch.Tensor) -> None:
    a, b = a[None] if a.ndim == 1 else a, b[:, None] if b.ndim == 1 else b
    (M, K), N, batch = a.shape[-2:], b.shape[-1], torch.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    a, b = (x.expand(*batch, -1, -1).reshape(batch.numel(), *x.shape[-2:]) for x in (a, b))
    down, across = triton.cdiv(M, TILE), triton.cdiv(N, TILE)
    if tiles := batch.numel() * down * across:
        _matmul[(tiles,)](a, b, out, M, N, K, a.stride(), b.stride(), down, across, TILE=TILE)
