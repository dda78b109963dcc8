"""From examinations to a report: its events, the causes of its failures, and their saved inputs."""

import contextlib
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from conformance.candidates.examination import Candidate, Examination, Settings
from conformance.candidates.matching import Matching, match
from conformance.candidates.references import Reference
from conformance.candidates.variations import Sample
from conformance.engine.recorder import report_of
from conformance.errors import UsageError
from conformance.reporting.files import recoverable, write_report
from conformance.reporting.slow_check import progress_if_slow
from conformance.results.failures import VALUES
from conformance.results.journal import Event
from conformance.results.model import Condition, Explanation, Findings, Report, Result
from conformance.triage import saved_inputs


@dataclass(frozen=True)
class Pairing:
    """A candidate and its reference, at one point of a sweep."""

    reference: Reference
    candidate: Candidate
    rerun: Callable[[Path | None], str]  # how to check it again, on the inputs that were saved in a file
    suffix: str = ""


def check_pairings(
    opening: Event, pairings: Iterable[Pairing], settings: Settings, out: Path | None, inputs: Path | None
) -> Report:
    """`opening` plans a task for each pairing. With `inputs`, only the sample in that file is tried."""
    assert opening.opening
    backend = opening.opening.backends[0].name

    def events() -> Iterator[Event]:
        yield opening
        for task, pairing in zip(opening.planned, pairings, strict=True):
            with progress_if_slow(pairing.reference.name), _apart_from_the_caller():
                for results in _results(pairing, backend, settings, out, inputs):
                    yield Event(opening.source, findings=Findings(tuple(results)))
            yield Event(opening.source, finished=task)

    report = report_of(events(), out)
    report = replace(report, explanations=tuple(_explanations(report.results)))
    if out is not None and report.explanations:
        with recoverable(out):
            write_report(report, out)
    return report


@contextlib.contextmanager
def _apart_from_the_caller() -> Iterator[None]:
    """The caller's random numbers go on as they would have, and its `inference_mode` does not hold here."""
    with contextlib.ExitStack() as stack:
        if torch := sys.modules.get("torch"):
            stack.enter_context(torch.random.fork_rng(devices=[]))
            stack.enter_context(torch.inference_mode(False))
        yield


def _results(
    pairing: Pairing, backend: str, settings: Settings, out: Path | None, inputs: Path | None
) -> Iterator[list[Result]]:
    reference = pairing.reference
    matching = match(reference.state, reference.parameters, pairing.candidate.fingerprints() if reference.state else {})
    examination = Examination(reference, settings, matching, pairing.suffix)
    samples = [_loaded(inputs, reference, matching)] if inputs else map(examination.sample, examination.variations())
    for sample, results in examination.run(pairing.candidate, backend, samples):
        if any(result.failure for result in results):
            yield []  # the first findings clear away what an earlier run saved
            rerun = pairing.rerun(inputs or (out and _saved(out, sample, reference)))
            results = [replace(result, rerun=rerun) if result.failure else result for result in results]
        yield results


def _saved(out: Path, sample: Sample, reference: Reference) -> Path:
    """Only the parameters that were drawn are saved: a rerun builds the others as this run did."""
    arrays = {f"input {x.name}": values for x, values in zip(reference.examples.arrays, sample.inputs, strict=True)}
    arrays |= {f"state {name}": x for name, x in sample.state.items() if x is not reference.state[name]}
    arrays |= {f"grad_output {at}": g for at, g in enumerate(sample.grad_outputs) if g is not None}
    facts = {"variation": sample.name, "grad_outputs": len(sample.grad_outputs)}
    return saved_inputs.save(out, f"{reference.name}_{sample.name}", arrays, facts)


def _loaded(path: Path, reference: Reference, matching: Matching) -> Sample:
    arrays, facts = saved_inputs.load(path)
    if "variation" not in facts:
        raise UsageError(f"{path} was not saved by a check against a reference")
    now = {f"input {x.name}": x.values for x in reference.examples.arrays}
    now |= {f"state {name}": x for name, x in reference.state.items() if f"state {name}" in arrays}
    for name in sorted(now.keys() | {name for name in arrays if not name.startswith("grad_output")}):
        saved, own = (f"{x[name].dtype} {x[name].shape}" if name in x else "absent" for x in (arrays, now))
        if name.startswith("state ") and name.removeprefix("state ") not in matching.names:
            own = "one that the candidate lacks"
        if saved != own:
            raise UsageError(f"{path} does not fit: its {name} is {saved}, but the reference's is {own}")
    inputs = tuple(arrays[f"input {x.name}"] for x in reference.examples.arrays)
    state = {name: arrays.get(f"state {name}", x) for name, x in reference.state.items() if name in matching.names}
    gradients = tuple(arrays.get(f"grad_output {at}") for at in range(facts["grad_outputs"]))
    return Sample(facts["variation"], inputs, state, gradients)


def _explanations(results: Sequence[Result]) -> Iterator[Explanation]:
    """For each kind of failure: the data, and the sizes of a sweep, that show it."""
    causes: dict[str, list[Result]] = defaultdict(list)
    for result in sorted(results, key=lambda each: (each.error_map is None, each.check != "forward")):
        if result.failure:
            causes[VALUES if result.failure.kind in ("value", "exact_value") else result.symptom].append(result)
    for symptom, failed in causes.items():
        checks = {result.check for result in failed}
        passed = [result for result in results if result.verdict == "pass" and result.check in checks]
        conditions = []
        for part, name in enumerate(("the variation", "the size")):
            fails, passes = (list(dict.fromkeys(_parts(r.case)[part] for r in side)) for side in (failed, passed))
            if (passes := [value for value in passes if value not in fails]) or not part:
                conditions.append(Condition(name, tuple(fails), tuple(passes)))
        members = tuple((result.case, result.check) for result in failed)
        yield Explanation(failed[0].backend, failed[0].op, symptom, members, tuple(conditions))


def _parts(case: str) -> tuple[str, str]:
    """The variation and the sizes in an id."""
    variation, _, sizes = case.rpartition("/")[2].partition("[")
    return variation, sizes.removesuffix("]")
