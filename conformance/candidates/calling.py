"""Calling a kernel, or a reference, on a sample, and watching for what values alone do not show."""

import contextlib
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from conformance.adapters.arrays import to_host
from conformance.adapters.kernel_api import Unsupported, listening
from conformance.adapters.protocol import Form, Observation, raised
from conformance.adapters.triton_interpreter import advice_without_gpu
from conformance.candidates.examples import Examples, libraries
from conformance.candidates.matching import Fingerprint
from conformance.candidates.nesting import arrays_in
from conformance.candidates.variations import Sample
from conformance.checks.repeats import same_bits
from conformance.dtypes import is_float
from conformance.results.failures import Failed, Failure

Seen = dict[str, Observation]  # by check, and under BUFFERS

BUFFERS = "buffers"  # the key of what `Rules.buffers` hold after the forward pass. One that is gone is None
POISONED = "signed"  # the variation in which torch fills new memory with NaN
_LONGEST_MESSAGE = 2000  # characters, of which a compiler prints far more


@dataclass(frozen=True)
class Rules:
    """What holds for every call. Positions are among the examples' arrays."""

    mutable: frozenset[int] = frozenset()  # the inputs that it may overwrite
    written: tuple[int, ...] = ()  # those of them whose new values are results too
    paths: tuple[str, ...] = ()  # the keys that lead to each array in the reference's result
    names: Mapping[str, str] = field(default_factory=dict)  # a Module's own names for the reference's state
    steady: tuple[str, ...] = ()  # the parameters that it must not change
    buffers: tuple[str, ...] = ()  # the reference's float buffers, whose values after the call are observed
    recorded: tuple[str, ...] = ()  # if any: the buffers whose new values the formula gives, in place of the results
    learned: tuple[str, ...] = ()  # the parameters whose gradients are checked
    results: tuple[Form, ...] = ()  # the shape and dtype of each


class Caller:
    """Each call gets the same arrays with new values, so that a result cached by their addresses goes stale."""

    def __init__(self, function: Callable[..., Any], examples: Examples, library: str | None = None) -> None:
        self._function, self._examples = function, examples
        self._libraries = list(libraries(examples.arrays, library))
        self._arrays: list[Any] = []
        torch = sys.modules.get("torch")
        self._is_module = torch is not None and isinstance(function, torch.nn.Module)
        self._torch: Any = torch if self._is_module or any(each.name == "torch" for each in self._libraries) else None

    def fingerprints(self) -> dict[str, Fingerprint]:
        """The shape and a digest of each parameter and buffer, if the kernel is a Module."""
        return {name: Fingerprint.of(to_host(x)) for name, x in self._state().items()}

    def observe(self, sample: Sample, rules: Rules) -> Seen:
        """A Module is given the sample's state, if that has any, and is afterwards as it was before."""
        checks = ("forward", "backward") if sample.grad_outputs else ("forward",)
        seen: Seen = {}
        with listening() as kernels:
            try:
                with self._with_state(sample, rules), self._settings(sample):
                    seen.update(self._passes(sample, rules))
            except Unsupported as error:
                return {**dict.fromkeys(checks, Observation(declined=str(error) or "the kernel declined")), **seen}
            except Failed as error:
                self._arrays = []
                return {**dict.fromkeys(checks, Observation(failure=error.failure)), **seen}
            except (Exception, SystemExit) as error:
                return {**dict.fromkeys(checks, exception_in_user_code(error)), **seen}
        fallback = next((f"{name} is a fallback" for name, is_fallback in kernels.items() if is_fallback), None)
        return {check: replace(each, kernels=tuple(kernels), fallback=fallback) for check, each in seen.items()}

    def place(self, inputs: Sequence[np.ndarray]) -> list[Any]:
        """New arrays like the examples."""
        triples = zip(self._examples.arrays, inputs, self._libraries, strict=True)
        return [example.placed(values, arrays) for example, values, arrays in triples]

    def _passes(self, sample: Sample, rules: Rules) -> Iterator[tuple[str, Observation]]:
        examples, arrays = self._examples.arrays, self._refilled(sample.inputs)
        wanted = [at for at, x in enumerate(examples) if x.requires_grad and sample.grad_outputs]
        leaves = [x.detach().requires_grad_() if at in wanted else x for at, x in enumerate(arrays)]
        given = [x.clone() if at in wanted and at in rules.mutable else x for at, x in enumerate(leaves)]
        self._dirty_memory(rules.results)
        args, kwargs = self._examples.filled(given)
        results = results_of(self._function(*args, **kwargs), given, rules)
        outputs: tuple[Any, ...] = tuple(y if type(y) is float else to_host(y) for y in results)
        self._refuse_changes(given, sample, rules)
        yield "forward", Observation(outputs=outputs)
        if rules.buffers:
            yield BUFFERS, self._buffers(rules)
        if sample.grad_outputs:
            backward = self._gradients(results, [leaves[at] for at in wanted], sample, rules)
            self._refuse_changes(given, sample, rules)
            yield "backward", backward

    def _buffers(self, rules: Rules) -> Observation:
        state = self._state()
        tensors = (state.get(rules.names.get(name, name)) for name in rules.buffers)
        return Observation(outputs=tuple(None if x is None else to_host(x) for x in tensors))

    def _gradients(self, results: list[Any], leaves: list[Any], sample: Sample, rules: Rules) -> Observation:
        pairs = zip(results, sample.grad_outputs, strict=False)
        tracked = [(y, gy) for y, gy in pairs if gy is not None and getattr(y, "requires_grad", False)]
        if not tracked:
            names = tuple(x.name for x in self._examples.arrays if x.requires_grad)
            return Observation(declined="autograd gives the result no gradient", gradientless=names)
        arrays = next(each for each in self._libraries if each.name == "torch")
        seeds = [arrays.upload(np.array(gy)).to(y.device) for y, gy in tracked]
        state = self._state()
        leaves += [state[rules.names.get(name, name)] for name in rules.learned]
        ys, xs = [y for y, _ in tracked], [x for x in leaves if x.requires_grad]
        found = iter(self._torch.autograd.grad(ys, xs, seeds, allow_unused=True))
        gradients = [next(found) if x.requires_grad else None for x in leaves]
        return Observation(outputs=tuple(None if g is None else to_host(g.to_dense()) for g in gradients))

    def _refilled(self, inputs: Sequence[np.ndarray]) -> list[Any]:
        new = self.place(inputs)
        for at, old in enumerate(self._arrays):
            if self._libraries[at].name != "jax" and old.shape == new[at].shape:
                old[...], new[at] = new[at], old
        self._arrays = new
        return new

    def _refuse_changes(self, given: Sequence[Any], sample: Sample, rules: Rules) -> None:
        for at, (example, array) in enumerate(zip(self._examples.arrays, given, strict=True)):
            if at not in rules.mutable and not same_bits(to_host(array), sample.inputs[at]):
                advice = "if that is intended, name it in mutates"
                raise Failed(Failure("changed_input", example.name, advice=advice))
        state = self._state()
        for name in (name for name in rules.steady if name in sample.state):
            now = to_host(state[rules.names.get(name, name)])
            if not same_bits(now, sample.state[name].astype(now.dtype, copy=False)):
                raise Failed(Failure("changed_input", f"the parameter {name}"))

    def _dirty_memory(self, results: tuple[Form, ...]) -> None:
        """Allocate and free arrays of NaN, so that the kernel's new memory holds no zeros and no earlier answer."""
        for arrays in self._libraries[:1] * 2:  # the first blocks may go back to the system
            if arrays.name != "jax":
                [arrays.upload(np.full(y.shape, np.nan, y.dtype)) for y in results * 2 if is_float(y.dtype)]

    def _state(self) -> dict[str, Any]:
        if not self._is_module:
            return {}
        from conformance.pytorch.modules import state_of

        return state_of(self._function)

    def _with_state(self, sample: Sample, rules: Rules) -> contextlib.AbstractContextManager[None]:
        if not self._is_module:
            return contextlib.nullcontext()
        from conformance.pytorch.modules import holding

        return holding(self._function, {rules.names.get(name, name): x for name, x in sample.state.items()})

    @contextlib.contextmanager
    def _settings(self, sample: Sample) -> Iterator[None]:
        with contextlib.ExitStack() as stack:
            stack.enter_context(np.errstate(all="ignore"))
            for arrays in self._libraries:
                stack.enter_context(arrays.allowing(wide=any(x.itemsize == 8 for x in sample.inputs)))
            if self._torch:
                stack.enter_context(self._torch.set_grad_enabled(bool(sample.grad_outputs)))
                if sample.name == POISONED:
                    stack.enter_context(_filling_new_memory(self._torch))
            yield


def results_of(returned: Any, inputs: Sequence[Any], rules: Rules) -> list[Any]:
    """The arrays in what a call returned, followed by the inputs whose new values are results.

    If it returned nothing, those are all that it may overwrite. A dict's arrays come in the reference's order.
    """
    written = rules.written or (sorted(rules.mutable) if returned is None else ())
    found = dict(arrays_in(returned))
    arrays = [found[path] for path in rules.paths] if found.keys() == set(rules.paths) else found.values()
    return [*arrays, *(inputs[at] for at in written)]


def exception_in_user_code(error: BaseException) -> Observation:
    """An exception as a failure, placed at the last line that ran outside installed packages and refops."""
    own = str(Path(__file__).parents[1])
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(own)]
    frames = [frame for frame in frames if "-packages" not in frame.filename and "<" not in frame.filename]
    frames = [frame for frame in frames if not frame.filename.startswith(sys.base_prefix + "/lib")]
    place = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else None
    seen = raised(error, place=place, advice=advice_without_gpu(error))
    assert seen.failure
    return replace(seen, failure=replace(seen.failure, detail=telling_part(seen.failure.detail)))


def telling_part(message: str) -> str:
    """A long message cut to its first line and its errors, which a compiler buries among command lines."""
    if len(message) <= _LONGEST_MESSAGE:
        return message
    first, *rest = message.splitlines()
    return "\n".join([first[:200], *([line for line in rest if "error" in line] or rest[-5:])])[:_LONGEST_MESSAGE]


@contextlib.contextmanager
def _filling_new_memory(torch: Any) -> Iterator[None]:
    """Have `torch.empty` give NaN. That takes deterministic mode, whose public switch would import the compiler."""
    was_on, warned = torch.are_deterministic_algorithms_enabled(), torch.is_deterministic_algorithms_warn_only_enabled()
    torch._C._set_deterministic_algorithms(True, warn_only=warned or not was_on)
    try:
        yield
    finally:
        torch._C._set_deterministic_algorithms(was_on, warn_only=warned)
