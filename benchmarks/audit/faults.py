"""The planted faults. All but the last two were written before any was tried, and none has changed since."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from benchmarks.audit.planting import Kernel

FLASH = "_scaled_dot_product_flash_attention_for_cpu"


def _with_operands(op: Any, args: tuple[Any, ...], change: Any) -> Any:
    at = op.overloadpacket.__name__ == "addmm"
    return op(*args[:at], *change(*args[at : at + 2]), *args[at + 2 :])


def tf32_operands(op: Any, *args: Any) -> Tensor:
    return _with_operands(op, args, lambda *xs: [((x.view(torch.int32) + 0x1000) & -0x2000).view(x.dtype) for x in xs])


def bfloat16_operands(op: Any, *args: Any) -> Tensor:
    return _with_operands(op, args, lambda *xs: [x.bfloat16().float() for x in xs])


def lost_term(op: Any, *args: Any) -> Tensor:
    """The last of each sum: in a convolution, one tap of the last channel."""

    def without(a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        if a.ndim == 2:
            return a[:, :-1], b[:-1]
        b = b.clone()
        b[:, -1, -1, -1] = 0
        return a, b

    return _with_operands(op, args, without)


def bfloat16_accumulator(op: Any, *args: Tensor) -> Tensor:
    """It is rounded after every 32 terms, as between the steps of a matrix unit."""
    *bias, a, b = args
    total = torch.zeros(len(a), b.shape[1], dtype=a.dtype) + sum(bias)
    for start in range(0, len(b), 32):
        total = (total.float() + a[:, start : start + 32].float() @ b[start : start + 32].float()).to(a.dtype)
    return total


def small_eps(op: Any, *args: Any) -> Any:
    return op(*(1e-6 if isinstance(x, float) and x == 1e-5 else x for x in args))


def tanh_gelu(op: Any, x: Tensor) -> Tensor:
    return op(x, approximate="tanh")


def scale_2_percent_off(op: Any, *args: Any, scale: float | None = None, **options: Any) -> Any:
    return op(*args, scale=1.02 * (scale or args[1].shape[-1] ** -0.5), **options)


def unsquared_tanh_gradient(op: Any, g: Tensor, y: Tensor) -> Tensor:
    return g * (1 - y.abs())


def uncentred_norm_gradient(op: Any, g: Tensor, x: Tensor, shape: Any, mean: Tensor, rstd: Tensor, *rest: Any) -> Any:
    """It does not subtract the mean of the upstream gradient."""
    gx, *others = op(g, x, shape, mean, rstd, *rest)
    return (gx + ((g.float() * rest[0]).mean(-1, keepdim=True) * rstd).to(gx.dtype), *others)


def bias_gradient_without_first_row(op: Any, g: Tensor, *args: Any) -> Tensor:
    return op(g[1:], *args)


@dataclass(frozen=True)
class Fault:
    model: str
    precision: str
    module: str
    op: str
    kernel: Kernel
    backward: bool = False
    is_missed: bool = False  # since it changes the result by no more than rounding may

    @property
    def title(self) -> str:
        return self.kernel.__name__.replace("_", " ")


_DOWN, _ATTENTION = "model.layers.10.mlp.down_proj", "model.layers.7.self_attn"  # K = 1,536
_DENSE, _SELF = "encoder.layer.3.output.dense", "encoder.layer.2.attention.self"  # K = 1,536
_LAYER = "resnet.encoder.stages.3.layers.1.layer.1"  # K = 4,608
_BLOCK = "transformer.h.2"  # K = 3,072 in mlp.c_proj, and 50,257 in the gradient of lm_head

FAULTS = [
    Fault("SmolLM2", "float32", _DOWN, "mm", tf32_operands),
    Fault("SmolLM2", "float32", _DOWN, "mm", bfloat16_operands),
    Fault("SmolLM2", "float32", "model.layers.5.input_layernorm", "add", small_eps),
    Fault("SmolLM2", "float32", _ATTENTION, FLASH, scale_2_percent_off),
    Fault("MiniLM", "float32", _DENSE, "addmm", lost_term),
    Fault("MiniLM", "float32", "encoder.layer.1.intermediate.intermediate_act_fn", "gelu", tanh_gelu),
    Fault("MiniLM", "float32", _SELF, FLASH, scale_2_percent_off),
    Fault("ResNet-50", "float32", f"{_LAYER}.convolution", "convolution", tf32_operands),
    Fault("ResNet-50", "float32", f"{_LAYER}.convolution", "convolution", lost_term),
    Fault("ResNet-50", "float32", f"{_LAYER}.normalization", "native_batch_norm", small_eps, is_missed=True),
    Fault("distilgpt2", "float32", f"{_BLOCK}.mlp.c_proj", "addmm", bfloat16_operands),
    Fault("distilgpt2", "float32", f"{_BLOCK}.ln_1", "native_layer_norm", small_eps, is_missed=True),
    Fault("distilgpt2", "float32", "lm_head", "mm", tf32_operands, backward=True),
    Fault("distilgpt2", "float32", f"{_BLOCK}.ln_2", "native_layer_norm_backward", uncentred_norm_gradient, True),
    Fault("distilgpt2", "float32", f"{_BLOCK}.attn", f"{FLASH}_backward", scale_2_percent_off, backward=True),
    Fault("SmolLM2", "bfloat16", _DOWN, "mm", lost_term),
    Fault("SmolLM2", "bfloat16", _DOWN, "mm", bfloat16_accumulator),
    Fault("SmolLM2", "bfloat16", _ATTENTION, FLASH, scale_2_percent_off),
    Fault("MiniLM", "bfloat16", _DENSE, "addmm", lost_term),
    Fault("MiniLM", "bfloat16", _DENSE, "addmm", bfloat16_accumulator),
    Fault("MiniLM", "bfloat16", _SELF, FLASH, scale_2_percent_off),
    Fault("ResNet-50", "bfloat16", f"{_LAYER}.convolution", "convolution", lost_term),
    Fault("distilgpt2", "bfloat16", f"{_BLOCK}.mlp.act", "tanh_backward", unsquared_tanh_gradient, backward=True),
    Fault("distilgpt2", "bfloat16", f"{_BLOCK}.mlp.c_fc", "sum", bias_gradient_without_first_row, backward=True),
    Fault("distilgpt2", "bfloat16", f"{_BLOCK}.ln_2", "native_layer_norm_backward", uncentred_norm_gradient, True),
    # The two faults that were missed, in the first layers instead: there the variances are not far above eps.
    Fault("ResNet-50", "float32", "resnet.embedder.embedder.normalization", "native_batch_norm", small_eps),
    Fault("distilgpt2", "float32", "transformer.h.0.ln_1", "native_layer_norm", small_eps),
]
