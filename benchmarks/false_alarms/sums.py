"""Orders of summation, and the reductions, scans and norms that are built on them."""

from collections.abc import Callable
from functools import partial

import numpy as np

from benchmarks.false_alarms.problems import F32, Kernel, Problem, Source

Array = np.ndarray
EPS = F32(1e-5)


def in_turn(t: Array) -> Array:
    return np.add.accumulate(t, -1)[..., -1]


def blocks(t: Array, size: int) -> Array:
    """`(..., n)` as `(..., blocks, size)`, with zeros at the end."""
    return np.pad(t, [*[(0, 0)] * (t.ndim - 1), (0, -t.shape[-1] % size)]).reshape(*t.shape[:-1], -1, size)


def shuffled(t: Array) -> Array:
    return t[..., np.random.default_rng(1).permutation(t.shape[-1])]


def lanes(t: Array, count: int) -> Array:
    return in_turn(blocks(t, count).sum(-2))


def thread_block(t: Array, threads: int, vector: int) -> Array:
    """Each thread adds short vectors at a stride, and a butterfly joins the threads."""
    totals = blocks(in_turn(blocks(t, vector)), threads).sum(-2)
    while threads := threads // 2:
        totals = totals[..., :threads] + totals[..., threads:]
    return totals[..., 0]


def stream_k(t: Array) -> Array:
    cuts = (t.shape[-1] * np.array([0.13, 0.55, 0.62])).astype(int)
    return sum(in_turn(part) for part in reversed(np.split(t, cuts, -1)))


def kahan(t: Array) -> Array:
    total = lost = F32(0)
    for term in np.moveaxis(blocks(t, max(t.shape[-1] // 256, 1)), -2, 0):
        raised = total + (term - lost)
        total, lost = raised, (raised - total) - (term - lost)
    return total.sum(-1)


ADDERS: dict[str, Callable[[Array], Array]] = {
    "reversed": lambda t: in_turn(t[..., ::-1]),
    "atomics": lambda t: in_turn(shuffled(t)),
    "split_k_atomics": lambda t: in_turn(shuffled(in_turn(blocks(t, 256)))),
    "stream_k": stream_k,
    **{f"{count}_lanes": partial(lanes, count=count) for count in (3, 4, 7, 48)},
    "warp": partial(thread_block, threads=32, vector=1),
    "128_threads": partial(thread_block, threads=128, vector=4),
    "kahan": kahan,
}


def in_each_order(kernel: Callable[..., Array], *names: str) -> list[Kernel]:
    return [Kernel(name, partial(kernel, ADDERS[name])) for name in names or ADDERS]


def welford(x: Array) -> tuple[Array, Array]:
    """Mean and variance, in lanes that Chan's formula merges. The length is a multiple of 32."""
    mean = squares = F32(0)
    for count, row in enumerate(np.moveaxis(blocks(x, 32), -2, 0), 1):
        delta = row - mean
        mean = mean + delta / count
        squares = squares + delta * (row - mean)
    while half := mean.shape[-1] // 2:
        delta = mean[..., half:] - mean[..., :half]
        squares = squares[..., :half] + squares[..., half:] + delta * delta * (count / 2)
        mean, count = mean[..., :half] + delta / 2, 2 * count
    return mean[..., 0], squares[..., 0] / count


def one_pass(x: Array) -> tuple[Array, Array]:
    mean = ADDERS["warp"](x) / x.shape[-1]
    return mean, np.maximum(ADDERS["warp"](x * x) / x.shape[-1] - mean * mean, 0)


def two_passes(add: Callable[[Array], Array], x: Array) -> tuple[Array, Array]:
    mean = add(x) / x.shape[-1]
    return mean, add(np.square(x - mean[..., None])) / x.shape[-1]


MOMENTS = {"welford": welford, "one_pass": one_pass}
MOMENTS |= {name: partial(two_passes, ADDERS[name]) for name in ("atomics", "3_lanes", "warp")}


def folded_layer_norm(moments: Callable[..., tuple[Array, Array]], x: Array, gamma: Array, beta: Array) -> Array:
    mean, var = moments(x)
    scale = 1 / np.sqrt(var + EPS)[:, None]
    return (x * scale - mean[:, None] * scale) * gamma + beta


def blocked_scan(x: Array, size: int) -> Array:
    within = blocks(x, size).cumsum(-1)
    within[:, 1:] += within[:, :-1, -1:].cumsum(1)
    return within.reshape(len(x), -1)[:, : x.shape[-1]]


def doubling_scan(x: Array) -> Array:
    """Hillis and Steele's."""
    y = x.copy()
    for power in range((x.shape[-1] - 1).bit_length()):
        y[:, 2**power :] = y[:, 2**power :] + y[:, : -(2**power)]
    return y


def online_softmax(x: Array, size: int) -> Array:
    peak, total = np.full((len(x), 1), -np.inf, F32), F32(0)
    for tile in np.split(x, range(size, x.shape[-1], size), -1):
        raised = np.maximum(peak, tile.max(-1, keepdims=True))
        peak, total = raised, total * np.exp(peak - raised) + np.exp(tile - raised).sum(-1, keepdims=True)
    return np.exp(x - peak) * (1 / total)


def softmax(add: Callable[[Array], Array], x: Array) -> Array:
    weights = np.exp2((x - x.max(-1, keepdims=True)) * F32(np.log2(np.e)))
    return weights / add(weights)[:, None]


def rows(source: Source, n: int) -> list[Array]:
    return [source.data(min(max(2**17 // n, 1), 160), n)]


def many_rows(source: Source, n: int) -> list[Array]:
    """Each has a scale of its own, so that its terms fall differently between the floats around their sum."""
    return [source.data(count := min(2**21 // n, 160), n) * source.rng.uniform(1, 2, (count, 1))]


def mean_square(x: Array) -> Array:
    return (x * x).mean(-1)


def normed(source: Source, n: int) -> list[Array]:
    return [source.data(4, n), 1 + source.normal(n) / 10, source.normal(n) / 10]


_SUMS = in_each_order(lambda add, x: add(x))
_MEANS = in_each_order(lambda add, x: add(x * F32(1 / x.shape[-1])), "atomics", "7_lanes", "warp")
_MEAN_SQUARES = [
    Kernel("in_turn", lambda x: np.cumsum(x * x, -1)[:, -1] / F32(x.shape[-1])),
    Kernel("scaled_first", lambda x: np.cumsum(x * x * F32(1 / (3 * x.shape[-1])), -1)[:, -1] * F32(3)),
    *in_each_order(lambda add, x: add(x * x) / F32(x.shape[-1]), "7_lanes", "warp"),
]
_VARIANCES = [Kernel(name, lambda x, moments=moments: moments(x)[1]) for name, moments in MOMENTS.items()]
_NORMS = [Kernel(name, partial(folded_layer_norm, moments)) for name, moments in MOMENTS.items()]
_SCANS = [
    Kernel("doubling", doubling_scan),
    *(Kernel(f"blocks_of_{n}", partial(blocked_scan, size=n)) for n in (4, 256)),
]
_SOFTMAXES = [Kernel(f"online_{n}", partial(online_softmax, size=n)) for n in (16, 256)]
_SOFTMAXES += in_each_order(softmax, "reversed", "7_lanes", "warp")
_unweighted = partial(Problem, has_weights=False)

PROBLEMS = [
    _unweighted("sum", "sum", rows, (32, 777, 20000, 2**20), _SUMS, attrs={"axis": -1}),
    _unweighted("mean", "mean", rows, (49, 3136), _MEANS, attrs={"axis": -1}),
    _unweighted("mean_square", mean_square, many_rows, (5000, 2**18), _MEAN_SQUARES),
    _unweighted("var", "var", rows, (64, 768, 16384), _VARIANCES, attrs={"axis": -1}),
    _unweighted("layer_norm", "layer_normalization", normed, (64, 4096), _NORMS, ("float32", "float16")),
    _unweighted("cumsum", "cumsum", lambda source, n: [source.data(2, n)], (100, 30000), _SCANS),
    _unweighted("softmax", "softmax", lambda source, n: [source.data(2, n)], (48, 1000, 32000), _SOFTMAXES),
]
