"""The dispatch mode that sees each aten call, runs it untouched, and has it judged."""

import contextlib
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeTensor
from torch.utils._python_dispatch import TorchDispatchMode, _disable_current_modes
from torch.utils.weak import WeakIdKeyDictionary

from conformance.auditing import promises
from conformance.auditing.calls import OpCall, is_readable, storage_of
from conformance.auditing.judging import Outcome
from conformance.auditing.ledger import Ledger
from conformance.auditing.places import Place, Places
from conformance.auditing.repeats import Repeats
from conformance.auditing.special_values import Special, worst_of
from conformance.pytorch import ops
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
NOTHING_INSIDE = (
    "no call inside it passed or failed. It may have run as one fused op or in another thread, "
    "or the block may have called a copy of it, or only its forward method"
)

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
    given: Special = Special.NAN  # the worst of its inputs, if they had to be looked at before
    sample: promises.Sample = field(default_factory=list)  # of the inputs that it must leave alone


class Watcher(TorchDispatchMode):
    supports_higher_order_operators = True

    def __init__(self, model: Any, ledger: Ledger, wants: Callable[[str], bool], repeats: Repeats) -> None:
        super().__init__()
        self._places, self._ledger, self._wants, self._repeats = Places(model), ledger, wants, repeats
        self._sought = {Special.INFINITY, Special.NAN}  # those that no call has made yet
        self._unwritten: Any = WeakIdKeyDictionary()  # storages from `torch.empty`
        self._order, self._process, self._has_decided_inside = 0, os.getpid(), False

    @contextlib.contextmanager
    def watching(self, *, needs_inside: bool) -> Iterator[None]:
        """Backward passes stay on this thread, since each thread numbers its autograd nodes by itself.

        With `needs_inside`, the calls around a model, such as those that fill its weights, cannot make the audit pass.
        """
        if not hasattr(TorchDispatchMode, "supports_higher_order_operators"):  # torch 2.8
            _register_for_higher_order_ops()
        try:
            with torch.compiler.set_stance("force_eager"), torch.autograd.set_multithreading_enabled(False), self:
                yield
        finally:
            self._ledger.leave("torch.compile", EAGER, self._places.compiled_calls, counts=False)
            self._ledger.leave("a kernel outside aten", OUTSIDE, len(self._unwritten))
            if needs_inside and self._places.expects_inside and not self._has_decided_inside:
                self._ledger.miss("the model", NOTHING_INSIDE)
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
        if not all(map(is_readable, call.tensors)):
            return _Before(call, place, NOT_DENSE)
        refusal = RANDOM if ops.is_random(op, call.args, call.kwargs) and not ops.is_composite(op) else _refusal(op)
        site = (place, op, call.tensors[0].dtype if call.tensors else None)
        if refusal is None and not self._repeats.admits(site, call.tensors):
            refusal = REPEATED
        if refusal is None or not call.written:
            return _Before(call, place, refusal, call.preserved(), sample=[] if refusal else promises.sample_of(call))
        return _Before(call, place, refusal, given=call.worst_input() if self._sought else Special.NAN)

    def _conclude(self, before: _Before, outputs: list[torch.Tensor]) -> None:
        call, place, refusal, name = before.call, before.place, before.refusal, name_of(before.call.op)
        if any(x.is_meta for x in outputs):
            return
        if refusal == NOT_DENSE or not all(map(is_readable, outputs)):
            self._ledger.leave(name, NOT_DENSE, count=not call.op.is_view)
            return
        if call.op.namespace == "aten" and self._computes_nothing(call, outputs, is_judged=not refusal):
            return
        self._follow_memory(call)
        self._order += 1
        if detour := next((x for x in (place.node, name) if x in _DETOURS), None):
            self._ledger.leave(detour, DETOUR, counts=False)
        if refusal != CUSTOM and not any(x.is_floating_point() for x in (*call.tensors, *outputs)):
            refusal = INTEGERS
        if refusal == INTEGERS:
            self._ledger.leave(name, refusal, counts=False)
        else:
            self._judge(before, outputs)

    def _judge(self, before: _Before, outputs: list[torch.Tensor]) -> None:
        """Past the limit on repeats too, the first call to make a NaN is reported, and so for an infinity."""
        call, inputs, refusal = before.call, before.preserved, before.refusal
        made = worst_of(outputs) if self._sought or not refusal else Special.NONE
        may_be_first = made in self._sought
        given = inputs.worst_input() if inputs and (may_be_first or not refusal) else before.given
        if may_be_first and made > given:
            self._sought.remove(made)
        elif refusal:
            self._ledger.leave(name_of(call.op), refusal)
            return
        blank = self._ledger.blank(call, outputs, before.place, self._order, given, made)
        if inputs and refusal in (None, REPEATED):
            inputs.resize_outs(call)
            outcome = Outcome(outputs, call.overwritten_names(), promises.changed_input(call, before.sample))
            verdict = self._ledger.judge(blank, inputs, outcome, is_finite=given == Special.NONE)
            self._has_decided_inside |= before.place.is_inside and verdict in ("pass", "fail")
        else:
            self._ledger.decline(blank, str(refusal))

    def _computes_nothing(self, call: OpCall, outputs: list[torch.Tensor], *, is_judged: bool) -> bool:
        """Whether it only allocated, or gave views or rightly empty tensors. Under `inference_mode`, `reshape` and `to`
        may copy or not."""
        if call.op.overloadpacket.__name__ in _ALLOCATING:
            if outputs[0].numel():
                self._unwritten[outputs[0].untyped_storage()] = True
            return True
        if call.written:
            return not any(x.numel() for x in outputs)
        if outputs and promises.makes_new_tensors(call.op):
            return not (any(x.numel() for x in outputs) or (is_judged and promises.wrong_form(call, outputs[0])))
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
        for x in filter(is_readable, call.written):
            self._unwritten.pop(x.untyped_storage(), None)


def _register_for_higher_order_ops() -> None:
    """Such an op, as in `torch.cond`, would raise under a mode for which it has no rule."""
    for op in torch._ops._higher_order_ops.values():
        if Watcher not in op.python_key_table:
            op.py_impl(Watcher)(lambda mode, *args, _op=op, **kwargs: mode.__torch_dispatch__(_op, (), args, kwargs))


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
