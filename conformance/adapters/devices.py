"""refops' own devices as things under test."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

import refops
from conformance.adapters.periods import fold
from conformance.adapters.protocol import FUSED, Observation, Trial, raised, why_not_built_in
from conformance.case import HERE, Case, Step, run_steps
from conformance.dtypes import numpy_dtype
from conformance.inputs.data import Data
from conformance.inputs.layouts import FAR, LAYOUTS
from conformance.results.failures import Failed, Failure
from conformance.specs import SPECS
from refops.device import HOST, backend_of, parse_device
from refops.protocol import WorkerDied
from refops.tracing import Call

# Where a device's kernel is less precise than `fused`, by the device's kind and the op.
_PRECISION = {("intel64", "tanh"): ("absolute",)}
_IMPRECISE_OPS = {op for _, op in _PRECISION}


@dataclass(frozen=True)
class DeviceTerms:
    name: str
    versions: dict[str, str]
    hints: dict[str, str] = field(default_factory=dict)
    layouts: tuple[str, ...] = LAYOUTS

    def has(self, op: str) -> bool:
        return op in SPECS

    def unnamed_attributes(self) -> dict[str, tuple[str, ...]]:
        return {}

    def refusal(self, case: Case, check: str) -> str | None:
        if case.steps and all(
            step.device != HERE and str(parse_device(step.device)) != self.name for step in case.steps
        ):
            return "no step of the chain runs on this device"
        if case.large and case.has_layout(FAR) and self.name != str(HOST):
            return "the layout far is not tested: this device would need a copy of all the memory between the rows"
        return why_not_built_in(case) if case.steps or self.has(case.op) else f"refops has no op {case.op}"

    def precision(self, trial: Trial, check: str) -> tuple[str, ...]:
        if not trial.steps and trial.op not in _IMPRECISE_OPS:
            return FUSED
        placed = [(step.op, step.device) for step in trial.steps] or [(trial.op, HERE)]
        kinds = [((self.name if device == HERE else device).lstrip("@").partition(":")[0], op) for op, device in placed]
        levels = {level for key in kinds for level in _PRECISION.get(key, ())}
        return tuple(sorted(levels)) if levels and trial.dtype == "float32" else FUSED

    def advice(self, trial: Trial, check: str, levels: tuple[str, ...] | None) -> str | None:
        return None


class DeviceAdapter:
    def __init__(self, specifier: Any, native: Any = "auto") -> None:
        self._device = refops.get_device(specifier)
        self._native = native
        self.name = str(self._device)
        self.terms = DeviceTerms(self.name, backend_of(self._device).versions())

    def close(self) -> None:
        pass

    def observe(self, trial: Trial) -> dict[str, Observation]:
        attempt, backend = _Attempt(trial, self._device, self._native), backend_of(self._device)
        seen = attempt.observe(trial.checks)
        if self._native != "auto" or backend.primitives is None or trial.op not in backend.natives:
            return seen
        if trial.is_repeat or trial.is_periodic:
            return seen
        # Double backward has differentiated the generic body already, and arguments are validated before the two part.
        generic = {}
        if attempt.first_order:
            gradients, calls = attempt.first_order
            generic["backward"] = _traced(Observation(_on_host(gradients)), calls)
        if hidden := [check for check in seen if check in ("forward", "backward") and check not in generic]:
            generic |= _Attempt(trial, self._device, "never").observe(hidden)
        return {
            check: replace(seen[check], generic=generic[check]) if check in generic else seen[check] for check in seen
        }


def why_invalid(case: Case) -> str | None:
    """The library's error for a case's shapes, attributes or devices, if any. It reads no data, so it is quick."""
    try:
        targets = [case.attrs[name] for name in case.spec.attributes_of("device")]
        for device in [*(step.device for step in case.steps), *targets]:
            if device != HERE:
                parse_device(device)
        if not why_not_built_in(case) and (op := getattr(getattr(refops, case.op, None), "op", None)):
            op.validate(
                [x and np.broadcast_to(np.zeros((), numpy_dtype(x.dtype)), x.shape) for x in case.inputs],
                dict(case.attrs),
            )
    except (ValueError, TypeError, IndexError) as error:
        return str(error)
    return None


class _Attempt:
    """One trial on one device, under one policy."""

    def __init__(self, trial: Trial, device: refops.Device, native: Any) -> None:
        self._trial, self._device, self._native = trial, device, native
        self._uploaded: list[tuple[str, Data, refops.Variable]] = []
        self._xs: list[Any] = []
        self._ys: tuple[Any, ...] = ()
        self.first_order: tuple[Sequence[Any], list[Call]] | None = None  # what double backward began with

    def observe(self, checks: Sequence[str]) -> dict[str, Observation]:
        forward = self._watch(self._forward)
        later = {"backward": self._backward, "double_backward": self._double_backward}
        return {
            check: self._watch(later[check]) if check in later and forward.outputs is not None else forward
            for check in checks
        }

    def _watch(self, compute: Callable[[], Sequence[Any]]) -> Observation:
        with refops.using(native=self._native, graph=True), refops.trace() as calls:
            try:
                results, trial = compute(), self._trial
                seen = (
                    fold(trial, _on_host(results), np.asarray) if trial.is_periodic else Observation(_on_host(results))
                )
                self._check_unchanged()
            except (refops.FallbackError, refops.DeviceUnavailable) as error:
                seen = Observation(declined=str(error))
            except Failed as error:
                seen = Observation(failure=error.failure)
            except WorkerDied as error:
                seen = Observation(failure=Failure("crash", "device", detail=str(error)))
            except Exception as error:
                seen = raised(error)
        return _traced(seen, calls)

    def _forward(self) -> Sequence[Any]:
        trial = self._trial
        pairs = zip(trial.operands, trial.inputs, strict=True)
        self._xs = [operand and self._upload(operand.name, data, self._device) for operand, data in pairs]
        if trial.steps:
            named = {operand.name: x for operand, x in zip(trial.operands, self._xs, strict=True) if operand}
            self._ys, home = run_steps(trial.steps, named, self._step), self._place(trial.steps[-1].device)
        else:
            attrs, home = dict(trial.attrs), self._device
            targets = SPECS[trial.op].attributes_of("device")
            attrs |= {name: self._device for name in targets if attrs[name] == HERE}
            outputs = getattr(refops, trial.op)(*self._xs, **attrs)
            self._ys = outputs if isinstance(outputs, tuple) else (outputs,)
            home = refops.get_device(attrs[targets[0]]) if targets else home
        return _on_devices("an output", self._ys, [home] * len(self._ys))

    def _step(self, step: Step, inputs: list[Any]) -> Any:
        device = self._place(step.device)
        moved = [x if x is None or x.device == device else refops.copy(x, device) for x in inputs]
        return getattr(refops, step.op)(*moved, **step.attrs)

    def _place(self, device: str) -> refops.Device:
        return self._device if device == HERE else refops.get_device(device)

    def _backward(self) -> Sequence[Any]:
        return _gradients(self._ys, self._xs, self._upstream("gy", self._trial.grad_outputs, self._ys))

    def _double_backward(self) -> Sequence[Any]:
        gys = self._upstream("gy", self._trial.grad_outputs, self._ys)
        with refops.trace() as calls:
            gxs = _gradients(self._ys, self._xs, gys, create_graph=True)
        self.first_order = gxs, calls
        return _gradients(gxs, [*self._xs, *gys], self._upstream("ggx", self._trial.grad_grads, gxs))

    def _upstream(self, name: str, data: Sequence[Data | None], outputs: Sequence[Any]) -> list[Any]:
        if len(data) != len(outputs):
            raise Failed(Failure("count", seen=len(outputs), expected=len(data)))
        return [None if y is None else self._upload(name, g, y.device) for g, y in zip(data, outputs, strict=True)]

    def _upload(self, name: str, data: Data | None, device: refops.Device) -> refops.Variable | None:
        if data is None:
            return None
        variable = refops.Variable(data.array() if device is HOST else backend_of(device).upload_strided(data.array()))
        self._uploaded.append((name, data, variable))
        return variable

    def _check_unchanged(self) -> None:
        for name, data, variable in self._uploaded:
            if not data.is_in(refops.to_numpy(variable), np.asarray):
                raise Failed(Failure("changed_input", f"the input {name}"))


def _on_host(results: Sequence[Any]) -> tuple[np.ndarray | None, ...]:
    return tuple([None if result is None else refops.to_numpy(result) for result in results])


def _traced(seen: Observation, calls: Sequence[Call]) -> Observation:
    seen.kernels = tuple({kernel: None for call in calls for kernel in call.kernels})
    seen.fallback = next((call.fallback for call in calls if call.fallback), None)
    return seen


def _gradients(
    ys: Sequence[Any], xs: Sequence[Any], gys: Sequence[Any], *, create_graph: bool = False
) -> Sequence[Any]:
    """`refops.grad`, with None allowed anywhere."""
    live = [(y, gy) for y, gy in zip(ys, gys, strict=True) if y is not None]
    inputs = [x for x in xs if x is not None]
    found = iter(refops.grad([y for y, _ in live], inputs, [gy for _, gy in live], create_graph=create_graph))
    return _on_devices(
        "a gradient", [None if x is None else next(found) for x in xs], [x if x is None else x.device for x in xs]
    )


def _on_devices(what: str, results: Sequence[Any], devices: Sequence[refops.Device | None]) -> Sequence[Any]:
    for result, device in zip(results, devices, strict=True):
        if result is not None and result.device != device:
            raise Failed(Failure("device", what, seen=str(result.device), expected=str(device)))
    return results
