"""Trying a candidate on each variation of one reference's examples."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Protocol, cast

import numpy as np

from conformance.adapters.kernel_api import Unsupported
from conformance.adapters.protocol import FUSED, Form
from conformance.candidates import variations
from conformance.candidates.calling import POISONED, Rules, Seen, exception_in_user_code
from conformance.candidates.judging import Expectation, excused, unjudged
from conformance.candidates.references import Reference
from conformance.candidates.variations import GIVEN, PARAMETERS, SPECIAL, VARIATIONS, Sample
from conformance.checks.diagnosis import Levels
from conformance.checks.repeats import same_bits
from conformance.dtypes import FLOATS
from conformance.errors import UsageError, unknown
from conformance.oracle import LEVELS
from conformance.results.model import Check, Result

_OTHER_KEYS = "the candidate's state_dict has other keys or shapes, so it was tried only with its own parameters"


class Candidate(Protocol):
    def state_shapes(self) -> dict[str, tuple[int, ...]]: ...

    def observe(self, sample: Sample, rules: Rules) -> Seen: ...


@dataclass(frozen=True)
class Settings:
    precision: Levels = FUSED
    exclude: Collection[str] = ()  # variations, or `backward`
    mutates: Any = ()
    seed: int = 0

    def __post_init__(self) -> None:
        choices = (
            ("variation", self.exclude, (*VARIATIONS[1:], "backward")),
            ("precision level", self.precision, LEVELS),
        )
        for what, names, known in choices:
            if strange := [name for name in names if name not in known]:
                raise UsageError(unknown(what, strange[0], known))
        if type(self.seed) is not int:
            raise UsageError(f"the seed must be an int, not {self.seed!r}")


class Examination:
    """The samples for one reference, and the verdicts on them. `suffix` ends the id of each case."""

    def __init__(self, reference: Reference, settings: Settings, *, shares_state: bool, suffix: str = "") -> None:
        self._reference, self._settings, self._shares_state, self._suffix = reference, settings, shares_state, suffix
        examples = reference.examples.arrays
        self._dtype = next((x.values.dtype.name for x in examples if x.is_float), None) or next(
            (x.dtype.name for x in (*reference.state.values(), *(x.values for x in examples))), "float32"
        )
        self._has_gradients = any(x.requires_grad for x in examples) and "backward" not in settings.exclude
        self.refusal: str | None = None  # why the reference has no formula
        mutates = reference.examples.positions(settings.mutates)
        learned = [name for name, wanted in reference.parameters.items() if wanted and self._has_gradients]
        try:
            writes = reference.writes()
            self.rules = Rules(mutates | writes, tuple(sorted(mutates & writes)), tuple(learned) * shares_state)
            given = Sample(GIVEN, tuple(x.values for x in examples), {})
            self._outputs = reference.record(given, self.rules)[0].outputs
        except Unsupported as error:
            self.refusal, self._outputs = str(error), ()
            return
        except Exception as error:
            problem = cast(Any, exception_in_user_code(error).failure).message
            raise UsageError(f"the reference {reference.name} cannot take the examples: {problem}") from error
        self.rules = replace(self.rules, results=tuple(Form(y.step.shape, y.dtype) for y in self._outputs))

    def variations(self) -> list[str]:
        if self.refusal:
            return [GIVEN]
        names = (name for name in VARIATIONS if name not in self._settings.exclude)
        names = (name for name in names if name != PARAMETERS or self._reference.parameters)
        return [name for name in names if variations.applies(name, self._reference.examples.arrays)]

    def sample(self, name: str) -> Sample:
        reference, seed = self._reference, self._settings.seed
        inputs = variations.varied_inputs(name, reference.examples.arrays, reference.positive, seed)
        state: Mapping[str, np.ndarray] = reference.state if self._shares_state else {}
        if name == PARAMETERS:
            state = variations.varied_state(state, reference.parameters, seed)
        rng = variations.generator(seed, name, "gradients")
        gradients = [
            np.asarray(rng.standard_normal(y.step.shape)).astype(y.dtype)
            if y.step.varies and y.dtype.name in FLOATS
            else None
            for y in (self._outputs if self._has_gradients and name not in SPECIAL else ())
        ]
        return Sample(name, tuple(inputs), state, tuple(gradients) if any(g is not None for g in gradients) else ())

    def expect(self, sample: Sample) -> Expectation:
        return Expectation(self._reference, sample, self.rules, self._settings.precision)

    def blank(self, backend: str, variation: str, check: str = "forward") -> Result:
        name = self._reference.name
        return Result(
            f"{name}/{variation}{self._suffix}", name, self._dtype, cast(Check, check), backend, "unsupported"
        )

    def run(
        self, candidate: Candidate, backend: str, samples: Iterator[Sample]
    ) -> Iterator[tuple[Sample, list[Result]]]:
        """Each sample with its results. The candidate runs first, so that no freed memory holds the answer."""
        earlier: list[Result] = []
        last: Seen = {}
        for sample in samples:
            if reason := self.refusal or (sample.name == PARAMETERS and not self._shares_state and _OTHER_KEYS):
                yield sample, [replace(self.blank(backend, sample.name), reason=reason)]
                continue
            seen = candidate.observe(sample, self.rules)
            results = [
                _in_context(r, sample, seen, last, earlier) for r in self._judged(backend, sample, seen, earlier)
            ]
            yield sample, results
            earlier, last = earlier + results, seen
            if sample.name == GIVEN and seen["forward"].failure and seen["forward"].failure.kind != "changed_input":
                return  # it does not run at all

    def _judged(self, backend: str, sample: Sample, seen: Seen, earlier: list[Result]) -> list[Result]:
        blanks = [self.blank(backend, sample.name, check) for check in seen]
        if sample.name == GIVEN and all(each.outputs is None for each in seen.values()):
            return [unjudged(blank, seen[blank.check]) for blank in blanks]
        try:
            expectation = self.expect(sample)
        except Unsupported as error:
            return [replace(blank, reason=str(error)) for blank in blanks]
        except Exception as error:  # it took the examples, so it refuses these values
            return [excused(blank, f"{type(error).__name__}: {error}") for blank in blanks]
        has_failed = {result.check for result in earlier if result.error_map}
        return [expectation.result(b, seen[b.check], diagnose=b.check not in has_failed) for b in blanks]


def _in_context(result: Result, sample: Sample, seen: Seen, last: Seen, earlier: list[Result]) -> Result:
    """A result, with what the earlier samples say about it."""
    has_passed = any(each.verdict == "pass" for each in earlier)
    if result.verdict == "pass" and sample.name in SPECIAL and earlier and not has_passed:
        return replace(result, verdict="inconclusive", reason="only special values agree, which shows too little")
    if not (failure := result.failure) or failure.kind not in ("value", "exact_value"):
        return result
    outputs, before = seen[result.check].outputs or (), last[result.check].outputs if result.check in last else None
    if (
        before
        and failure.seen != "nan"
        and all(same_bits(np.asarray(a), np.asarray(b)) for a, b in zip(outputs, before, strict=False))
    ):
        advice = "it has the same bits as for the last inputs, so it is cached or was never computed"
    elif sample.name == POISONED and failure.seen == "nan":
        advice = "new memory is filled with NaN on these data, so the element may never have been written"
    elif sample.name == PARAMETERS and not any(each.failure for each in earlier):
        advice = "a parameter is ignored, or something that was derived from one is not renewed by load_state_dict"
    else:
        return result
    failure = replace(failure, advice="; ".join(filter(None, [advice, failure.advice])))
    return replace(result, failure=failure, reason=failure.message)
