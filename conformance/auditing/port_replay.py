"""Running a reference's module on what the port's module received.

A child that is judged by itself does not run. A stand-in notes what the reference passes to it, and returns what the
port's child returned. That leaves the parent's own code, whose bound is as sharp as that of a single layer.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import torch
from torch.nn import Module

from conformance.adapters.kernel_api import Unsupported
from conformance.auditing.port_arguments import Arguments, is_object, leaves, plain, rebuilt, snapshot, tensors
from conformance.auditing.port_twins import FLOATS, Weights, twins_of
from conformance.candidates.variations import MASKED

RESULT = "y"


@dataclass(frozen=True, eq=False)
class ChildCall:
    """A call that a module made, with copies of its `plain` arguments and of its result."""

    name: str
    reference: Module
    passed: dict[str, Any]
    returned: Any


@dataclass(frozen=True, eq=False)
class ModuleCall:
    """A call of one of the port's modules, just after it returned."""

    port: Module
    reference: Module
    device: torch.device  # the reference's
    before: Arguments  # a copy
    after: Arguments
    returned: Any
    children: Sequence[ChildCall] = ()

    @cached_property
    def inputs(self) -> list[torch.Tensor]:
        return list(tensors({"": self.before}).values())

    @cached_property
    def results(self) -> dict[str, torch.Tensor]:
        return _results(self.returned, self.after)

    @cached_property
    def dtypes(self) -> list[torch.dtype]:
        """Those of the floats that it takes, returns, gets from its children or has as its own parameters."""
        given = tensors({"": [child.returned for child in self.children]}).values()
        found = {x.dtype for x in (*self.inputs, *self.results.values(), *given, *self.port.parameters(recurse=False))}
        return [dtype for dtype in FLOATS if dtype in found]


class Misfit(Unsupported):
    """The two modules take or return different things."""


class OtherCalls(Exception):
    """The reference does not call these children as the port did."""

    def __init__(self, *children: Module) -> None:
        self.children = children


@dataclass
class _Run:
    """What one run of the reference gave. Each dict has the name of a tensor as its key."""

    passed: dict[str, tuple[torch.Tensor, torch.Tensor]] = field(default_factory=dict)  # its own, and the port's
    results: dict[str, torch.Tensor] = field(default_factory=dict)
    written: dict[str, torch.Tensor] = field(default_factory=dict)  # into its arguments


class Replay(Module):
    """The reference's side of a call, as a function of `inputs`. It returns a tensor for each of those in `seen`, which
    are the port's. With `narrow`, all floats are first converted to the least precise dtype of the call."""

    def __init__(self, call: ModuleCall, standing_in: Collection[Module], *, narrow: bool) -> None:
        super().__init__()
        self.call, self.narrow = call, narrow
        self.taken = [child for child in call.children if child.reference in standing_in]
        self._dtype = next(iter(call.dtypes), None)
        self.weights = Weights(self._dtype, narrow=narrow)
        given = tensors({"": (call.before, [child.returned for child in self.taken])}).values()
        self._given = list({id(x): x for x in given}.values())
        self.inputs = [x.to(call.device) for x in self._given]

        run = self._run(self._placing(self.inputs), self.taken)
        self._results = _paired(run.results, call.results)
        handed_back = tensors({RESULT: call.returned})
        self.unpaired = [name for name in run.results if name not in self._results and name not in handed_back]
        after = tensors(call.after.by_name(call.reference))
        self.seen: dict[str, torch.Tensor | None] = {
            **{name: theirs for name, (own, theirs) in run.passed.items() if not _are_equal_masks(own, theirs)},
            **{name: call.results[other] for name, other in self._results.items()},
            **{name: after.get(name) for name in run.written},
        }
        if not (self._results or run.written):
            raise Unsupported("the reference's module returns no tensor")
        self.has_other_shapes = any(run.results[a].shape != call.results[b].shape for a, b in self._results.items())
        self.held = torch.nn.ParameterList(self.weights.read.values())  # which makes them inputs of the formula

    def forward(self, *inputs: torch.Tensor) -> list[torch.Tensor]:
        found = _named(self._run(self._placing(inputs), self.taken))
        return [_converted_like(found[name], theirs) for name, theirs in self.seen.items()]

    def is_faithful(self) -> bool:
        """Whether stand-ins can replace these children: not if the parent relies on what else they do, or if the
        reference's return other things than the port's. The reference is run with and without them to find out."""
        place = self._placing(self.inputs)
        whole, own = self._listened({child.reference for child in self.taken}, place)
        if _forms(own) != _forms(self.taken):
            return False
        try:
            parts = self._run(self._placing(self.inputs), own)
        except OtherCalls:
            return False
        expected = {name: theirs for name, (_, theirs) in parts.passed.items()} | whole.results | whole.written
        return all(name in expected and _are_equal(x, expected[name]) for name, x in _named(parts).items())

    def _listened(self, children: Collection[Module], place: Callable[[Any], Any]) -> tuple[_Run, list[ChildCall]]:
        names, calls = {child.reference: child.name for child in self.taken}, []

        def listen(child: Module, run: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
            passed = snapshot(plain(Arguments(args, kwargs).by_name(child)))
            returned = run(*args, **kwargs)
            calls.append(ChildCall(names[child], child, passed, snapshot(returned)))
            return returned

        with twins_of(self.call.reference, self.call.port, Weights(self._dtype, narrow=self.narrow)) as twins:
            for child in children:
                vars(twins[child])["_call_impl"] = partial(listen, child, twins[child]._call_impl)
            return _called(twins[self.call.reference], place(self.call.before), _Run()), calls

    def _placing(self, inputs: Sequence[torch.Tensor]) -> Callable[[Any], Any]:
        """A function that copies arguments or results, with these inputs in the places of the port's tensors."""
        placed = {id(old): new for old, new in zip(self._given, inputs, strict=True)}

        def change(x: torch.Tensor) -> torch.Tensor:
            x = placed.get(id(x), x)
            return x.to(self._dtype, copy=True) if self.narrow and x.dtype in FLOATS else x.clone()

        return partial(rebuilt, change=change, device=self.call.device)

    def _run(self, place: Callable[[Any], Any], children: Sequence[ChildCall]) -> _Run:
        arguments, run = place(self.call.before), _Run()
        known = {id(x): (x, x._version) for x in tensors({"": arguments}).values()}
        waiting: dict[Module, deque[tuple[int, ChildCall]]] = defaultdict(deque)
        for child in children:
            waiting[child.reference].append((len(waiting[child.reference]) + 1, child))

        def stand_in(module: Module, /, *args: Any, **kwargs: Any) -> Any:
            named = Arguments(args, kwargs).by_name(module)
            hidden = [x for x, in_object in leaves(named).values() if in_object and isinstance(x, torch.Tensor)]
            if not waiting[module] or any(x.numel() and not _is_as_given(x, known) for x in hidden):
                raise OtherCalls(module)
            (number, child), own = waiting[module].popleft(), plain(named)
            if _form(own) != _form(child.passed):
                raise OtherCalls(module)
            callee = child.name if number == 1 else f"{child.name}#{number}"
            for name, x in tensors(own).items():
                run.passed[f"{callee}({name})"] = x.clone(), child.passed[name]
            returned = place(child.returned)
            known.update({id(x): (x, x._version) for x in tensors({"": returned}).values()})
            return returned

        with twins_of(self.call.reference, self.call.port, self.weights) as twins:
            for module in waiting.keys() & twins.keys():
                vars(twins[module])["_call_impl"] = partial(stand_in, module)
            _called(twins[self.call.reference], arguments, run)
        if unused := [module for module, calls in waiting.items() if calls]:
            raise OtherCalls(*unused)
        return run


def _called(module: Module, arguments: Arguments, run: _Run) -> _Run:
    """A module may use a tensor that it was given as scratch space. So what it writes there counts only if that is
    all it does, while what it stores in a cache, a list or a dict always counts."""
    named = arguments.by_name(module)
    known = {id(x): (x, x._version) for x in tensors(named).values()}
    run.results = _results(module(*arguments.args, **arguments.kwargs), arguments)
    for name, (x, in_object) in leaves(named).items():
        is_changed = isinstance(x, torch.Tensor) and not _is_as_given(x, known)
        if is_changed and (in_object or id(x) not in known or not run.results):
            run.written[f"{name} afterwards" if name in run.results else name] = x
    return run


def _is_as_given(x: torch.Tensor, known: dict[int, tuple[torch.Tensor, int]]) -> bool:
    return id(x) in known and known[id(x)][1] == x._version


def _named(run: _Run) -> dict[str, torch.Tensor]:
    return {name: own for name, (own, _) in run.passed.items()} | run.results | run.written


def _results(returned: Any, arguments: Arguments) -> dict[str, torch.Tensor]:
    """A cache that is handed back is an argument still."""
    return tensors({RESULT: returned}, {id(x) for x in (*arguments.args, *arguments.kwargs.values()) if is_object(x)})


def _paired(own: dict[str, torch.Tensor], theirs: dict[str, torch.Tensor]) -> dict[str, str]:
    """The port's name for each of the reference's results. They go by order if their containers differ."""
    if not own or next(iter(own)) in theirs:
        return {name: name for name in own if name in theirs}
    if not theirs:
        raise Misfit("the port's module returns no tensor")
    return dict(list(zip(own, theirs, strict=False))[: None if len(own) == len(theirs) else 1])


def _form(named: dict[str, Any]) -> dict[str, Any]:
    """What must be equal in two calls for their tensors to be compared."""
    given = {name: x for name, x in named.items() if x is not None}
    return {name: (x.shape, kind_of(x)) if isinstance(x, torch.Tensor) else x for name, x in given.items()}


def _forms(calls: Sequence[ChildCall]) -> dict[Module, list[Any]]:
    forms = defaultdict(list)
    for call in calls:
        forms[call.reference].append(_form(plain({RESULT: call.returned})))
    return forms


def kind_of(x: torch.Tensor) -> str:
    return "floats" if x.is_floating_point() else "booleans" if x.dtype == torch.bool else "integers"


def _converted_like(x: torch.Tensor, theirs: torch.Tensor | None) -> torch.Tensor:
    return x.to(theirs.dtype) if theirs is not None and kind_of(x) == kind_of(theirs) else x


def _are_equal(a: torch.Tensor, b: torch.Tensor) -> bool:
    return a.shape == b.shape and bool(((a == b) | (a.isnan() & b.isnan())).all())


def _are_equal_masks(own: torch.Tensor, theirs: torch.Tensor) -> bool:
    """One may hide a score with -inf, and the other with the lowest finite number."""
    if own.dtype not in FLOATS or theirs.dtype not in FLOATS or not (own <= MASKED).any():
        return False
    a, b = (torch.where(x <= MASKED, 1, torch.where(x == 0, 0, torch.nan)) for x in (own, theirs.to(own.device)))
    return torch.equal(a, b)
