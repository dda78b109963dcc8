"""A narrow double of CuPy with two devices, for machines without a GPU. Put this folder's parent on PYTHONPATH.

It runs the kernel text on OpenCL, flushing subnormals as CuPy does, and has no arithmetic of its own beyond `matmul`.
What CuPy would refuse, or silently get wrong, raises here. It shows that the launcher is right, not that CUDA is.
"""

from cupy import cuda
from cupy.arrays import asarray, asnumpy, matmul, may_share_memory, ndarray
from cupy.raw import RawModule

__version__ = "14.2.0+double"
__all__ = ["RawModule", "asarray", "asnumpy", "cuda", "matmul", "may_share_memory", "ndarray"]
