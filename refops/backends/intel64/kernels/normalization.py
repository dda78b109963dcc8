"""Batch normalization and local response normalization."""

import math
from typing import Any

import numpy as np

from refops.backends.intel64.arrays import Intel64Array, plain, rearranged, run, shaped
from refops.backends.intel64.client import Step
from refops.backends.intel64.kernels.guards import native
from refops.protocol import Result


def _as_images(x: Intel64Array) -> Intel64Array:
    return x if x.ndim == 4 else plain(x, (*x.shape[:2], math.prod(x.shape[2:]), 1))


def batch_normalization(
    x: Intel64Array, gamma: Intel64Array, beta: Intel64Array, *, eps: float, return_statistics: bool
) -> Result:
    images = _as_images(x)
    y, mean, var, _ = run("batchNormalization.Forward", images, gamma, beta, None, None, float(eps))
    saved = [rearranged("duplicate", statistic) for statistic in (mean, var)]  # the caller may overwrite those

    def backward(gys: Any, needed: Any) -> list[Intel64Array]:
        gy = plain(gys[0], images.shape)  # the kernel takes gy to have the layout of x
        gx, affine = run("batchNormalization.Backward", plain(images), gy, *saved, gamma, float(eps))
        return [shaped(gx, x.shape), rearranged("row", affine, 0), rearranged("row", affine, 1)]

    y = shaped(y, x.shape)
    outputs = (y, mean, var) if return_statistics else y
    return outputs, backward


def fixed_batch_normalization(x: Intel64Array, *vectors: Intel64Array, eps: float) -> Result:
    (y,) = run("batchNormalization.Forward", _as_images(x), *vectors, float(eps))
    return shaped(y, x.shape), None


def refuse_response(x: Intel64Array, *, n: int, beta: float, **numbers: float) -> str | None:
    if n % 2 == 0:
        return "iDeep uses another window for an even n"
    if n == 5 and np.float32(beta) == 0.75 and x.shape[1] >= 16 and x.shape[1] % 8 == 0:
        return "iDeep would slide its sum of squares, which never recovers from a large value or a NaN"
    return None


def local_response_normalization(x: Intel64Array, *, n: int, k: float, alpha: float, beta: float) -> Result:
    across = Step("lookup", "localResponseNormalizationParam.lrn_across_channels")
    numbers = int(n), float(k), float(n * alpha), float(beta)  # iDeep divides alpha by n
    parameters = Step("parameters", "localResponseNormalizationParam", *numbers, across)
    images = plain(_as_images(x))  # backward needs x, gy and the workspace in one layout
    y, workspace = run("localResponseNormalization.Forward", images, parameters)

    def backward(gys: Any, needed: Any) -> list[Intel64Array]:
        gy = plain(gys[0], images.shape)
        return [shaped(run("localResponseNormalization.Backward", images, gy, workspace, parameters), x.shape)]

    return shaped(y, x.shape), backward


NATIVES = {
    "batch_normalization": native(batch_normalization, differentiable=1),
    "fixed_batch_normalization": native(fixed_batch_normalization),
    "local_response_normalization": native(local_response_normalization, refuse_response),
}
