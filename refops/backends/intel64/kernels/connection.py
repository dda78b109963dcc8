"""Linear layers, convolution and deconvolution."""

from typing import Any

from refops.backends.intel64.arrays import Intel64Array, plain, run, shaped
from refops.backends.intel64.client import Step
from refops.backends.intel64.kernels.elementwise import sum_over
from refops.backends.intel64.kernels.guards import native, trailing_pad
from refops.backends.intel64.processor import cpu_info
from refops.protocol import Result
from refops.validation import Shape
from refops.window import Window, deconvolution_window, sliding_window


def _parameter_gradients(family: str, needed: Any, *arguments: Any) -> tuple[Intel64Array | None, ...]:
    """gW and gb. gW is reordered to plain layout, since other kernels cannot read the layouts of weights."""
    if needed[2]:
        gW, gb = run(f"{family}.BackwardWeightsBias", *arguments)
        return plain(gW), gb
    return plain(run(f"{family}.BackwardWeights", *arguments)) if needed[1] else None, None


def linear(x: Intel64Array, W: Intel64Array, b: Intel64Array | None) -> Result:
    rows = shaped(x, (x.size // x.shape[-1], x.shape[-1]))
    y = run("linear.Forward", rows, plain(W), b)
    y_shape = y.shape

    def backward(gys: Any, needed: Any) -> list[Intel64Array | None]:
        gy = shaped(gys[0], y_shape)
        gx = shaped(run("linear.BackwardData", plain(W), gy), x.shape) if needed[0] else None
        return [gx, *_parameter_gradients("linear", needed, rows, gy)]

    return shaped(y, (*x.shape[:-1], W.shape[0])), backward


def _geometry(window: Window, result: Shape) -> Step:
    numbers = (*window.dilate, *window.stride, *window.pad, *trailing_pad(window))
    return Step("parameters", "convolution2DParam", result, *numbers)


def _convolve(x: Intel64Array, W: Intel64Array, b: Intel64Array | None, window: Window) -> Intel64Array:
    return run("convolution2D.Forward", x, plain(W), b, _geometry(window, (x.shape[0], W.shape[0], *window.out)))


def _deconvolve(x: Intel64Array, W: Intel64Array, window: Window) -> Intel64Array:
    return run("convolution2D.BackwardData", plain(W), x, _geometry(window, (x.shape[0], W.shape[1], *window.size)))


def _refuse_window(window: Window, W: Intel64Array, groups: int) -> str | None:
    if len(window.size) != 2:
        return "iDeep convolves only over two spatial axes"
    if groups != 1:
        return "iDeep has no grouped convolution"
    if window.can_lie_in_padding:  # its AVX2 kernel reads unset memory there
        return "a window lies wholly in padding"
    if window.ksize == (1, 1) and window.stride[0] == 1 < window.stride[1]:  # BackwardData writes out of bounds
        return "iDeep mishandles a 1x1 kernel that strides only across"
    is_strided = max(window.stride) > 1 and max(window.dilate) == 1
    # BackwardData is often wrong here.
    if is_strided and W.shape[0] % 16 == W.shape[1] % 16 == 0 and "avx512f" in cpu_info():
        return "iDeep's AVX-512 kernel mishandles strides where both channel counts are multiples of 16"
    if trailing_pad(window)[1] > 6:  # Forward may divide by zero
        return "iDeep crashes on more than 6 columns of trailing padding"
    return None


def refuse_convolution(x: Intel64Array, W: Intel64Array, b: Any, *, groups: int, **geometry: Any) -> str | None:
    return _refuse_window(sliding_window(x.shape[2:], W.shape[2:], **geometry), W, groups)


def convolution(x: Intel64Array, W: Intel64Array, b: Intel64Array | None, *, groups: int, **geometry: Any) -> Result:
    window = sliding_window(x.shape[2:], W.shape[2:], **geometry)

    def backward(gys: Any, needed: Any) -> list[Intel64Array | None]:
        gx = _deconvolve(gys[0], W, window) if needed[0] else None
        return [gx, *_parameter_gradients("convolution2D", needed, x, gys[0], _geometry(window, W.shape))]

    return _convolve(x, W, b, window), backward


def refuse_deconvolution(
    x: Intel64Array, W: Intel64Array, b: Any, *, groups: int, average_overlaps: bool, **geometry: Any
) -> str | None:
    if average_overlaps:
        return "iDeep does not average overlaps"
    return _refuse_window(deconvolution_window(x.shape[2:], W.shape[2:], **geometry), W, groups)


def deconvolution(
    x: Intel64Array, W: Intel64Array, b: Intel64Array | None, *, groups: int, average_overlaps: bool, **geometry: Any
) -> Result:
    window = deconvolution_window(x.shape[2:], W.shape[2:], **geometry)

    def backward(gys: Any, needed: Any) -> list[Intel64Array | None]:
        (gy,) = gys
        return [
            _convolve(gy, W, None, window) if needed[0] else None,
            plain(run("convolution2D.BackwardWeights", gy, x, _geometry(window, W.shape))) if needed[1] else None,
            sum_over(gy, (0, 2, 3)) if needed[2] else None,
        ]

    y = _deconvolve(x, W, window)
    if b is not None:
        y = run("multi_add", [y, Step("broadcast", Step("plain", b, (b.size, 1, 1)), y.shape)])
    return y, backward


NATIVES = {
    "linear": native(linear),
    **dict.fromkeys(["convolution_2d", "convolution_nd"], native(convolution, refuse_convolution)),
    **dict.fromkeys(["deconvolution_2d", "deconvolution_nd"], native(deconvolution, refuse_deconvolution)),
}
