"""The formula of one aten call. A model repeats its layers, so most calls reuse that of an earlier one."""

from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch

from conformance.adapters.kernel_api import Unsupported
from conformance.auditing.calls import OpCall, storage_of
from conformance.oracle import Program, record
from conformance.pytorch.flags import allowed_by_flags
from conformance.pytorch.interpreter import interpret
from conformance.pytorch.ops import name_of
from conformance.specs import Operand, spec_of

_MOST_KEPT = 256
_MOST_CONSTANTS = 1 << 18  # bytes, in a program that is kept


@dataclass(frozen=True)
class Formula:
    program: Program
    positions: tuple[int, ...]  # of its results among the call's outputs. The others have no meaning, like a workspace


class Formulas:
    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Formula] = OrderedDict()

    def of(self, call: OpCall, arrays: list[np.ndarray], *, is_finite: bool) -> Formula:
        """`arrays` hold the call's tensors. Integers, and special values, become a part of the program."""
        if not (is_finite and all(x.is_floating_point() and x.element_size() > 1 for x in call.tensors)):
            return _recorded(call, arrays)
        if (key := _key(call)) in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        formula = _recorded(call, arrays)
        constants = (x for step in formula.program.steps for x in step.params)
        if not formula.program.guards and sum(map(_bytes, constants)) <= _MOST_CONSTANTS:
            self._kept[key] = formula
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        return formula


def _recorded(call: OpCall, arrays: list[np.ndarray]) -> Formula:
    """It runs the op again. The interpreter puts back whatever that overwrites."""
    positions: list[int] = []

    def formula(*inputs: Any) -> tuple[Any, ...]:
        results = interpret(lambda: call.outputs(call.run()), call.tensors, inputs)
        if results[0] is None:
            raise Unsupported(f"{name_of(call.op)} has no formula for its first result here")
        positions[:] = [at for at, y in enumerate(results) if y is not None]
        kept = tuple(results[at] for at in positions)
        return kept[0] if len(kept) == 1 else kept

    operands = tuple(Operand(name, differentiable=False) for name in call.names)
    program = record(replace(spec_of(formula), name=name_of(call.op), operands=operands), arrays, {})
    return Formula(program, tuple(positions))


def _key(call: OpCall) -> Hashable:
    """All that the interpreter reads, apart from the values. Tensors that share memory may share a formula's input."""
    starts: dict[int, tuple[int, int]] = {}
    forms = {}
    for at, x in enumerate(call.tensors):
        first, start = starts.setdefault(storage_of(x), (at, x.storage_offset()))
        forms[id(x)] = (at, tuple(x.shape), x.stride(), x.dtype, x.device, first, x.storage_offset() - start)
    described = call.with_tensors(lambda x: forms[id(x)])
    kinds = {(x.device.type, x.dtype) for x in call.tensors}
    levels = [allowed_by_flags(name, *kind) for kind in sorted(kinds, key=str) for name in ("mm", "convolution")]
    cuda = torch.backends.cuda  # these choose among the kernels of attention, on every device
    kernels = (cuda.flash_sdp_enabled(), cuda.mem_efficient_sdp_enabled(), cuda.math_sdp_enabled())
    return call.op, repr((described.args, described.kwargs)), tuple(levels), kernels, torch.get_default_dtype()


def _bytes(parameter: Any) -> int:
    if isinstance(parameter, tuple | list):
        return sum(map(_bytes, parameter))
    if not isinstance(parameter, np.ndarray):
        return 0
    return parameter.itemsize * int(
        np.prod([n for n, step in zip(parameter.shape, parameter.strides, strict=True) if step])
    )
