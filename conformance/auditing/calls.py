"""One call of an aten op: its inputs as they were before it ran, and the tensors that it gave."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import torch

from conformance.adapters.arrays import to_host
from conformance.auditing.special_values import Special, worst_of
from conformance.pytorch import ops
from conformance.pytorch.numbers import numpy_dtype_of
from conformance.pytorch.ops import Arguments, Op, Options

_IGNORE_OLD_VALUES = ("copy_", "fill_", "zero_", "_foreach_copy_", "_foreach_zero_")
_INTEGERS = {1: torch.uint8, 2: torch.int16, 4: torch.int32, 8: torch.int64}


@dataclass(frozen=True, eq=False)
class OpCall:
    op: Op
    args: Arguments
    kwargs: Options

    @cached_property
    def leaves(self) -> list[Any]:
        return list(_leaves((self.args, tuple(self.kwargs.values()))))

    @cached_property
    def tensors(self) -> list[torch.Tensor]:
        """Its input tensors, each of them once."""
        return list({id(x): x for x in self.leaves if isinstance(x, torch.Tensor)}.values())

    @cached_property
    def names(self) -> list[str]:
        """The schema's name for each of the `tensors`."""
        names: dict[int, str] = {}
        for argument, value in ops.named_arguments(self.op, self.args, self.kwargs):
            for at, x in enumerate(_leaves([value])):
                names.setdefault(id(x), argument.name if x is value else f"{argument.name}[{at}]")
        return [names[id(x)] for x in self.tensors]

    @cached_property
    def arrays(self) -> list[np.ndarray]:
        return [array_of(x) for x in self.tensors]

    @cached_property
    def written(self) -> list[torch.Tensor]:
        return ops.written_by(self.op, self.args, self.kwargs)

    def run(self) -> Any:
        return self.op(*self.args, **self.kwargs)

    def outputs(self, result: Any) -> list[torch.Tensor]:
        """What it returned, and then whatever else it overwrote."""
        returned = [x for x in _leaves([result]) if isinstance(x, torch.Tensor)]
        return [*returned, *(x for x in self.written if not any(x is y for y in returned))]

    def overwritten_names(self) -> dict[int, str]:
        """The schema's name for each tensor that it overwrites, by the tensor's id."""
        written = set(map(id, self.written))
        return (
            {id(x): name for x, name in zip(self.tensors, self.names, strict=True) if id(x) in written}
            if written
            else {}
        )

    def with_tensors(self, new: Callable[[torch.Tensor], Any]) -> "OpCall":
        def renewed(x: Any) -> Any:
            if isinstance(x, list | tuple):
                return [renewed(each) for each in x]
            return new(x) if isinstance(x, torch.Tensor) else x

        return OpCall(self.op, tuple(renewed(self.args)), {name: renewed(x) for name, x in self.kwargs.items()})

    def preserved(self) -> "OpCall":
        """The same call, on copies of all that running this one will change."""
        if not self.written:
            return self
        changing, unread = {storage_of(x) for x in self.written}, self._unread()
        copies = {
            id(x): torch.zeros_like(x) if id(x) in unread else x.clone()
            for x in self.tensors
            if storage_of(x) in changing
        }
        return self.with_tensors(lambda x: copies.get(id(x), x))

    def resize_outs(self, ran: "OpCall") -> None:
        """For a call from `preserved`: give its `out=` tensors the shapes that the real ones have now."""
        for copy, real in zip(self.written, ran.written, strict=True):
            if copy.shape != real.shape:
                copy.resize_(real.shape).zero_()

    def worst_input(self) -> Special:
        unread = self._unread()
        return worst_of(
            [*(x for x in self.leaves if isinstance(x, float)), *(x for x in self.tensors if id(x) not in unread)]
        )

    def parts(self, outputs: list[torch.Tensor]) -> Iterator[tuple["OpCall", list[torch.Tensor]]]:
        """An optimiser's op on lists of tensors is one call for each position, so that each takes little memory."""
        count = len(self.args[0]) if self.op.__name__.startswith(("_foreach_", "_fused_adam", "_fused_sgd")) else 1
        has_table = any(isinstance(x, torch.Tensor) and x.numel() > 1 for x in self.args)
        if count < 2 or has_table or self.op.__name__.endswith("out") or len(outputs) % count:
            yield self, outputs
            return
        for at in range(count):
            args = tuple(x[at : at + 1] if isinstance(x, list | tuple) else x for x in self.args)
            yield replace(self, args=args), outputs[at::count]

    def _unread(self) -> set[int]:
        """The ids of the tensors that it only overwrites. They may hold anything, as after `torch.empty`."""
        if not self.written:
            return set()
        outs = [self.kwargs.get(argument.name) for argument in self.op._schema.arguments if argument.is_out]
        targets = self.written if self.op.overloadpacket.__name__ in _IGNORE_OLD_VALUES else _leaves(outs)
        return {id(x) for x in targets if sum(x is leaf for leaf in self.leaves) == 1}


def array_of(x: torch.Tensor) -> np.ndarray:
    """A tensor's values. On the host they are not copied, and `Tensor.numpy` would forbid resizing their storage."""
    dtype = numpy_dtype_of(x)
    if x.device.type != "cpu" or not x.numel() or x.element_size() == 1:
        return to_host(x)
    array = np.from_dlpack(x.detach().view(_INTEGERS[x.element_size()])).view(dtype)
    array.flags.writeable = False
    return array


def storage_of(x: torch.Tensor) -> int:
    return x.untyped_storage()._cdata


def is_readable(x: torch.Tensor) -> bool:
    """Whether it is dense, and its memory holds its values as they are, so that `array_of` can take it."""
    return ops.is_dense(x) and not (x.is_neg() or x._is_zerotensor())


def _leaves(items: Any) -> Iterator[Any]:
    """An aten op's arguments nest only in lists, so this is several times as fast as torch's pytree."""
    for item in items:
        if isinstance(item, list | tuple):
            yield from _leaves(item)
        else:
            yield item
