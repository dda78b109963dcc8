"""Recording the aten calls of torch code, and judging each on the inputs that it received, as an audit does."""

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_flatten, tree_map_only, tree_unflatten

import conformance
from conformance.pytorch import ops


def copied(items):
    return tree_map_only(torch.Tensor, lambda x: x.detach().clone(), items)


class Calls(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.seen = []

    @classmethod
    def _should_skip_dynamo(cls):
        return False

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        is_blank = "empty" in op.__name__ or op is torch.ops.aten._local_scalar_dense.default
        if op.namespace == "aten" and not (op.is_view or is_blank or torch.Tag.inplace_view in op.tags):
            self.seen.append((op, *copied((args, kwargs or {}))))
        return op(*args, **(kwargs or {}))


def as_function(op, args, kwargs):
    """The call as a function of its tensors, which returns what it makes and what it overwrites; and those tensors."""
    leaves, layout = tree_flatten((args, kwargs))

    def call(*tensors):
        given = iter(tensors)
        args, kwargs = tree_unflatten([next(given) if torch.is_tensor(x) else x for x in leaves], layout)
        written, made = ops.written_by(op, args, kwargs), ops.tensors_in(op(*args, **kwargs))
        return tuple(y for y in (written if op._schema.is_mutable else made + written) if y.numel())

    return call, ops.tensors_in(leaves)


def judged(op, args, kwargs):
    call, tensors = as_function(op, args, kwargs)
    return conformance.judge(conformance.from_torch(call), call(*copied(tensors)), *tensors)
