"""The precision that torch's flags let its products have."""

from typing import Any

import torch

_MATRIX_PRODUCTS = ("mm", "bmm", "mv", "dot", "addmm", "baddbmm", "addmv")
_CONVOLUTIONS = ("convolution", "convolution_backward")


def allowed_by_flags(name: str, device: str, dtype: torch.dtype) -> tuple[str, ...]:
    """The precision levels for the aten op of that name. `operands` says that float32 ones are rounded to bfloat16."""
    if name not in (*_MATRIX_PRODUCTS, *_CONVOLUTIONS):
        return ()
    is_convolution, matmul = name in _CONVOLUTIONS, torch.backends.cuda.matmul
    if dtype == torch.float32:
        return {"tf32": ("tf32",), "bf16": ("operands",)}.get(_float32_precision(device, is_convolution), ())
    if dtype not in (torch.float16, torch.bfloat16) or device != "cuda":
        return ()
    if is_convolution:
        return ("stepwise",)  # cuDNN's result is rounded before the bias is added
    if dtype == torch.bfloat16:
        is_narrow = matmul.allow_bf16_reduced_precision_reduction
    else:
        is_narrow = matmul.allow_fp16_reduced_precision_reduction or getattr(matmul, "allow_fp16_accumulation", False)
    return ("narrow",) if is_narrow else ("stepwise",)


def _float32_precision(device: str, is_convolution: bool) -> str:
    backends: Any = torch.backends
    if not hasattr(backends, "fp32_precision"):  # torch 2.8
        if is_convolution:
            return "tf32" if device == "cuda" and backends.cudnn.allow_tf32 else "ieee"
        lowest = "bf16" if device == "cpu" else "tf32"
        return {"high": "tf32", "medium": lowest}.get(torch.get_float32_matmul_precision(), "ieee")
    if device == "cuda":
        return (backends.cudnn.conv if is_convolution else backends.cuda.matmul).fp32_precision
    return (backends.mkldnn.conv if is_convolution else backends.mkldnn.matmul).fp32_precision
