"""Auditing a port: each of its modules against the module of the same name in a reference model.

Only forward passes are judged. A backward pass runs as it would have.
"""

import contextlib
import contextvars
import glob
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

import torch
from torch.nn import Module
from torch.utils._python_dispatch import _disable_current_modes

from conformance.adapters.kernel_api import Unsupported
from conformance.auditing import port_saving
from conformance.auditing.port_arguments import Arguments, plain, snapshot
from conformance.auditing.port_judging import arguments_within, autocast_dtype, device_of, judge_call, kinds
from conformance.auditing.port_replay import ChildCall, Misfit, ModuleCall
from conformance.auditing.port_twins import modules_of
from conformance.auditing.repeats import Repeats
from conformance.auditing.special_values import origin_flags, worst_of
from conformance.errors import UsageError
from conformance.pytorch.modules import uncompiled
from conformance.results.model import Call, Findings, Result, Unjudged, combine

_CHANGED = "it differs from the reference, but its parameters or buffers have changed since the audit began"
_RECOMPUTED = "it was called in a backward pass, as a checkpoint does"
_UNPAIRED = (
    "the reference passes {kind} as {name} here, and the port does not, so the two cannot be compared. "
    "Build both to pass the same arguments: in transformers, with the same attn_implementation"
)


@dataclass(frozen=True)
class _Failed:
    """A failure. It is reported when the outermost call has ended, since only that can tell whether it is fair."""

    result: Result
    name: str
    arguments: Arguments
    autocast: tuple[str, str] | None  # the device type and the dtype


@dataclass
class _Frame:
    """A call that has begun."""

    name: str
    number: int  # among the calls of its module
    is_judged: bool
    before: Arguments | None = None
    passed: dict[str, Any] | None = None  # if its caller is judged
    changed: set[str] = field(default_factory=set)  # the buffers that were no longer as at the start of the audit
    children: list[ChildCall] = field(default_factory=list)
    buffers: dict[str, int] = field(default_factory=dict)  # the checksums of its own
    failed_inside: list[str] = field(default_factory=list)


class PortAudit:
    """While it is entered, each call of a module that `wants` takes is judged, as often as `repeats` admits."""

    def __init__(
        self,
        model: Module,
        reference: Module,
        *,
        backend: str,
        precision: tuple[str, ...],
        wants: Callable[[str], bool],
        repeats: Repeats,
        out: Path | None,
        emit: Callable[[Findings], None],
    ) -> None:
        for role, given in (("model", model), ("reference", reference)):
            if not isinstance(given, Module):
                raise UsageError(f"to compare modules, the {role} must be a Module, not a {type(given).__name__}")
        self._backend, self._precision, self._repeats, self._emit = backend, precision, repeats, emit
        self._out = out and out.absolute()  # the model's code may change the working directory
        self._ports, self._references = modules_of(model), modules_of(reference)
        matched = [name for name in self._ports if name in self._references]
        self._names = {id(self._ports[name]): name for name in reversed(matched)}
        self._wanted = {name for name in self._ports.keys() | self._references.keys() if wants(name)}
        self._device = next((x.device for x in (*reference.parameters(), *reference.buffers())), torch.device("cpu"))
        self._frames: list[_Frame] = []
        self._failed: list[_Failed] = []
        self._around: list[tuple[Result, Result, list[str]]] = []  # its callers: blank, verdict, and what failed inside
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
        model = self._ports[""]
        self._checksums = {id(x): _checksum(x) for x in (*model.parameters(), *model.buffers())}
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
        self._report_failures(None)
        self._report()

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
        """In a context of its own, since transformers collects a model's hidden states in a context variable."""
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
                frame.changed = self._changed(self._ports[frame.name].named_buffers(frame.name))
                frame.buffers = _own_buffers(self._ports[frame.name])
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
            self._report_failures(call)

    def _judge(self, frame: _Frame, call: ModuleCall, *, is_nested: bool) -> None:
        blank = self._blank(frame, call)
        found = judge_call(call, blank, self._precision, is_nested=is_nested)
        if written := [name for name, bits in _own_buffers(call.port).items() if frame.buffers.get(name) != bits]:
            self._remarks[blank.op, f"what it wrote to its buffers is not judged: {', '.join(written)}"] += 1
        if frame.failed_inside:
            self._around.append((blank, found, frame.failed_inside))
        elif not found.failure:
            self._report(found)
        elif self._has_changed(frame):
            raise Unsupported(_CHANGED)
        else:
            dtype = autocast_dtype(call)
            autocast = (device_of(call).type, _name_of(dtype)) if dtype else None
            self._failed.append(_Failed(found, frame.name, call.before, autocast))
            for outer in self._frames:
                outer.failed_inside.append(frame.name)

    def _blank(self, frame: _Frame, call: ModuleCall) -> Result:
        self._order += 1
        op, results = self._op(frame.name), list(call.results.values())
        shapes = tuple(tuple(x.shape) for x in plain({"": call.before}).values() if isinstance(x, torch.Tensor))
        place = Call(frame.name, self._order, shapes, *origin_flags(worst_of(call.inputs), worst_of(results)))
        dtype = _name_of(next(iter([*call.dtypes, *(y.dtype for y in results)]), torch.float32))
        case = f"{frame.name}/{op}#{frame.number}".removeprefix("/")
        return Result(case, op, dtype, "forward", self._backend, "unsupported", call=place)

    def _op(self, name: str) -> str:
        return type(uncompiled(self._ports[name])).__name__

    def _changed(self, named: Iterable[tuple[str, torch.Tensor]]) -> set[str]:
        return {name for name, x in named if self._checksums.get(id(x)) != _checksum(x)}

    def _has_changed(self, frame: _Frame) -> bool:
        """An optimiser's step, running statistics and a cache in a buffer all leave the reference behind."""
        changed = frame.changed | self._changed(self._ports[frame.name].named_parameters(frame.name))
        children = tuple(f"{frame.name}.{child.name}.".removeprefix(".") for child in frame.children)
        return any(not name.startswith(children) for name in changed)

    def _report_failures(self, outermost: ModuleCall | None) -> None:
        """A module is not to blame if the reference's is used to other arguments, such as a mask that the port's does
        without."""
        failures, self._failed, around, self._around, wrong = self._failed, [], self._around, [], set()
        modules = {self._references[failed.name] for failed in failures}
        usual = arguments_within(outermost, modules) if outermost and failures else {}
        for failed in failures:
            module, result = self._references[failed.name], failed.result
            given = kinds(failed.arguments, module)
            lacking = [[item for item in each.items() if item not in given.items()] for each in usual.get(module, ())]
            if lacking and all(lacking):
                name, kind = lacking[0][0]
                reason = _UNPAIRED.format(kind=kind, name=name)
                self._report(
                    replace(result, verdict="inconclusive", score=None, reason=reason, failure=None, error_map=None)
                )
                self._emit(Findings(unjudged=(Unjudged(result.op, reason, 1, counts=False, essential=True),)))
            else:
                wrong.add(failed.name)
                self._report(replace(result, rerun=self._rerun(failed)))
        for blank, found, inside in around:
            if child := next((name for name in inside if name in wrong), None):
                own = f"; its own code may be wrong too: {found.reason}" if found.failure else ""
                reason = f"{child}, which it calls, differs from the reference{own}"
            else:
                reason = f"{inside[0]}, which it calls, could not be compared with the reference"
            self._report(replace(blank, verdict="inconclusive", reason=reason))

    def _rerun(self, failed: _Failed) -> str:
        if self._out is not None:
            facts = {"module": failed.name, "precision": self._precision, "autocast": failed.autocast}
            with contextlib.suppress(Unsupported, UsageError):  # a full disk must not lose the failure
                path = port_saving.save(self._out, failed.name or failed.result.op, failed.arguments, facts)
                return f"from {__name__} import rerun; rerun(model, reference, {str(path)!r})"
        only = f", only={glob.escape(failed.name)!r}" if failed.name else ""
        return f"run the model again under conformance.audit(model, reference=reference{only})"

    def _report(self, *results: Result) -> None:
        """Counts wait for a result or the end, since each of the findings is kept."""
        counts, remarks, self._unjudged, self._remarks = self._unjudged, self._remarks, Counter(), Counter()
        unjudged = [Unjudged(*key, count) for key, count in counts.items()]
        unjudged += [Unjudged(*key, count, counts=False) for key, count in remarks.items()]
        self._emit(Findings(results, unjudged=tuple(unjudged)))


def rerun(model: Module, reference: Module, file: str | Path) -> Result:
    """Call one module of `model` on the arguments that an audit saved in `file`, and return the verdict on that."""
    arguments, facts = port_saving.load(Path(file))
    name, parts = facts["module"], list[Findings]()
    if any(name not in modules_of(each) for each in (model, reference)):
        raise UsageError(f"{file} is for the module {name!r}, which the model or the reference lacks")
    audit = PortAudit(
        model,
        reference,
        backend="port",
        precision=tuple(facts["precision"]),
        wants=lambda other: not name or f"{other}.".startswith(f"{name}."),
        repeats=Repeats(1),
        out=None,
        emit=parts.append,
    )
    kind, dtype = facts["autocast"] or ("cpu", "bfloat16")
    with audit, torch.no_grad(), torch.autocast(kind, getattr(torch, dtype), enabled=bool(facts["autocast"])):
        modules_of(model)[name](*arguments.args, **arguments.kwargs)
    found = combine(parts)
    for result in found.results:
        if result.call and result.call.module == name:
            return result
    raise UsageError(f"{name or 'the model'} was not judged: {'; '.join(each.reason for each in found.unjudged)}")


def _checksum(x: torch.Tensor) -> int:
    """Of its bits."""
    if torch.nn.parameter.is_lazy(x) or x.layout != torch.strided or x.is_meta or x.is_quantized:
        return 0
    words = torch.int16 if x.element_size() > 1 else torch.uint8
    return sum(int(part.sum()) for part in x.detach().reshape(-1).view(words).split(2**20))


def _own_buffers(module: Module) -> dict[str, int]:
    return {name: _checksum(x) for name, x in module.named_buffers(recurse=False)}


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


def _name_of(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def _why(error: Exception) -> str:
    return str(error) if isinstance(error, Unsupported) else f"judging it raised {type(error).__name__}: {error}"
