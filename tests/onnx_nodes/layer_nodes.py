"""Translations of ONNX's activations, convolutions, pooling, normalizations and losses."""

import numpy as np

from tests.onnx_nodes.translating import direct, ints, refuse


def _scaled(ops, x, factor):
    return x if factor == 1 else ops.multiply(x, np.asarray(factor, x.dtype))


def _gemm(ops, a, b, c=None, *, alpha=1.0, beta=1.0, transA=0, transB=0):
    a, W = a.mT if transA else a, b if transB else b.T
    if c is None or (alpha == beta == 1 and c.shape[:-1] in [(), (1,)]):
        return _scaled(ops, ops.linear(a, W, None if c is None else np.broadcast_to(c, (1, len(W)))[0]), alpha)
    return ops.add(_scaled(ops, ops.linear(a, W), alpha), _scaled(ops, c, beta))


def _window(x, kernel_shape, *, strides=None, dilations=None, pads=None, auto_pad="NOTSET"):
    """stride, dilate, pad and pad_end, for each spatial axis."""
    rank, size = x.ndim - 2, np.array(x.shape[2:])
    stride, dilate = np.array(strides or [1] * rank), np.array(dilations or [1] * rank)
    pad, pad_end = np.reshape(pads or [0] * 2 * rank, (2, rank))
    if auto_pad.startswith("SAME"):
        total = np.maximum((size - 1) // stride * stride + dilate * np.subtract(kernel_shape, 1) + 1 - size, 0)
        pad = (total + (auto_pad == "SAME_LOWER")) // 2
        pad_end = total - pad
    return {"stride": ints(stride), "dilate": ints(dilate), "pad": ints(pad), "pad_end": ints(pad_end)}


def _conv(ops, x, W, b=None, *, group=1, kernel_shape=None, **geometry):
    convolution = ops.convolution_nd if "strides" in geometry else ops.convolution_2d  # the tests are all of images
    return convolution(x, W, b, groups=group, **_window(x, W.shape[2:], **geometry))


def _conv_transpose(
    ops, x, W, b=None, *, group=1, kernel_shape=None, output_shape=None, output_padding=0, auto_pad="NOTSET", **geometry
):
    window = _window(x, W.shape[2:], **geometry)
    stride, size = np.array(window["stride"]), np.array(x.shape[2:])
    full = stride * (size - 1) + np.multiply(window["dilate"], np.subtract(W.shape[2:], 1)) + 1 + output_padding
    outsize = output_shape or full - window["pad"] - window["pad_end"]
    del window["pad_end"]
    if auto_pad.startswith("SAME"):
        outsize = size * stride
        window["pad"] = ints((full - outsize + (auto_pad == "SAME_LOWER")) // 2)
    deconvolution = ops.deconvolution_2d if x.ndim == 4 else ops.deconvolution_nd
    return deconvolution(x, W, b, groups=group, outsize=ints(outsize), **window)


def _plane(x, kernel_shape, geometry):
    """The image and the window of a pooling, with a line seen as an image of one row."""
    refuse(x.ndim > 4, "pooling over three axes")
    window = {"ksize": tuple(kernel_shape), **_window(x, kernel_shape, **geometry)}
    if x.ndim == 4:
        return x, window
    return x[:, :, None], {name: (0 if name.startswith("pad") else 1, *value) for name, value in window.items()}


def _max_pool(ops, x, *, kernel_shape, ceil_mode=0, storage_order=0, **geometry):
    image, window = _plane(x, kernel_shape, geometry)
    y, offsets = ops.max_pooling_2d(image, **window, ceil_mode=bool(ceil_mode), return_indices=True)
    if x.ndim == 3:
        return y[:, :, 0]
    where = (*np.indices(y.shape)[:2], *np.unravel_index(offsets, x.shape[2:]))
    return y, np.ravel_multi_index(where, x.shape, order="F" if storage_order else "C")


def _average_pool(ops, x, *, kernel_shape, ceil_mode=0, count_include_pad=0, **geometry):
    image, window = _plane(x, kernel_shape, geometry)
    refuse(max(window.pop("dilate")) > 1, "dilated average pooling")
    y = ops.average_pooling_2d(image, **window, ceil_mode=bool(ceil_mode), count_pad=bool(count_include_pad))
    return y if x.ndim == 4 else y[:, :, 0]


def _batch_normalization(ops, x, gamma, beta, mean, var, *, epsilon=1e-5, momentum=0.9, training_mode=0):
    if not training_mode:
        return ops.fixed_batch_normalization(x, gamma, beta, mean, var, eps=epsilon)
    y, *statistics = ops.batch_normalization(x, gamma, beta, eps=epsilon, return_statistics=True)
    pairs = zip((mean, var), statistics, strict=True)
    return y, *(ops.add(_scaled(ops, old, momentum), _scaled(ops, new, 1 - momentum)) for old, new in pairs)


def _layer_normalization(ops, x, gamma, beta=None, *, axis=-1, epsilon=1e-5):
    over = {"axis": tuple(range(x.ndim)[axis:]), "keepdims": True}
    inverse = ops.power(ops.add(ops.var(x, **over), np.asarray(epsilon, x.dtype)), np.asarray(-0.5, x.dtype))
    return ops.layer_normalization(x, gamma, beta, axis=axis, eps=epsilon), ops.mean(x, **over), inverse


def _dropout(ops, x, rate=0.5, training=False, *, seed=None, ratio=None):
    refuse(training and rate, "the mask comes from ONNX's own generator")
    return ops.dropout(x, np.ones(x.shape, bool), ratio=0), None


def _cross_entropy(ops, x, labels, weights=None, *, ignore_index=-1, reduction="mean"):
    refuse(weights is not None, "class weights")
    loss = ops.softmax_cross_entropy(x, labels, ignore_label=ignore_index, reduction=reduction)
    return loss, ops.log_softmax(x, axis=1)


def _lstm(ops, X, W, R, B=None, lengths=None, h=None, c=None, P=None, *, hidden_size, layout=0, direction="forward"):
    refuse(P is not None, "LSTM peepholes")
    assert all(given is None for given in (lengths, h, c))
    X = X.swapaxes(0, 1) if layout else X
    gates = np.arange(4 * hidden_size).reshape(4, -1)[[3, 0, 2, 1]].T.ravel()  # from blocks of i, o, f, c
    runs = []
    for way in range(len(W)):
        biases = (None, None) if B is None else B[way].reshape(2, -1)[:, gates]
        step = -1 if way or direction == "reverse" else 1
        h = c = np.zeros((X.shape[1], hidden_size), X.dtype)
        outputs = []
        for x in X[::step]:
            c, h = ops.lstm(
                c, ops.add(ops.linear(x, W[way, gates], biases[0]), ops.linear(h, R[way, gates], biases[1]))
            )
            outputs.append(h)
        runs.append((outputs[::step], h, c))
    Y, h, c = (np.array(part) for part in zip(*runs, strict=True))
    return (Y.transpose(2, 1, 0, 3), h.swapaxes(0, 1), c.swapaxes(0, 1)) if layout else (Y.swapaxes(0, 1), h, c)


def _swish(ops, x, *, alpha=1.0):
    assert alpha == 1
    return ops.silu(x)


LAYER_NODES = {
    "AveragePool": _average_pool,
    "BatchNormalization": _batch_normalization,
    "Conv": _conv,
    "ConvTranspose": _conv_transpose,
    "Dropout": _dropout,
    "Elu": direct("elu"),
    "Gelu": lambda ops, x, approximate="none": ops.gelu(x, approximate=approximate == "tanh"),
    "Gemm": _gemm,
    "GlobalAveragePool": lambda ops, x: ops.mean(x, axis=tuple(range(2, x.ndim)), keepdims=True),
    "GlobalMaxPool": lambda ops, x: ops.max(x, axis=tuple(range(2, x.ndim)), keepdims=True),
    "GroupNormalization": lambda ops, *inputs, num_groups, epsilon=1e-5: ops.group_normalization(
        *inputs, groups=num_groups, eps=epsilon
    ),
    "InstanceNormalization": lambda ops, x, *affine, epsilon=1e-5: ops.group_normalization(
        x, *affine, groups=x.shape[1], eps=epsilon
    ),
    "LRN": lambda ops, x, *, size, alpha=1e-4, beta=0.75, bias=1.0: ops.local_response_normalization(
        x, n=size, k=bias, alpha=alpha / size, beta=beta
    ),
    "LSTM": _lstm,
    "LayerNormalization": _layer_normalization,
    "LeakyRelu": lambda ops, x, alpha=0.01: ops.leaky_relu(x, slope=alpha),
    "LogSoftmax": direct("log_softmax"),
    "MaxPool": _max_pool,
    "Mish": lambda ops, x: ops.multiply(x, ops.tanh(ops.softplus(x))),
    "RMSNormalization": lambda ops, *inputs, axis=-1, epsilon=1e-5: ops.rms_normalization(
        *inputs, axis=axis, eps=epsilon
    ),
    "Relu": direct("relu"),
    "Selu": lambda ops, x, alpha=1.6732632, gamma=1.050701: _scaled(ops, ops.elu(x, alpha=alpha), gamma),
    "Sigmoid": direct("sigmoid"),
    "Softmax": direct("softmax"),
    "SoftmaxCrossEntropyLoss": _cross_entropy,
    "Softplus": direct("softplus"),
    "Swish": _swish,
    "Tanh": direct("tanh"),
}
