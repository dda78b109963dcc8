"""What an aten op's schema and tags say, and how an op that is not in the table reduces to others."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import torch
from torch._decomp import decomposition_table
from torch.utils._pytree import tree_leaves

from conformance.aten import TABLE, Entry

Op = Any  # a `torch._ops.OpOverload`, such as `torch.ops.aten.add.Tensor`
Arguments = tuple[Any, ...]
Options = dict[str, Any]

_RANDOM_UNLESS_ZERO = ("dropout_p", "dropout", "train", "training")


def name_of(op: Op) -> str:
    """As in `aten.mm`."""
    return f"{op.namespace}.{op.overloadpacket.__name__}"


@cache
def entry_for(op: Op) -> Entry | None:
    if op.namespace != "aten" or any(argument.is_out for argument in op._schema.arguments):
        return None
    return TABLE.get(op.__name__) or TABLE.get(op.overloadpacket.__name__)


def tensors_in(items: Any) -> list[torch.Tensor]:
    """The tensors in nested lists, tuples and dicts."""
    return [item for item in tree_leaves(items) if isinstance(item, torch.Tensor)]


def is_dense(x: torch.Tensor) -> bool:
    """Whether it is an array of real numbers with strides, which a formula can take."""
    return x.layout == torch.strided and not (x.is_nested or x.is_complex() or x.is_quantized)


def named_arguments(op: Op, args: Arguments, kwargs: Options) -> Iterator[tuple[Any, Any]]:
    """Each argument of the schema, with its value or its default."""
    for position, argument in enumerate(op._schema.arguments):
        yield argument, args[position] if position < len(args) else kwargs.get(argument.name, argument.default_value)


def is_random(op: Op, args: Arguments, kwargs: Options) -> bool:
    """Attention is tagged as random even with no dropout, and dropout even outside training."""
    if torch.Tag.nondeterministic_seeded not in op.tags:
        return False
    return all(
        value != 0 for argument, value in named_arguments(op, args, kwargs) if argument.name in _RANDOM_UNLESS_ZERO
    )


def written_by(op: Op, args: Arguments, kwargs: Options) -> list[torch.Tensor]:
    """The tensors whose elements a call overwrites. Batch norm's schema does not admit to its running statistics."""
    if torch.Tag.inplace_view in op.tags:
        return []
    hidden = ("running_mean", "running_var") if "batch_norm" in op.__name__ and "backward" not in op.__name__ else ()
    if not (hidden or op._schema.is_mutable):
        return []
    given = list(named_arguments(op, args, kwargs))
    if not any(argument.name == "training" and value for argument, value in given):
        hidden = ()
    return tensors_in([x for a, x in given if a.name in hidden or (a.alias_info and a.alias_info.is_write)])


@cache
def rewriting_of(op: Op) -> Callable[..., Any] | None:
    """A function that does all that the op does, by calling others. It takes the op's place."""
    name = op.overloadpacket.__name__
    if is_composite(op):
        return partial(op._op_dk, torch._C.DispatchKey.CompositeImplicitAutograd)
    if op.namespace != "aten" or entry_for(op):
        return None
    if op is torch.ops.aten.mul_.Scalar:
        return _scale_in_place
    if name.startswith("_foreach_") and not any(argument.is_out for argument in op._schema.arguments):
        single = name.removeprefix("_foreach_")
        return partial(_for_each, single) if single in _NAMESAKES or hasattr(torch.ops.aten, single) else None
    if outs := [argument.name for argument in op._schema.arguments if argument.is_out]:
        return partial(_into_outs, op.overloadpacket, outs)
    if name.endswith("_") and op._schema.is_mutable and hasattr(torch.ops.aten, name[:-1]):
        return None if name == "copy_" else partial(_in_place, getattr(torch.ops.aten, name[:-1]))
    return None


def decomposition_of(op: Op) -> Callable[..., Any] | None:
    """A function that gives the op's values, though perhaps in another layout. The primitives that torch's
    decompositions end in are each defined by aten ops."""
    return op.impl_aten if op.namespace == "prims" else decomposition_table.get(op)


@cache
def is_composite(op: Op) -> bool:
    """Whether torch defines it by other ops. Such an op arrives whole only under `inference_mode`, or in another."""
    return torch._C._dispatch_has_kernel(op.name()) and torch._C._dispatch_has_kernel_for_dispatch_key(
        op.name(), torch._C.DispatchKey.CompositeImplicitAutograd
    )


def _in_place(functional: Any, target: Any, *args: Any, **kwargs: Any) -> Any:
    """The target may be a list, and an optimiser's step also returns the state that it changed."""
    result = functional(target, *args, **kwargs)
    if isinstance(target, torch.Tensor):
        return target.copy_(result)
    lists = [each for each in (target, *args) if isinstance(each, list | tuple)]
    for tensors, values in zip(lists, result, strict=False):
        for tensor, value in zip(tensors, values, strict=True):
            tensor.copy_(value)
    return None


def _scale_in_place(target: torch.Tensor, factor: Any) -> torch.Tensor:
    """This overload alone may round its factor to the target's dtype, as `mul` does with a tensor."""
    is_number = not isinstance(factor, torch.Tensor) and target.is_floating_point()
    return target.mul_(torch.scalar_tensor(factor, dtype=torch.float64) if is_number else factor)


def _into_outs(packet: Any, names: list[str], *args: Any, **kwargs: Any) -> Any:
    outs = [kwargs.pop(name) for name in names]
    for out, result in zip(tensors_in(outs), tensors_in(packet(*args, **kwargs)), strict=True):
        out.resize_(result.shape).copy_(result)
    return outs[0] if len(outs) == 1 else tuple(outs)


def _for_each(name: str, *args: Any, **kwargs: Any) -> Any:
    """A `_foreach_` op applies its namesake at each position of its lists."""
    op = _NAMESAKES.get(name) or getattr(torch.ops.aten, name)
    if name.startswith("addc") and len(args) == 4:  # there the factor has a position, and a tensor holds one for each
        args = (*args[:3], args[3].tolist() if isinstance(args[3], torch.Tensor) else args[3])
        op = partial(lambda op, a, b, c, value: op(a, b, c, value=value), op)
    count = next(len(each) for each in args if isinstance(each, list | tuple))
    rows = ([each[at] if isinstance(each, list | tuple) else each for each in args] for at in range(count))
    results = [op(*row, **kwargs) for row in rows]
    return None if name.endswith("_") else results


_NAMESAKES: dict[str, Callable[..., Any]] = {
    "norm": torch.ops.aten.linalg_vector_norm,
    "mul_": _scale_in_place,
    "maximum": torch.ops.aten.clamp_min,
    "maximum_": torch.ops.aten.clamp_min_,
    "minimum": torch.ops.aten.clamp_max,
    "minimum_": torch.ops.aten.clamp_max_,
}
