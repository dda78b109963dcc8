"""Setting the precision of torch's float32 products on the CPU."""

import contextlib

import torch


@contextlib.contextmanager
def matmul_precision(name):
    if hasattr(torch.backends, "fp32_precision"):
        flags = torch.backends.mkldnn.matmul
        before, flags.fp32_precision = flags.fp32_precision, name
        try:
            yield
        finally:
            flags.fp32_precision = before
    else:  # torch 2.8, under `tox -e lowest`
        torch.set_float32_matmul_precision({"ieee": "highest", "tf32": "high", "bf16": "medium"}[name])
        try:
            yield
        finally:
            torch.set_float32_matmul_precision("highest")
