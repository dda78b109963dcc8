"""What the translations of ONNX nodes share.

A translation takes `ops`, which is the library or the specs, and then the node's inputs by position and its attributes
by keyword. It rearranges data and builds masks in NumPy, and leaves the arithmetic to `ops`. It returns the node's
outputs, with None for one that no op here gives, or raises `Unmapped`.
"""

import numpy as np


class Unmapped(Exception):
    """The node asks for something that the ops do not offer."""


def refuse(condition, reason):
    if condition:
        raise Unmapped(reason)


def direct(op, **fixed):
    """A node that is the op under another name."""
    return lambda ops, *inputs, **attributes: getattr(ops, op)(*inputs, **fixed, **attributes)


def ints(values):
    return tuple(np.asarray(values).tolist())
