"""Auditing a port: each of its modules against the module of the same name in a reference model.

Only forward passes are judged. A backward pass runs as it would have.
"""

import contextlib
import contextvars
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

import torch
from torch.nn import Module
from torch.utils._python_dispatch import _disable_current_modes

from conformance.adapters.kernel_api import Unsupported
from conformance.auditing.ledger import BACKEND
from conformance.auditing.port_arguments import Arguments, plain, snapshot
from conformance.auditing.port_blame import Blame
from conformance.auditing.port_changes import Checksums, own_buffers
from conformance.auditing.port_judging import judge_call
from conformance.auditing.port_replay import ChildCall, Misfit, ModuleCall
from conformance.auditing.port_twins import modules_of
from conformance.auditing.repeats import Repeats
from conformance.auditing.special_values import origin_flags, worst_of
from conformance.pytorch.modules import uncompiled
from conformance.pytorch.numbers import dtype_name
from conformance.results.model import Call, Findings, Result, Unjudged

_CHANGED = "it differs from the reference, but its parameters or buffers have changed since the audit began"
_RECOMPUTED = "it was called in a backward pass, as a checkpoint does"


@dataclass
class _Frame:
    """A call that has begun."""

    name: str
    number: int  # among the calls of its module
    is_judged: bool
    before: Arguments | None = None  # a copy of its arguments
    passed: dict[str, Any] | None = None  # a copy of its tensors and scalars by name, if its caller is judged
    changed: set[str] = field(default_factory=set)  # the buffers that were no longer as at the start of the audit
    children: list[ChildCall] = field(default_factory=list)
    buffers: dict[str, int] = field(default_factory=dict)  # the checksums of its own buffers before the call
    failed_inside: list[str] = field(default_factory=list)


class PortAudit:
    """While it is entered, each call of a module that `wants` takes is judged, as often as `repeats` admits."""

    def __init__(
        self,
        model: Module,
        reference: Module,
        *,
        precision: tuple[str, ...],
        wants: Callable[[str], bool],
        repeats: Repeats,
        out: Path | None,
        emit: Callable[[Findings], None],
    ) -> None:
        self._precision, self._repeats, self._emit = precision, repeats, emit
        self._ports, self._references = modules_of(model), modules_of(reference)
        matched = [name for name in self._ports if name in self._references]
        self._names = {id(self._ports[name]): name for name in reversed(matched)}
        self._wanted = {name for name in self._ports.keys() | self._references.keys() if wants(name)}
        self._device = next((x.device for x in (*reference.parameters(), *reference.buffers())), torch.device("cpu"))
        self._frames: list[_Frame] = []
        self._blame = Blame(self._references, precision, out)
        self._remarks: Counter[tuple[str, str]] = Counter()  # on calls that do not count as unjudged
        self._calls: Counter[str] = Counter()
        self._unjudged: Counter[tuple[str, str]] = Counter()
        self._order, self._is_busy = 0, False

    def __enter__(self) -> Self:
        unmatched = [
            Unjudged(name, f"only the {'port' if name in self._ports else 'reference'} has this module", 1, False)
            for name in (self._ports.keys() ^ self._references.keys()) & self._wanted
        ]
        self._emit(Findings(unjudged=tuple(unmatched)))  # even if empty: it clears away what an earlier run saved
        self._at_start = Checksums(self._ports[""])
        self._thread, self._original = threading.get_ident(), Module.__call__
        original = self._original

        # Hooks would take `nn.TransformerEncoderLayer` off its fused path, and so change the port's results.
        def call(module: Module, /, *args: Any, **kwargs: Any) -> Any:
            if torch.compiler.is_compiling() or (name := self._watched(module)) is None:
                return original(module, *args, **kwargs)
            return self._call(name, Arguments(args, kwargs), partial(original, module, *args, **kwargs))

        Module.__call__ = call
        return self

    def __exit__(self, *_: object) -> None:
        Module.__call__ = self._original
        self._settle(None)
        self._report(Findings())

    def _watched(self, module: Module) -> str | None:
        name = self._names.get(id(module))
        is_own_thread = threading.get_ident() == self._thread
        if name is None or (is_own_thread and self._is_busy):
            return None
        is_forward = torch._C._current_graph_task_id() == -1
        if name in self._wanted and not is_forward:
            self._remarks[self._op(name), _RECOMPUTED] += 1
        elif name in self._wanted and not is_own_thread:
            self._unjudged[self._op(name), "it was called in another thread"] += 1
        return name if is_own_thread and is_forward else None

    def _call(self, name: str, arguments: Arguments, run: Callable[[], Any]) -> Any:
        self._calls[name] += 1
        is_judged = name in self._wanted and self._repeats.admits(name, (*arguments.args, *arguments.kwargs.values()))
        frame = _Frame(name, self._calls[name], is_judged)
        caller = next((each for each in reversed(self._frames) if each.name in self._wanted), None)
        caller = caller if caller and caller.is_judged else None
        self._aside(self._begin, frame, arguments, caller)
        self._frames.append(frame)
        try:
            returned = run()
        finally:
            self._frames.pop()
        self._aside(self._end, frame, arguments, returned, caller)
        return returned

    def _aside(self, step: Callable[..., None], *arguments: Any) -> None:
        """The audit's own work, in a new context, since transformers collects hidden states in a context variable."""
        if "torch._dynamo" in sys.modules:  # after a graph break, it would compile the audit's own code
            step = torch.compiler.disable(step)
        self._is_busy = True
        try:
            with _unseen():
                contextvars.Context().run(step, *arguments)
        finally:
            self._is_busy = False

    def _begin(self, frame: _Frame, arguments: Arguments, caller: _Frame | None) -> None:
        if frame.name in self._wanted and not frame.is_judged:
            self._unjudged[self._op(frame.name), "its module was called more often than the limit on repeats"] += 1
        try:
            if frame.is_judged or not self._frames:
                frame.before = snapshot(arguments)
            if frame.is_judged:
                frame.changed = self._at_start.changed(self._ports[frame.name].named_buffers(frame.name))
                frame.buffers = own_buffers(self._ports[frame.name])
        except Exception as error:
            if frame.is_judged:
                self._unjudged[self._op(frame.name), _why(error)] += 1
            frame.is_judged = False
        if caller and frame.name in self._wanted:
            with contextlib.suppress(Exception):  # then the caller's formula includes this module's
                frame.passed = snapshot(plain(arguments.by_name(self._references[frame.name])))

    def _end(self, frame: _Frame, arguments: Arguments, returned: Any, caller: _Frame | None) -> None:
        port, reference, call = self._ports[frame.name], self._references[frame.name], None
        if frame.before:
            call = ModuleCall(port, reference, self._device, frame.before, arguments, returned, frame.children)
        if call and frame.is_judged:
            try:
                self._judge(frame, call, is_nested=caller is not None)
            except Exception as error:  # the port goes on, whatever the reference does
                self._unjudged[self._op(frame.name), _why(error)] += 1
                frame.passed = None if isinstance(error, Misfit) else frame.passed
        if caller and frame.passed is not None:
            with contextlib.suppress(Exception):
                name = frame.name.removeprefix(f"{caller.name}.")
                caller.children.append(ChildCall(name, reference, frame.passed, snapshot(returned)))
        if not self._frames:
            self._settle(call)

    def _judge(self, frame: _Frame, call: ModuleCall, *, is_nested: bool) -> None:
        blank = self._blank(frame, call)
        found = judge_call(call, blank, self._precision, is_nested=is_nested)
        if written := [name for name, bits in own_buffers(call.port).items() if frame.buffers.get(name) != bits]:
            self._remarks[blank.op, f"what it wrote to its buffers is not judged: {', '.join(written)}"] += 1
        if frame.failed_inside:
            self._blame.add_caller(blank, found, frame.failed_inside)
        elif not found.failure:
            self._report(Findings((found,)))
        elif self._has_changed(frame):
            raise Unsupported(_CHANGED)
        else:
            self._blame.add_failure(frame.name, call, found)
            for outer in self._frames:
                outer.failed_inside.append(frame.name)

    def _blank(self, frame: _Frame, call: ModuleCall) -> Result:
        self._order += 1
        op, results = self._op(frame.name), list(call.results.values())
        shapes = tuple(tuple(x.shape) for x in plain({"": call.before}).values() if isinstance(x, torch.Tensor))
        place = Call(frame.name, self._order, shapes, *origin_flags(worst_of(call.inputs), worst_of(results)))
        dtype = dtype_name(next(iter([*call.dtypes, *(y.dtype for y in results)]), torch.float32))
        case = f"{frame.name}/{op}#{frame.number}".removeprefix("/")
        return Result(case, op, dtype, "forward", BACKEND, "unsupported", call=place)

    def _op(self, name: str) -> str:
        return type(uncompiled(self._ports[name])).__name__

    def _has_changed(self, frame: _Frame) -> bool:
        """An optimiser's step, running statistics and a cache in a buffer all leave the reference behind."""
        changed = frame.changed | self._at_start.changed(self._ports[frame.name].named_parameters(frame.name))
        children = tuple(f"{frame.name}.{child.name}.".removeprefix(".") for child in frame.children)
        return any(not name.startswith(children) for name in changed)

    def _settle(self, outermost: ModuleCall | None) -> None:
        for findings in self._blame.settle(outermost):
            self._report(findings)

    def _report(self, findings: Findings) -> None:
        """The counts of unjudged calls go along with it. Sent one by one, they would fill the memory in a long run."""
        counts, remarks, self._unjudged, self._remarks = self._unjudged, self._remarks, Counter(), Counter()
        unjudged = [Unjudged(*key, count) for key, count in counts.items()]
        unjudged += [Unjudged(*key, count, counts=False) for key, count in remarks.items()]
        self._emit(replace(findings, unjudged=(*findings.unjudged, *unjudged)))


@contextlib.contextmanager
def _unseen() -> Iterator[None]:
    """A checkpoint counts the tensors that are saved and the ops that run, and expects as many when it runs again."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(torch.no_grad())
        if torch._C._autograd._saved_tensors_hooks_is_enabled():  # not under `torch.func`
            stack.enter_context(torch.autograd.graph.saved_tensors_hooks(torch.Tensor.detach, lambda x: x))
        if torch._C._len_torch_dispatch_stack():
            stack.enter_context(_disable_current_modes())
        yield


def _why(error: Exception) -> str:
    return str(error) if isinstance(error, Unsupported) else f"judging it raised {type(error).__name__}: {error}"
