"""Comparing a native kernel with the generic body."""

import numpy as np

import refops
from refops.window import sliding_window

BOTH = {"forward", "backward"}
_NATIVE = ("numpy.blocked_", "numpy.shifted_", "numpy.fused_")


def integers(rng, *shape):
    """Their sums and products are exact in any order, and many tie. The layout is one of four."""
    return relaid(rng, rng.integers(-3, 4, shape).astype(np.float32))


def relaid(rng, x):
    layouts = [x, np.asfortranarray(x), np.flip(np.flip(x).copy()), np.repeat(x, 2, -1)[..., ::2]]
    return layouts[rng.integers(len(layouts))]


def pair(rng, low, high):
    return tuple(rng.integers(low, high + 1, 2).tolist())


def geometries(rng, count, *flags, dilated=True):
    """Sizes of an image and a kernel, with attributes under which the kernel fits."""
    while count:
        size, ksize = pair(rng, 1, 13), pair(rng, 1, 4)
        attributes = {"stride": pair(rng, 1, 4), "pad": pair(rng, 0, 3), "pad_end": pair(rng, 0, 3)}
        attributes |= {"dilate": pair(rng, 1, 3)} if dilated else {}
        attributes |= {flag: bool(rng.integers(2)) for flag in flags}
        try:
            sliding_window(size, ksize, **attributes)
        except ValueError:
            continue
        count -= 1
        yield size, ksize, attributes


def _observe(op, inputs, attributes, policy, upstream, constants):
    rng = np.random.default_rng(1)
    xs = [refops.Variable(x, requires_grad=position not in constants) for position, x in enumerate(inputs)]
    with refops.using(native=policy), refops.trace() as calls:
        ys = getattr(refops, op)(*xs, **attributes)
        ys = ys if isinstance(ys, tuple) else (ys,)
        gys = [integers(rng, *y.shape).astype(y.dtype) for y in ys]
        gxs = refops.grad(ys, xs, upstream(*gys))
    native = {call.check for call in calls if any(kernel.startswith(_NATIVE) for kernel in call.kernels)}
    return [result.array for result in (*ys, *gxs) if result is not None], native


def compare(op, inputs, attributes, *, rtol=0, spread=0, upstream=lambda *gys: gys, constants=()):
    """Assert equal outputs and gradients, within `rtol` of each element and `spread` of the greatest.

    Returns the passes that were native.
    """
    __tracebackhide__ = True
    before = [x.copy() for x in inputs]
    found, native = _observe(op, inputs, attributes, "auto", upstream, constants)
    expected, _ = _observe(op, before, attributes, "never", upstream, constants)
    where = f"{[x.shape for x in inputs]}, {attributes}"
    for mine, generic in zip([*inputs, *found], [*before, *expected], strict=True):
        assert mine.dtype == generic.dtype, where
        mine, generic = mine.astype(np.float64), generic.astype(np.float64)
        atol = spread * np.abs(generic[np.isfinite(generic)]).max(initial=0)
        np.testing.assert_allclose(mine, generic, rtol, atol, err_msg=where, strict=True)
    return native
