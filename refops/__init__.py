"""Reference neural-network ops, with gradients of any order, on NumPy, iDeep, CuPy and OpenCL."""

from refops import distributed
from refops.autodiff import grad
from refops.backends import clear_kernel_cache
from refops.device import Device, DeviceUnavailable, get_device
from refops.dispatch import FallbackError
from refops.impl.activation import elu, gelu, leaky_relu, relu, silu
from refops.impl.attention import attention, rotary_embedding
from refops.impl.convolution import convolution_2d, convolution_nd, deconvolution_2d, deconvolution_nd
from refops.impl.detection import box_regression_loss, corners_from_centers, decode_centers, paste_regions
from refops.impl.dropout import dropout
from refops.impl.elementwise import (
    absolute,
    add,
    divide,
    exp,
    log,
    maximum,
    multiply,
    negative,
    power,
    sigmoid,
    softplus,
    sqrt,
    subtract,
    tanh,
    where,
)
from refops.impl.indexing import embedding, get_item
from refops.impl.linear import linear, matmul
from refops.impl.normalization import (
    batch_normalization,
    fixed_batch_normalization,
    group_normalization,
    layer_normalization,
    local_response_normalization,
    rms_normalization,
)
from refops.impl.pooling import average_pooling_2d, max_pooling_2d
from refops.impl.recurrent import lstm, slstm
from refops.impl.reduction import argmax, cumsum, logsumexp, max, mean, sum, var
from refops.impl.shape import broadcast_to, cast, concat, reshape, split_axis, transpose
from refops.impl.softmax import log_softmax, softmax, softmax_cross_entropy
from refops.impl.training import mask_groups, nearest_prototype, weight_update
from refops.mirror import MirroredArray
from refops.relocation import to_device
from refops.settings import using
from refops.tracing import trace
from refops.transfer import accumulate_grads, copy, copy_parameters, copyto, get_array_module, to_numpy
from refops.variable import Variable

__all__ = [
    "Device",
    "DeviceUnavailable",
    "FallbackError",
    "MirroredArray",
    "Variable",
    "absolute",
    "accumulate_grads",
    "add",
    "argmax",
    "attention",
    "average_pooling_2d",
    "batch_normalization",
    "box_regression_loss",
    "broadcast_to",
    "cast",
    "clear_kernel_cache",
    "concat",
    "convolution_2d",
    "convolution_nd",
    "copy",
    "copy_parameters",
    "copyto",
    "corners_from_centers",
    "cumsum",
    "decode_centers",
    "deconvolution_2d",
    "deconvolution_nd",
    "distributed",
    "divide",
    "dropout",
    "elu",
    "embedding",
    "exp",
    "fixed_batch_normalization",
    "gelu",
    "get_array_module",
    "get_device",
    "get_item",
    "grad",
    "group_normalization",
    "layer_normalization",
    "leaky_relu",
    "linear",
    "local_response_normalization",
    "log",
    "log_softmax",
    "logsumexp",
    "lstm",
    "mask_groups",
    "matmul",
    "max",
    "max_pooling_2d",
    "maximum",
    "mean",
    "multiply",
    "nearest_prototype",
    "negative",
    "paste_regions",
    "power",
    "relu",
    "reshape",
    "rms_normalization",
    "rotary_embedding",
    "sigmoid",
    "silu",
    "slstm",
    "softmax",
    "softmax_cross_entropy",
    "softplus",
    "split_axis",
    "sqrt",
    "subtract",
    "sum",
    "tanh",
    "to_device",
    "to_numpy",
    "trace",
    "transpose",
    "using",
    "var",
    "weight_update",
    "where",
]
