"""How much torch's own kernels round in half precision, where that depends on more than the table's entry."""

import torch

from conformance.pytorch.ops import Arguments, Op, tensors_in

# torch's decompositions compute in float32. Many of its kernels do not, but those of these ops do.
_IN_FLOAT32 = """addcmul addcdiv celu hardsigmoid hardswish mish log_sigmoid_forward gelu_backward silu_backward
tanh_backward elu_backward softplus_backward hardswish_backward mish_backward leaky_relu_backward _softmax_backward_data
_log_softmax_backward_data native_group_norm_backward native_batch_norm_backward std_mean _fused_rms_norm"""


def is_generic(op: Op, args: Arguments) -> bool:
    """Whether a convolution has no library for its dtype, or a batch norm no kernel for its layout."""
    name = op.overloadpacket.__name__
    if name.startswith("convolution"):
        x, W, _, *geometry = args[:9] if name == "convolution" else args[1:10]
        return "Slow" in torch._C._select_conv_backend(x, W, None, *geometry).name
    tensors, layouts = tensors_in(args), (torch.contiguous_format, torch.channels_last, torch.channels_last_3d)
    return "batch_norm" in name and not any(
        all(x.is_contiguous(memory_format=layout) if x.ndim > 1 else x.is_contiguous() for x in tensors)
        for layout in layouts
    )


def rounds_each_step(op: Op, args: Arguments) -> bool:
    """Whether the kernel of an op that is decomposed may round the result of each op in the decomposition."""
    return op.overloadpacket.__name__ not in _IN_FLOAT32.split() or is_generic(op, args)
