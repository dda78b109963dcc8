"""Trying a candidate on each variation of one reference's examples."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Protocol, cast

import numpy as np

from conformance.adapters.kernel_api import Unsupported
from conformance.adapters.protocol import FUSED, Form
from conformance.candidates import variations
from conformance.candidates.advice import likely_cause, listed
from conformance.candidates.buffers import with_buffers
from conformance.candidates.calling import BUFFERS, Rules, Seen, exception_in_user_code
from conformance.candidates.judging import Expectation, excused, unjudged
from conformance.candidates.matching import Fingerprint, Matching
from conformance.candidates.references import Reference
from conformance.candidates.variations import GIVEN, PARAMETERS, SPECIAL, STATISTICS, VARIATIONS, Sample
from conformance.checks.diagnosis import Levels
from conformance.dtypes import FLOATS, is_float
from conformance.errors import UsageError, unknown
from conformance.oracle import LEVELS
from conformance.results.model import Check, Result

_EXCLUDABLE = (*VARIATIONS[1:], "backward", "writes", "buffers")
_UNMATCHED = "unmatched"  # in place of a variation, in the result that says which of a Module's state went unchecked


class Candidate(Protocol):
    def fingerprints(self) -> dict[str, Fingerprint]: ...

    def observe(self, sample: Sample, rules: Rules) -> Seen: ...


@dataclass(frozen=True)
class Settings:
    precision: Levels = FUSED
    exclude: Collection[str] = ()  # variations, `backward`, `writes`, `buffers`, or examples that keep their values
    mutates: Any = ()
    seed: int = 0

    def __post_init__(self) -> None:
        if strange := [name for name in self.precision if name not in LEVELS]:
            raise UsageError(unknown("precision level", strange[0], LEVELS))
        if type(self.seed) is not int:
            raise UsageError(f"the seed must be an int, not {self.seed!r}")


class Examination:
    """The samples for one reference, and the verdicts on them. `suffix` ends the id of each case."""

    def __init__(self, reference: Reference, settings: Settings, matching: Matching, suffix: str = "") -> None:
        self._reference, self._settings, self._matching, self._suffix = reference, settings, matching, suffix
        examples, mutates = reference.examples.arrays, reference.examples.positions(settings.mutates, "mutates")
        fixed = [name for name in settings.exclude if name not in _EXCLUDABLE]
        self._varied = variations.varied(examples, reference.examples.positions(fixed, "exclude", _EXCLUDABLE))
        arrays = [*(x.values for x in examples if x.is_float), *reference.state.values(), *(x.values for x in examples)]
        self._dtype = arrays[0].dtype.name if arrays else "float32"
        self._has_gradients = any(x.requires_grad for x in examples) and "backward" not in settings.exclude
        self.refusal: str | None = None  # why the reference has no formula
        try:
            self.rules = self._rules(mutates)
            program, _, _ = reference.record(Sample(GIVEN, tuple(x.values for x in examples), {}), self.rules)
            self._outputs = program.outputs
        except Unsupported as error:
            self.refusal, self._outputs = str(error), ()
            return
        except Exception as error:
            problem = cast(Any, exception_in_user_code(error).failure).message
            raise UsageError(f"the reference {reference.name} cannot take the examples: {problem}") from error
        self.rules = replace(self.rules, results=tuple(Form(y.step.shape, y.dtype) for y in self._outputs))
        if not any(y.step.size for y in self._outputs):
            self.refusal = "the result has no elements, so there is nothing to check"

    def _rules(self, mutates: frozenset[int]) -> Rules:
        """An input that the reference overwrites is a result, unless the reference also returns it."""
        habits, names = self._reference.habits(has_gradients=self._has_gradients), self._matching.names
        written = habits.writes - (habits.returns - mutates) if "writes" not in self._settings.exclude else ()
        parameters = {name: learns for name, learns in self._reference.parameters.items() if name in names}
        return Rules(
            mutable=mutates | habits.writes,
            written=tuple(sorted(written)),
            paths=habits.paths,
            names=names,
            steady=tuple(name for name in parameters if name not in habits.updates),
            buffers=tuple(self._buffers()),
            learned=tuple(name for name, learns in parameters.items() if learns and self._has_gradients),
        )

    def _buffers(self) -> list[str]:
        """The reference's buffers of floats. A counter, such as `num_batches_tracked`, is not compared."""
        reference, is_wanted = self._reference, "buffers" not in self._settings.exclude
        names = (name for name, x in reference.state.items() if is_float(x.dtype) and name not in reference.parameters)
        return list(names) if is_wanted else []

    def variations(self) -> list[str]:
        if self.refusal:
            return [GIVEN]
        has_parameters = any(name in self._matching.names for name in self._reference.parameters)
        examples = [self._reference.examples.arrays[at] for at in self._varied]
        names = (name for name in VARIATIONS if name not in self._settings.exclude)
        return [
            name for name in names if (has_parameters if name == PARAMETERS else variations.applies(name, examples))
        ]

    def sample(self, name: str) -> Sample:
        reference, seed = self._reference, self._settings.seed
        inputs = variations.varied_inputs(name, reference.examples.arrays, self._varied, reference.positive, seed)
        state = {each: x for each, x in reference.state.items() if each in self._matching.names}
        if name == PARAMETERS:
            state = variations.varied_state(state, reference.parameters, seed)
        rng, outputs = variations.generator(seed, name, "gradients"), self._outputs
        wanted = [y.step.varies and y.dtype.name in FLOATS for y in outputs]
        if not (self._has_gradients and any(wanted)) or name in SPECIAL:
            return Sample(name, tuple(inputs), state)
        drawn = (np.asarray(rng.standard_normal(y.step.shape)).astype(y.dtype) for y in outputs)
        return Sample(name, tuple(inputs), state, tuple(g if w else None for g, w in zip(drawn, wanted, strict=True)))

    def expect(self, sample: Sample) -> Expectation:
        return Expectation(self._reference, sample, self.rules, self._settings.precision)

    def blank(self, backend: str, variation: str, check: str = "forward") -> Result:
        name, direction = self._reference.name, cast(Check, check)
        return Result(f"{name}/{variation}{self._suffix}", name, self._dtype, direction, backend, "unsupported")

    def run(
        self, candidate: Candidate, backend: str, samples: Iterable[Sample]
    ) -> Iterator[tuple[Sample, list[Result]]]:
        """Each sample with its results. The candidate runs first, so that no freed memory holds the answer."""
        earlier: list[Result] = []  # without the verdicts on buffers
        last: Seen = {}
        precision = self._settings.precision
        given: Sample | None = None
        uncompared = {name for name in self._matching.unmatched if name.endswith(STATISTICS)}
        for sample in samples:
            if self.refusal:
                yield sample, [replace(self.blank(backend, sample.name), reason=self.refusal)]
                return
            seen = candidate.observe(sample, self.rules)
            results = [
                self._advised(r, sample, seen, last, earlier) for r in self._judged(backend, sample, seen, earlier)
            ]
            if sample.name == GIVEN and (failure := seen["forward"].failure) and failure.kind != "changed_input":
                yield sample, results  # it does not run at all
                return
            forward, names = with_buffers(results[0], seen, self._reference, sample, self.rules, precision)
            yield sample, [forward, *results[1:]]
            uncompared.update(names)
            earlier, last, given = earlier + results, seen, sample if sample.name == GIVEN else given
        if given and (unchecked := self._unchecked_state(backend, uncompared)):
            yield given, unchecked

    def _unchecked_state(self, backend: str, uncompared: Collection[str]) -> list[Result]:
        reasons = []
        names = [name for name in self._matching.unmatched if name in self._reference.parameters]
        if names and PARAMETERS not in self._settings.exclude:
            lacks = f"the candidate has no parameter that matches {listed(names)}"
            reasons.append(f"{lacks}, so ignoring it would go unnoticed")
        if names := [name for name in self.rules.buffers if name in uncompared]:
            why = "the candidate has no buffer that matches, its dtype is narrower, or its shape changes"
            reasons.append(f"{listed(names)} could not be compared: {why}")
        return [replace(self.blank(backend, _UNMATCHED), reason="; ".join(reasons))] if reasons else []

    def _judged(self, backend: str, sample: Sample, seen: Seen, earlier: list[Result]) -> list[Result]:
        blanks = [self.blank(backend, sample.name, check) for check in seen if check != BUFFERS]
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

    def _advised(self, result: Result, sample: Sample, seen: Seen, last: Seen, earlier: list[Result]) -> Result:
        """A result, with what the earlier samples say about it."""
        has_passed = any(each.verdict == "pass" for each in earlier)
        if result.verdict == "pass" and sample.name in SPECIAL and earlier and not has_passed:
            return replace(result, verdict="inconclusive", reason="only special values agree, which shows too little")
        if not (failure := result.failure) or failure.kind not in ("value", "exact_value"):
            return result
        outputs, before = (
            (each[result.check].outputs if result.check in each else None) or () for each in (seen, last)
        )
        written = [self._reference.examples.arrays[at].name for at in self.rules.written]
        is_first = not any(each.failure for each in earlier)
        cause = likely_cause(failure, sample.name, outputs, before, self._matching, written, is_first=is_first)
        failure = replace(failure, advice="; ".join(filter(None, [cause, failure.advice])))
        return replace(result, failure=failure, reason=failure.message)
