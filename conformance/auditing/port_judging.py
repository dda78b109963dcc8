"""The verdict on one call of a port's module."""

import contextlib
import random
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch.nn import Module

from conformance.adapters.arrays import to_host
from conformance.adapters.kernel_api import Unsupported
from conformance.adapters.protocol import Observation
from conformance.auditing.naming import renamed
from conformance.auditing.port_arguments import Arguments, plain, rebuilt, tensors
from conformance.auditing.port_replay import Misfit, ModuleCall, OtherCalls, Replay, kind_of
from conformance.auditing.port_twins import Weights, twins_of
from conformance.candidates.calling import Rules
from conformance.candidates.examples import Examples
from conformance.candidates.judging import Expectation
from conformance.candidates.references import Inputs, TorchReference
from conformance.candidates.variations import Sample
from conformance.checks.diagnosis import Levels
from conformance.oracle import Program
from conformance.oracle.rules.values import PRODUCTS
from conformance.pytorch.flags import allowed_by_flags
from conformance.pytorch.modules import unchanged
from conformance.results.model import Result

_MOST_WEIGHTS = 2**24  # in the children that a parent's formula takes in, though they are judged by themselves


def judge_call(call: ModuleCall, blank: Result, precision: Levels, *, is_nested: bool) -> Result:
    """`blank` with its verdict. Raises `Unsupported` if there can be none.

    `is_nested` says that its caller will be judged too.
    """
    with _aside(call):
        replay = _fitted(call, {child.reference for child in call.children})
        if replay.has_other_shapes and is_nested:
            raise Misfit("the reference's module returns another shape")
        trial = _Trial(replay, blank, precision)
        if trial.fails and replay.taken and not replay.is_faithful():
            trial = _Trial(_fitted(call, ()), blank, precision)
        if trial.fails and len(call.dtypes) > 1 and not trial.replay.narrow and not autocast_dtype(call):
            with contextlib.suppress(Unsupported):
                narrow = _fitted(call, {child.reference for child in trial.replay.taken}, (True,))
                trial = _Trial(narrow, blank, precision)
        found = trial.result()
        if trial.fails and _is_made_up_for(trial, blank, precision):
            reason = "it divides the work with its children in another way, or errs by too little to show in its result"
            return replace(blank, verdict="inconclusive", reason=f"{reason}: {found.reason}")
        return found


def arguments_within(call: ModuleCall, modules: Collection[Module]) -> dict[Module, list[dict[str, str]]]:
    """The `kinds` in each call of these modules, when the whole reference runs on the call's arguments. If it
    raises, those of the calls until then."""
    found: dict[Module, list[dict[str, str]]] = {module: [] for module in modules}
    weights = Weights(next(iter(call.dtypes), None), narrow=False)
    with _aside(call), contextlib.suppress(Exception), twins_of(call.reference, call.port, weights) as twins:
        for module in found.keys() & twins.keys():

            def note(twin: Module, args: Any, kwargs: Any, module: Module = module) -> None:
                found[module].append(kinds(Arguments(args, kwargs), twin))

            twins[module].register_forward_pre_hook(note, with_kwargs=True)
        args, kwargs = rebuilt(call.before, lambda x: x.to(call.device, copy=True), call.device)
        twins[call.reference](*args, **kwargs)
    return found


def kinds(arguments: Arguments, module: Module) -> dict[str, str]:
    """Whether each tensor among the arguments holds floats, integers or booleans."""
    return {name: kind_of(x) for name, x in tensors(plain(arguments.by_name(module))).items()}


def device_of(call: ModuleCall) -> torch.device:
    """The device on which the port ran it."""
    return next((x.device for x in (*call.results.values(), *call.inputs)), call.device)


def autocast_dtype(call: ModuleCall) -> torch.dtype | None:
    kind = device_of(call).type
    is_on = torch.amp.is_autocast_available(kind) and torch.is_autocast_enabled(kind)
    return torch.get_autocast_dtype(kind) if is_on else None


class _Reference(TorchReference):
    """The reference runs on its own device, but it is the port's whose flags say what precision products have."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay, Examples.of(replay.inputs, {}, ()))
        self._call = replay.call

    def record(self, sample: Sample, rules: Rules) -> tuple[Program, Inputs, list[int]]:
        program, inputs, wanted = super().record(sample, rules)
        if (kind := device_of(self._call).type) != self._call.device.type:
            ops = {"mm" if name == "matmul" else "convolution" for name in program.primitives & PRODUCTS.keys()}
            levels = {level for op in ops for x in self._call.dtypes[:1] for level in allowed_by_flags(op, kind, x)}
            program = replace(program, levels=program.levels | levels)
        return program, inputs, wanted


class _Trial:
    """The port's tensors against the formula of one replay."""

    def __init__(self, replay: Replay, blank: Result, precision: Levels) -> None:
        self.replay, self._blank, self._names = replay, blank, list(replay.seen)
        reference = _Reference(replay)
        sample = Sample("port", tuple(x.values for x in reference.examples.arrays), {})
        self._expectation = Expectation(reference, sample, Rules(), precision)
        self._seen = Observation(outputs=tuple(None if y is None else to_host(y) for y in replay.seen.values()))
        self.found = renamed(self._expectation.result(blank, self._seen, diagnose=False), self._names)
        self.fails = self.found.verdict == "fail"

    def result(self) -> Result:
        found = renamed(self._expectation.result(self._blank, self._seen), self._names) if self.fails else self.found
        if failure := found.failure:
            differing = ", ".join(self.replay.weights.differing[:3])
            advice = [differing and f"the port and the reference hold other values in {differing}", failure.advice]
            failure = replace(failure, advice="; ".join(filter(None, advice)))
            return replace(found, failure=failure, reason=failure.message)
        remarks = [
            found.reason,
            self.replay.taken and "its own code was judged, on what its children returned",
            self.replay.unpaired and f"the port returns nothing for {', '.join(self.replay.unpaired[:3])}",
        ]
        return replace(found, reason="; ".join(str(each) for each in remarks if each) or None)


def _fitted(call: ModuleCall, standing_in: Collection[Module], plans: tuple[bool, ...] = (False, True)) -> Replay:
    """The first replay that runs.

    Of the children in `standing_in`, those that both sides call alike get stand-ins. `plans` are the values of
    `narrow` to try: first the port's own dtypes, and then, if the reference cannot mix those, the least precise one.
    """
    children, problems = {child.reference for child in call.children}, []
    for kept in (set(standing_in), set())[: 1 + bool(standing_in)]:
        for narrow in plans:
            while True:
                if sum(x.numel() for child in children - kept for x in child.parameters()) > _MOST_WEIGHTS:
                    raise Unsupported("it calls its children unlike the reference, and is too big to judge as a whole")
                try:
                    return Replay(call, kept, narrow=narrow)
                except OtherCalls as error:
                    kept -= set(error.children)
                except Unsupported:
                    raise
                except Exception as error:
                    problems.append(f"{type(error).__name__}: {str(error).partition(chr(10))[0]}")
                    break
    raise Misfit(f"the reference's module cannot take the port's arguments ({problems[0]})")


def _is_made_up_for(trial: _Trial, blank: Result, precision: Levels) -> bool:
    """Whether one difference may undo another, as where a port scales before a linear child and the reference after
    it. That takes two wrong tensors, and a result that the whole formula passes."""
    replay, failure = trial.replay, trial.found.failure
    if not (replay.taken and failure and len(replay.seen) > 1):
        return False
    del replay.seen[failure.subject]
    try:
        if not _Trial(replay, blank, precision).fails:
            return False
        return _Trial(_fitted(replay.call, (), (replay.narrow,)), blank, precision).found.verdict == "pass"
    except Unsupported:
        return False


@contextlib.contextmanager
def _aside(call: ModuleCall) -> Iterator[None]:
    """The reference runs under the port's autocast, off torch's fused paths, and leaves no trace."""
    kind, dtype = call.device.type, autocast_dtype(call)
    with contextlib.ExitStack() as stack:
        stack.callback(random.setstate, random.getstate())
        stack.callback(np.random.set_state, np.random.get_state())
        stack.enter_context(torch.random.fork_rng([] if kind == "cpu" else [call.device], device_type=kind))
        stack.callback(torch.backends.mha.set_fastpath_enabled, torch.backends.mha.get_fastpath_enabled())
        torch.backends.mha.set_fastpath_enabled(False)
        stack.enter_context(torch.inference_mode(False))
        stack.enter_context(torch.no_grad())
        if dtype:
            stack.enter_context(torch.autocast(kind, dtype, cache_enabled=False))
        stack.enter_context(unchanged(call.reference))  # a `forward` that is a closure runs on the original
        yield
