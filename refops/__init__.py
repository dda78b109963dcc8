"""Reference neural-network ops, with gradients of any order, on NumPy, iDeep, CuPy and OpenCL.

Each module of `refops.impl` lists its public ops in its own `__all__`, and the star imports below take them from there.
"""

# ruff: noqa: F403

import typing as _typing

from refops import distributed as distributed
from refops import operators as _operators
from refops.autodiff import grad as grad
from refops.backends import clear_kernel_cache as clear_kernel_cache
from refops.device import Device as Device
from refops.device import DeviceUnavailable as DeviceUnavailable
from refops.device import get_device as get_device
from refops.dispatch import FallbackError as FallbackError
from refops.impl.activation import *
from refops.impl.attention import *
from refops.impl.convolution import *
from refops.impl.detection import *
from refops.impl.dropout import *
from refops.impl.elementwise import *
from refops.impl.indexing import *
from refops.impl.linear import *
from refops.impl.normalization import *
from refops.impl.pooling import *
from refops.impl.quantization import *
from refops.impl.recurrent import *
from refops.impl.reduction import *
from refops.impl.selection import *
from refops.impl.shape import *
from refops.impl.softmax import *
from refops.impl.training import *
from refops.mirror import MirroredArray as MirroredArray
from refops.relocation import to_device as to_device
from refops.settings import using as using
from refops.tracing import trace as trace
from refops.transfer import accumulate_grads as accumulate_grads
from refops.transfer import copy as copy
from refops.transfer import copy_parameters as copy_parameters
from refops.transfer import copyto as copyto
from refops.transfer import get_array_module as get_array_module
from refops.variable import Variable as Variable
from refops.variable import to_numpy as to_numpy

_operators.install()

# Type checkers read the exports from the imports above. They cannot evaluate this list, so it is hidden from them.
if not _typing.TYPE_CHECKING:
    __all__ = ["distributed", *(name for name in dir() if name[0] != "_" and callable(globals()[name]))]
