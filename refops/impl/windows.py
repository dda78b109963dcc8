"""im2col and col2im, from which convolution and pooling are built."""

from refops.dispatch import derivative, kernels, primitive
from refops.variable import Tensor
from refops.window import Window

__all__: list[str] = []


@primitive(exact=True)
def unfold(x: Tensor, *, window: Window, fill: float = 0) -> Tensor:
    """`(N, C, *size)` to `(N, C, *ksize, *out)`: every tap of every window, with `fill` outside the input."""
    return kernels(x).unfold(x, window, fill)


@primitive()
def fold(columns: Tensor, *, window: Window) -> Tensor:
    """The adjoint of `unfold`: each tap is added to the place that it came from."""
    return kernels(columns).fold(columns, window)


derivative(unfold, lambda g, y, x, *, window, fill: fold(g, window=window))
derivative(fold, lambda g, y, columns, *, window: unfold(g, window=window))
