"""One kernel text for CUDA and OpenCL, and the plans that launch it. Nothing here imports a device library."""

from refops.backends.kernels.launcher import clear_kernel_cache

__all__ = ["clear_kernel_cache"]
