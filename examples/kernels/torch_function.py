"""A torch.autograd.Function with a backward of its own: refops run -b examples/kernels/torch_function.py"""

from typing import Any

import torch

ARRAYS = "torch"
DTYPES = ["float16", "bfloat16", "float32"]


class RMSNorm(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: torch.Tensor, gamma: torch.Tensor, eps: float) -> torch.Tensor:
        scale = torch.rsqrt(x.double().square().mean(-1, keepdim=True) + eps).float()
        context.save_for_backward(x, gamma, scale)
        return (x * scale * gamma).to(x.dtype)

    @staticmethod
    @torch.autograd.function.once_differentiable  # autograd does not know how the saved scale depends on x
    def backward(context: Any, gy: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, None]:
        x, gamma, scale = context.saved_tensors
        normalized, weighted = x * scale, gy.float() * gamma
        gx = scale * (weighted - normalized * (weighted * normalized).mean(-1, keepdim=True))
        return gx.to(x.dtype), (gy * normalized).sum_to_size(gamma.shape).to(gamma.dtype), None


def rms_normalization(x: torch.Tensor, gamma: torch.Tensor | None, *, eps: float) -> torch.Tensor:
    return RMSNorm.apply(x, x.new_ones(x.shape[-1]) if gamma is None else gamma, eps)
