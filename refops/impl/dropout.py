"""Dropout."""

from typing import Any

import numpy as np

from refops.device import backend_of
from refops.dispatch import composite
from refops.impl.shape import cast
from refops.validation import has_shape, real
from refops.variable import Tensor

__all__ = ["dropout"]


def _check(x: Tensor, mask: Tensor, *, ratio: float) -> None:
    if not 0 <= real("ratio", ratio) < 1:
        raise ValueError(f"ratio must be at least 0 and below 1, not {ratio}")
    has_shape(x.shape, "that of x", mask=mask)


@composite(name="dropout", check=_check, masks=["mask"])
def _with_mask(x: Tensor, mask: Tensor = None, *, ratio: float) -> Tensor:
    return x * cast(mask, to=x.dtype) / (1 - ratio)


def _generator(rng: Any) -> "np.random.Generator":  # quoted, since NumPy imports its `random` on first use
    try:
        return np.random.default_rng(rng)
    except (TypeError, ValueError) as error:
        raise type(error)(f"dropout: rng must be a seed of at least 0 or a NumPy Generator, not {rng!r}") from None


def dropout(x: Tensor, mask: Tensor | None = None, *, ratio: float = 0.5, rng: Any = None) -> Tensor:
    """`x * mask / (1 - ratio)`. With no mask, one that drops a share `ratio` is drawn from `rng`.

    `rng` is a seed or a NumPy Generator. The mask is drawn on the host, so a seed gives the same one on every device.
    """
    if mask is None:
        _, attributes, device, _ = _with_mask.op.validate([x, None], {"ratio": ratio})  # type: ignore[attr-defined]
        kept = _generator(rng).random(x.shape) >= attributes["ratio"]
        mask = backend_of(device).upload(np.asarray(kept))
    return _with_mask(x, mask, ratio=ratio)
