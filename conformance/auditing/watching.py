"""The dispatch mode that sees each aten call, runs it untouched, and has it judged."""

import contextlib
import os
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeTensor
from torch.utils._python_dispatch import TorchDispatchMode, _disable_current_modes
from torch.utils.weak import WeakIdKeyDictionary

from conformance.auditing.calls import OpCall, is_dense, storage_of
from conformance.auditing.ledger import Ledger
from conformance.auditing.places import Place, Places
from conformance.pytorch import ops
from conformance.pytorch.numbers import is_finite
from conformance.pytorch.ops import Arguments, Op, Options, name_of

INTEGERS = "computes only integers or booleans"
RANDOM = "is random"
NO_FORMULA = "has no formula"
CUSTOM = "is a custom op, which has no formula"
NOT_DENSE = "has no formula for sparse, nested, complex or quantized tensors"
REPEATED = "its call site had reached the limit on repeats"
HIGHER_ORDER = "runs functions of its own, whose calls cannot be seen"
EAGER = "the compiled code did not run: the audit ran the function eagerly, and saw those calls instead"
OUTSIDE = "no aten op wrote this memory from torch.empty, so a kernel that torch cannot see may have"
DETOUR = "torch takes another path here under an audit, so its last bits may differ from those of a plain run"

_ALLOCATING = ("empty", "empty_like", "empty_strided", "empty_permuted", "new_empty", "new_empty_strided")
# torch computes these by other algebra under any dispatch mode.
_DETOURS = (
    "ProdBackward0",
    "ProdBackward1",
    "CumprodBackward0",
    "MaskedFillBackward1",
    "aten._linalg_svd",
    "aten._linalg_eigh",
)


@dataclass
class _Before:
    """What is known of a call before it runs."""

    call: OpCall
    place: Place
    refusal: str | None  # why it is not to be judged
    preserved: OpCall | None = None  # if its inputs can still be read afterwards
    is_finite: bool | None = None  # its inputs, if they had to be looked at before


class Watcher(TorchDispatchMode):
    supports_higher_order_operators = True

    def __init__(self, model: Any, ledger: Ledger, wants: Callable[[str], bool], repeats: int) -> None:
        super().__init__()
        self._places, self._ledger, self._wants, self._repeats = Places(model), ledger, wants, repeats
        self._visits: Counter[tuple[Any, ...]] = Counter()
        self._unwritten: Any = WeakIdKeyDictionary()  # storages from `torch.empty`
        self._order, self._process, self._has_origin = 0, os.getpid(), False

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        """Backward passes stay on this thread, since each thread numbers its autograd nodes by itself."""
        stance = getattr(torch.compiler, "set_stance", contextlib.nullcontext)  # since torch 2.6
        try:
            with stance("force_eager"), torch.autograd.set_multithreading_enabled(False), self:
                yield
        finally:
            self._ledger.leave("torch.compile", EAGER, self._places.compiled_calls, counts=False)
            self._ledger.leave("a kernel outside aten", OUTSIDE, len(self._unwritten))
            self._ledger.flush()

    def __torch_dispatch__(self, op: Op, types: Any, args: Arguments = (), kwargs: Options | None = None) -> Any:
        call = OpCall(op, args, kwargs or {})
        if os.getpid() != self._process or FakeTensor in types:  # as in a data loader's worker
            return call.run()
        if not isinstance(op, torch._ops.OpOverload):
            self._ledger.leave(f"higher_order.{op.name()}", HIGHER_ORDER)
            return call.run()
        if any(kind.__torch_dispatch__ is not torch.Tensor.__torch_dispatch__ for kind in types):
            return NotImplemented  # the subclass turns it into calls on plain tensors, which come here
        if _only_describes(op):
            self._places.notice()
            return call.run()
        before = None
        with self._aside(op):
            before = self._prepare(call)
        result = call.run()
        if before is not None:
            with self._aside(op):
                self._conclude(before, call.outputs(result))
        return result

    @contextlib.contextmanager
    def _aside(self, op: Op) -> Iterator[None]:
        """The audit's own work, which no other mode sees, and whose errors never reach the model."""
        others = _disable_current_modes() if torch._C._len_torch_dispatch_stack() else contextlib.nullcontext()
        try:
            with others, torch._C.DisableTorchFunction():
                yield
        except Exception as error:
            problem = str(error).partition("\n")[0][:200]
            self._ledger.leave(name_of(op), f"the audit itself failed on it: {type(error).__name__}: {problem}")

    def _prepare(self, call: OpCall) -> _Before | None:
        op = call.op
        writes_view = torch.is_grad_enabled() and any(x._is_view() and x.requires_grad for x in call.written)
        place = self._places.here(writes_view=writes_view)
        if any(x.is_meta for x in call.tensors):
            return None
        if not self._wants(place.module):
            self._mark_written(call)
            return None
        if not all(map(is_dense, call.tensors)):
            return _Before(call, place, NOT_DENSE)
        refusal = RANDOM if ops.is_random(op, call.args, call.kwargs) and not ops.is_composite(op) else _refusal(op)
        site = (place, op, call.tensors[0].dtype if call.tensors else None)
        self._visits[site] += 1
        if refusal is None and self._visits[site] > self._repeats:
            refusal = REPEATED
        if refusal is None or not call.written:
            return _Before(call, place, refusal, call.preserved())
        return _Before(call, place, refusal, is_finite=not self._has_origin and call.has_finite_inputs())

    def _conclude(self, before: _Before, outputs: list[torch.Tensor]) -> None:
        call, place, refusal, name = before.call, before.place, before.refusal, name_of(before.call.op)
        if any(x.is_meta for x in outputs):
            return
        if refusal == NOT_DENSE or not all(map(is_dense, outputs)):
            self._ledger.leave(name, NOT_DENSE, count=not call.op.is_view)
            return
        if call.op.namespace == "aten" and self._computes_nothing(call, outputs):
            return
        self._follow_memory(call)
        self._order += 1
        if detour := next((x for x in (place.node, name) if x in _DETOURS), None):
            self._ledger.leave(detour, DETOUR, counts=False)
        if refusal != CUSTOM and not any(x.is_floating_point() for x in (*call.tensors, *outputs)):
            refusal = INTEGERS
        if refusal == INTEGERS or (refusal and (self._has_origin or all(map(is_finite, outputs)))):
            self._ledger.leave(name, refusal, counts=refusal != INTEGERS)
            return
        # Past the limit on repeats too, the first call to make a NaN or an infinity is reported.
        inputs = before.preserved
        has_finite_inputs = inputs.has_finite_inputs() if inputs else bool(before.is_finite)
        is_origin = has_finite_inputs and not all(map(is_finite, outputs))
        self._has_origin |= is_origin
        if refusal and not is_origin:
            self._ledger.leave(name, refusal)
            return
        blank = self._ledger.blank(call, outputs, place, self._order, is_origin)
        if inputs and refusal in (None, REPEATED):
            inputs.resize_outs(call)
            self._ledger.judge(blank, inputs, outputs, is_finite=has_finite_inputs)
        else:
            self._ledger.decline(blank, str(refusal))

    def _computes_nothing(self, call: OpCall, outputs: list[torch.Tensor]) -> bool:
        """Whether it only allocated, or gave views. Under `inference_mode`, `reshape` and `to` may copy or not."""
        if call.op.overloadpacket.__name__ in _ALLOCATING:
            if outputs[0].numel():
                self._unwritten[outputs[0].untyped_storage()] = True
            return True
        if call.written:
            return not any(x.numel() for x in outputs)
        given = {storage_of(x) for x in call.tensors}
        return all(not x.numel() or storage_of(x) in given for x in outputs)

    def _follow_memory(self, call: OpCall) -> None:
        """A kernel outside aten, such as Triton's, shows only in that its output is read before any op wrote it."""
        if not self._unwritten:
            return
        self._mark_written(call)
        if not call.op.overloadpacket.__name__.endswith("_like") and not call.op.__name__.startswith("new_"):
            count = sum(self._unwritten.pop(x.untyped_storage(), False) for x in call.tensors)
            self._ledger.leave("a kernel outside aten", OUTSIDE, count)

    def _mark_written(self, call: OpCall) -> None:
        for x in filter(is_dense, call.written):
            self._unwritten.pop(x.untyped_storage(), None)


@cache
def _only_describes(op: Op) -> bool:
    is_view = op.is_view and op.namespace == "aten" and not ops.is_composite(op)
    return is_view or torch.Tag.inplace_view in op.tags or op.namespace in ("profiler", "prim")


@cache
def _refusal(op: Op) -> str | None:
    """Recording a formula runs the op again, which must not happen to one that may have effects of its own."""
    if op.namespace not in ("aten", "prims"):
        return CUSTOM
    is_copy = op in (torch.ops.aten.copy_.default, torch.ops.aten._to_copy.default)
    return None if is_copy or ops.entry_for(op) or ops.rewriting_of(op) or ops.decomposition_of(op) else NO_FORMULA
