"""What an adapter file takes and promises, as plain data: reading it runs none of the file's code."""

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from conformance.adapters.protocol import FUSED, Interface, Trial, as_python, why_not_built_in
from conformance.adapters.userfile import autograd
from conformance.adapters.userfile.signatures import BACKWARD, GY, OUT, Binding, Signature
from conformance.case import Case
from conformance.dtypes import HALVES
from conformance.errors import UsageError, unknown
from conformance.inputs.layouts import FAR
from conformance.inputs.literals import literal
from conformance.inputs.regimes import family_of
from conformance.specs import SPECS

DOUBLE_BACKWARD = "_double_backward"
ANY_DTYPE = "*"


@dataclass(frozen=True)
class Mutations:
    """What MUTATES says."""

    where: str  # file:line
    names: Mapping[str, tuple[str, ...]]  # by function

    def of(self, interface: Interface) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """What the op's forward and backward pass may write to. Raises `UsageError` if they have no such input."""
        inputs = [operand.name for operand in interface.operands]
        forward, backward = interface.op, interface.op + BACKWARD
        for function, choices in ((forward, inputs), (backward, [GY, *inputs])):
            for name in self.names.get(function, ()):
                if name not in choices:
                    problem = unknown("input", name, choices, f" of {function}")
                    if name == GY:
                        problem = f"{GY} is no input of {forward}; list it under {backward}"
                    raise UsageError(f"{self.where}: MUTATES: {problem}")
        return self.names.get(forward, ()), self.names.get(backward, ())


@dataclass(frozen=True)
class Declaration:
    signatures: Mapping[str, Signature]
    dtypes: tuple[str, ...]
    layouts: tuple[str, ...]
    library: str
    levels: Mapping[str, Mapping[str, tuple[str, ...]]]  # by function, and then by dtype
    excluded: frozenset[str]
    mutations: Mutations
    versions: dict[str, str]
    hints: dict[str, str]
    is_shipped: bool  # then its functions are the built-in ops, whatever a case file calls by those names
    misfits: frozenset[str] = frozenset()  # added ops whose names the file uses for something else

    def has(self, op: str) -> bool:
        return self._defines(op) and op not in self.misfits

    def _defines(self, op: str) -> bool:
        return op in self.signatures or op + BACKWARD in self.signatures

    def bindings(self, interface: Interface) -> tuple[Binding | None, Binding | None]:
        """The op's forward and backward functions."""
        signatures = (self.signatures.get(interface.op + suffix) for suffix in ("", BACKWARD))
        forward, backward = (Binding(signature, interface) if signature else None for signature in signatures)
        return forward, backward

    def writable(self, interface: Interface) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """What a forward and a backward call may write to. Autograd runs both passes on the same arrays."""
        forward, backward = self.mutations.of(interface)
        is_autograd = interface.op + BACKWARD not in self.signatures
        return forward, tuple(dict.fromkeys(forward + backward)) if is_autograd else backward

    def unnamed_attributes(self) -> dict[str, tuple[str, ...]]:
        found = {}
        for op in filter(self.has, SPECS):
            bindings = [binding for binding in self.bindings(Interface.of(op, SPECS[op])) if binding]
            attributes = [name for name in SPECS[op].attributes if name not in SPECS[op].attributes_of("generator")]
            found[op] = tuple(name for name in attributes if any(name not in b.attributes for b in bindings))
        return {op: names for op, names in found.items() if names}

    def refusal(self, case: Case, check: str) -> str | None:
        ops = [step.op for step in case.steps] or [case.op]
        has_own_formula = why_not_built_in(case)
        if has_own_formula and self.is_shipped:
            return has_own_formula
        if not all(map(self._defines if has_own_formula else self.has, ops)):
            return "the file does not define every op of the chain" if case.steps else "the file does not define the op"
        if case.raises and case.file is None:
            return "the case has invalid input, which only refops' own devices must refuse"
        if case.dtype not in self.dtypes:
            return "DTYPES does not list the dtype"
        if case.large and case.has_layout(FAR) and (self.library == "jax" or {FAR, "sliced"}.isdisjoint(self.layouts)):
            why = "jax's arrays have no strides" if self.library == "jax" else "LAYOUTS lists neither far nor sliced"
            return f"the layout far is not tested: {why}"
        if excluded := sorted(self.excluded & _regimes(case)):
            return f"EXCLUDE lists {excluded[0]}"
        if reason := next(filter(None, (self._lacks(op, check) for op in ops)), None):
            return reason
        return self._chain_refusal(ops) if case.steps else self._argument_refusal(case, check)

    def precision(self, trial: Trial, check: str) -> tuple[str, ...]:
        ops = [step.op for step in trial.steps] or [trial.op]
        keys = [_precision_key(op, check) for op in ops] + (ops if trial.steps else [])
        # Autograd adds up the terms of a second derivative in the storage dtype, whatever the kernels do.
        levels = {"stepwise"} if check == "double_backward" and trial.dtype.startswith(HALVES) else set()
        for key in keys:
            by_dtype = self.levels.get(key) or self.levels.get(key.replace(DOUBLE_BACKWARD, BACKWARD), {})
            names = (trial.dtype, trial.dtype.partition("/")[0], ANY_DTYPE)
            levels.update(next((by_dtype[name] for name in names if name in by_dtype), ()))
        return tuple(sorted(levels - set(FUSED))) or FUSED

    def advice(self, trial: Trial, check: str, levels: tuple[str, ...] | None) -> str | None:
        if levels:
            ops = dict.fromkeys([step.op for step in trial.steps] or [trial.op])
            entries = ", ".join(f'"{_precision_key(op, check)}": {as_python(levels)}' for op in ops)
            return f"if that is intended, declare PRECISION = {{{entries}}}"
        if check == "double_backward" and self.library == "torch":
            return "if a backward of your own is not meant to be differentiated, mark it once_differentiable"
        return None

    def _lacks(self, op: str, check: str) -> str | None:
        forward, has_backward = self.signatures.get(op), op + BACKWARD in self.signatures
        if check in ("forward", "raises"):
            return None if forward else "the file has only the backward function"
        has_autograd = self.library in autograd.LIBRARIES and forward is not None and not forward.names(OUT)
        if check == "backward":
            return None if has_backward or has_autograd else "the file has no backward function"
        if has_autograd and not has_backward:
            return None
        return "second derivatives need autograd: torch or jax arrays, and no backward function"

    def _chain_refusal(self, ops: list[str]) -> str | None:
        if not all(op in self.signatures for op in ops):
            return "the file has only the backward function"
        used = [self.signatures[name] for op in ops for name in (op, op + BACKWARD) if name in self.signatures]
        if any(signature.names(OUT) for signature in used):
            return "a chain has no buffers to pass as out"
        return None if "contiguous" in self.layouts else "a chain passes on contiguous arrays"

    def _argument_refusal(self, case: Case, check: str) -> str | None:
        forward, backward = self.bindings(Interface.of(case.op, case.spec))
        self.mutations.of(Interface.of(case.op, case.spec))  # only a case tells the inputs of an op of the user's own
        shapes = [x.shape if x else None for x in case.inputs]
        # The arguments of a case that must raise need make no sense.
        with contextlib.suppress(*([TypeError, ValueError, IndexError] if case.raises else [])):
            for binding in (forward, backward if check == "backward" else None):
                if binding and (reason := binding.refusal(shapes, case.attrs)):
                    return reason
        return None


def _precision_key(op: str, check: str) -> str:
    """The key of PRECISION that governs a check."""
    return op + {"backward": BACKWARD, "double_backward": DOUBLE_BACKWARD}.get(check, "")


def _regimes(case: Case) -> set[str]:
    """The regimes that a case's data are drawn from. Special and huge values also count where they are written out."""
    sources = [*(x.source for x in case.inputs if x), *filter(None, case.grads)]
    regimes = {name for s in sources if s.data is None for name in (s.values, family_of(s.values))}
    for values in (literal(source.data) for source in sources if source.data is not None):
        found = {
            "nan": np.isnan(values),
            "infinite": np.isinf(values),
            "huge": np.isfinite(values) & (abs(values) > 1e19),
        }
        regimes |= {name for name, places in found.items() if places.any()}
    return regimes
