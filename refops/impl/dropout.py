"""Dropout."""

from typing import Any

import numpy as np

from refops.device import array_device, backend_of, get_device
from refops.dispatch import composite
from refops.impl.shape import cast
from refops.validation import has_shape, real
from refops.variable import Tensor, Variable


def _check(x: Tensor, mask: Tensor, *, ratio: float) -> None:
    if not 0 <= real("ratio", ratio) < 1:
        raise ValueError(f"ratio must be at least 0 and below 1, not {ratio}")
    has_shape(x.shape, "that of x", mask=mask)


@composite(name="dropout", check=_check, masks=["mask"])
def _masked(x: Tensor, mask: Tensor, *, ratio: float) -> Tensor:
    return x * cast(mask, to=x.dtype) / (1 - ratio)


def dropout(x: Tensor, mask: Tensor | None = None, *, ratio: float = 0.5, rng: Any = None) -> Tensor:
    """`x * mask / (1 - ratio)`. With no mask, one that drops a share `ratio` is drawn from `rng`.

    `rng` is a seed or a NumPy Generator. The mask is drawn on the host, so a seed gives the same one on every device.
    """
    if mask is None and (isinstance(x, Variable) or array_device(x) is not None):
        kept = np.random.default_rng(rng).random(x.shape) >= real("dropout: ratio", ratio)
        mask = backend_of(get_device(x if isinstance(x, Variable) else Variable(x))).upload(np.asarray(kept))
    return _masked(x, mask, ratio=ratio)
