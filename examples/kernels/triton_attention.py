"""Flash attention in Triton: refops run -b examples/kernels/triton_attention.py"""
# ruff: noqa: ANN001, ANN202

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
TILE = 128 if triton.knobs.runtime.interpret else 32  # the interpreter's time goes by the number of tiles
WIDEST = 128


@triton.jit
def _attention(
    q_ptr, k_ptr, v_ptr, y_ptr, queries, keys, width, v_width, group, scale, lookahead,
    TILE: tl.constexpr, WIDTH: tl.constexpr,
):  # fmt: skip
    """Each program takes TILE queries of one head through its keys. Query i sees keys 0 to i + lookahead."""
    head, first = tl.program_id(0).to(tl.int64), tl.program_id(1) * TILE
    i, d = first + tl.arange(0, TILE)[:, None], tl.arange(0, WIDTH)[None, :]
    q = tl.load(q_ptr + (head * queries + i) * width + d, mask=(i < queries) & (d < width), other=0.0)

    peak = tl.full((TILE, 1), float("-inf"), tl.float32)
    total = tl.full((TILE, 1), 0, tl.float32)
    y = tl.full((TILE, WIDTH), 0, tl.float32)
    for start in range(0, tl.minimum(keys, first + TILE + lookahead), TILE):
        j = start + tl.arange(0, TILE)
        row, exists = head // group * keys + j[:, None], j[:, None] < keys
        k = tl.load(k_ptr + row * width + d, mask=exists & (d < width), other=0.0)
        v = tl.load(v_ptr + row * v_width + d, mask=exists & (d < v_width), other=0.0)
        scores = tl.dot(q, tl.trans(k), input_precision="ieee") * scale
        scores = tl.where((j[None, :] < keys) & (j[None, :] <= i + lookahead), scores, float("-inf"))

        # The online softmax: when a row's peak rises, what it has summed so far shrinks to match.
        new_peak = tl.maximum(peak, tl.max(scores, 1, keep_dims=True))
        shift = tl.where(new_peak == float("-inf"), 0.0, new_peak)
        weights, shrink = tl.exp(scores - shift), tl.exp(peak - shift)
        total = total * shrink + tl.sum(weights, 1, keep_dims=True)
        y = tl.dot(weights.to(v.dtype), v, y * shrink, input_precision="ieee")
        peak = new_peak
    tl.store(y_ptr + (head * queries + i) * v_width + d, y / total, mask=(i < queries) & (d < v_width))


def attention(
    q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, out: torch.Tensor,
    *, scale: float | None, causal: bool, align_end: bool,
) -> None:  # fmt: skip
    (batch, heads, queries, width), (_, kv_heads, keys, v_width) = q.shape, v.shape
    padded = triton.next_power_of_2(max(width, v_width, 16))  # tl.dot needs 16 on a GPU
    if padded > WIDEST:
        raise Unsupported(f"a head must fit in one block of {WIDEST}")
    scale = max(width, 1) ** -0.5 if scale is None else float(scale)
    lookahead = keys if not causal else keys - queries if align_end else 0
    if out.numel():
        _attention[batch * heads, triton.cdiv(queries, TILE)](
            q, k, v, out, queries, keys, width, v_width, heads // kv_heads, scale, lookahead, TILE=TILE, WIDTH=padded
        )
