"""A NumPy formula for each core op of torch's library, aten. torch's own decompositions reduce the rest to these.

Nothing here imports torch. Where an op has a spec, its entry only translates the arguments.
"""

from conformance.aten import (  # noqa: F401
    attention,
    convolution,
    elementwise,
    indexing,
    layers,
    movement,
    optimizers,
    pooling,
    reduction,
    resampling,
)
from conformance.aten.table import TABLE, Entry

__all__ = ["TABLE", "Entry"]
