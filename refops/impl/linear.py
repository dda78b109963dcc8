"""Matrix products."""

import math

from refops.dispatch import composite, derivative, kernels, primitive
from refops.impl.indexing import spans
from refops.impl.shape import concat, sum_to, with_shape
from refops.validation import broadcast_shape, has_axes, has_shape
from refops.variable import Tensor

__all__ = ["grouped_matmul", "linear", "matmul"]


@primitive(name="transpose", exact=True)
def matrix_transpose(x: Tensor) -> Tensor:
    """Transpose each matrix of a stack."""
    return kernels(x).transpose(x, (*range(x.ndim - 2), x.ndim - 1, x.ndim - 2))


@primitive()
def matrix_product(a: Tensor, b: Tensor) -> Tensor:
    """The products of two stacks of matrices."""
    return kernels(a).matmul(a, b)


derivative(matrix_transpose, lambda g, y, x: matrix_transpose(g))
derivative(
    matrix_product,
    lambda g, y, a, b: sum_to(matrix_product(g, matrix_transpose(b)), a.shape),
    lambda g, y, a, b: sum_to(matrix_product(matrix_transpose(a), g), b.shape),
)


def _check_matmul(a: Tensor, b: Tensor) -> None:
    has_axes("a", a, 1, math.inf)
    has_axes("b", b, 1, math.inf)
    if a.shape[-1] != (rows := b.shape[-min(b.ndim, 2)]):
        raise ValueError(f"a has {a.shape[-1]} columns (shape {a.shape}), but b has {rows} rows (shape {b.shape})")
    broadcast_shape(a.shape[:-2], b.shape[:-2])


@composite(check=_check_matmul, exact=True)  # exact: matrix_product widens half precision itself
def matmul(a: Tensor, b: Tensor) -> Tensor:
    """`a @ b`, by NumPy's rules for vectors and for stacks of matrices."""
    if a.ndim > 1 and b.ndim > 1:
        return matrix_product(a, b)
    y = matrix_product(a[None] if a.ndim == 1 else a, b[:, None] if b.ndim == 1 else b)
    return y[..., 0 if a.ndim == 1 else slice(None), 0 if b.ndim == 1 else slice(None)]


def _check_linear(x: Tensor, W: Tensor, b: Tensor | None) -> None:
    has_axes("x", x, 1, math.inf)
    has_axes("W", W, 2)
    if W.shape[1] != x.shape[-1]:
        raise ValueError(
            f"W expects {W.shape[1]} features (shape {W.shape}), but x has {x.shape[-1]} (shape {x.shape})"
        )
    has_shape(W.shape[:1], "one for each row of W", b=b)


@composite(check=_check_linear, parameters=["W", "b"])
def linear(x: Tensor, W: Tensor, b: Tensor | None = None) -> Tensor:
    """`x @ W.T + b`, over the last axis of `x`."""
    rows = with_shape(x, (math.prod(x.shape[:-1]), x.shape[-1]))
    y = matrix_product(rows, matrix_transpose(W))
    return with_shape(y if b is None else y + b, (*x.shape[:-1], W.shape[0]))


def _check_grouped(x: Tensor, W: Tensor, offsets: Tensor) -> None:
    has_axes("x", x, 2)
    has_axes("W", W, 3)
    has_shape((max(len(W), 1), W.shape[1], x.shape[1]), "at least one matrix, with rows as wide as those of x", W=W)
    has_shape((len(W) + 1,), "one more than the matrices in W", offsets=offsets)


@composite(check=_check_grouped, parameters=["W"], indices=["offsets"])
def grouped_matmul(x: Tensor, W: Tensor, offsets: Tensor) -> Tensor:
    """The rows `offsets[e]:offsets[e + 1]` of `x` times `W[e].T`, for each expert e."""
    groups = spans("grouped_matmul", "offsets", offsets, len(x))
    return concat(*(linear(x[rows], W[expert]) for expert, rows in enumerate(groups)))
