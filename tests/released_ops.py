"""The ops of the last release.

Tests hold these to more than a new op: each is in docs/ops.md, and is compared with torch and ONNX or listed as lacking
there. A new op therefore needs no edit to any test. Add its name here when it is released.
"""

RELEASED_OPS = {
    "absolute", "add", "argmax", "attention", "average_pooling_2d", "batch_normalization", "box_regression_loss",
    "broadcast_to", "cast", "concat", "convolution_2d", "convolution_nd", "copy", "corners_from_centers", "cumsum",
    "decode_centers", "deconvolution_2d", "deconvolution_nd", "divide", "dropout", "elu", "embedding", "exp",
    "fixed_batch_normalization", "gelu", "get_item", "group_normalization", "layer_normalization", "leaky_relu",
    "linear", "local_response_normalization", "log", "log_softmax", "logsumexp", "lstm", "mask_groups", "matmul",
    "max", "max_pooling_2d", "maximum", "mean", "multiply", "nearest_prototype", "negative", "paste_regions",
    "power", "relu", "reshape", "rms_normalization", "rotary_embedding", "sigmoid", "silu", "slstm", "softmax",
    "softmax_cross_entropy", "softplus", "split_axis", "sqrt", "subtract", "sum", "tanh", "transpose", "var",
    "weight_update", "where",
}  # fmt: skip
