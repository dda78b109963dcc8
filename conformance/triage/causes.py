"""Explaining a run's failures: their causes, what separates them from the passes, and a small case for each."""

import contextlib
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from conformance.case import CHAIN, Case
from conformance.errors import UsageError
from conformance.isolation.adapter import open_adapter
from conformance.options import Options
from conformance.results.model import Explanation, Report, Result
from conformance.results.same_cause import fold
from conformance.specs import SPECS
from conformance.suite.loading import BUILT_IN, load_groups
from conformance.triage import failures_folder
from conformance.triage.chains import blame_step
from conformance.triage.experiments import Cause
from conformance.triage.grouping import Subject, find_causes
from conformance.triage.history import needed_calls
from conformance.triage.known import load_known
from conformance.triage.probing import Bench, Budget
from conformance.triage.saving import save

TRIES, SECONDS = 4_000, 40  # for a whole run

Opener = Callable[[], contextlib.AbstractContextManager[Bench | None]]


def explain_failures(report: Report, options: Options, out: Path) -> Report:
    """The report with explanations. Their smallest cases are written to `failures/` in the folder `out`.

    It reads the cases and opens the backends anew, so it finds the same whichever processes made the run.
    """
    directory = failures_folder.within(out)
    failing = sorted({(result.backend, result.op) for result in report.failed_results(strict=False)})
    if not failing:
        return report
    budget = Budget(TRIES, time.monotonic() + SECONDS)
    backends = list(dict.fromkeys(backend for backend, _ in failing))
    explanations = []
    for at, backend in enumerate(backends):
        subjects = [s for name, op in failing if name == backend for s in _subjects(report, backend, op)]
        open_bench = partial(_bench, backend, report, options)
        explanations += _explain(subjects, open_bench, budget.share(1 / (len(backends) - at)), directory)
    return replace(report, explanations=tuple(explanations))


def _explain(subjects: Sequence[Subject], open_bench: Opener, budget: Budget, directory: Path) -> list[Explanation]:
    reruns = list(filter(None, map(_rerun, subjects)))
    subjects = [subject for subject in subjects if not _rerun(subject)]
    if not subjects:
        return reruns
    with open_bench() as bench:
        found = _investigate(subjects, bench, budget)
    smallest = {explanation.members[0]: cause.smallest for cause, explanation in found.items()}
    # A backend that has seen the experiments may remember them, and whoever reruns a file starts afresh.
    with open_bench() if any(smallest.values()) else contextlib.nullcontext() as bench:
        saved = [
            save(explanation, case, directory, bench)
            if bench and (case := smallest[explanation.members[0]])
            else explanation
            for explanation in fold(found.values())
        ]
    return reruns + [_narrowed(each, subjects, open_bench, budget) if each.needs else each for each in saved]


def _narrowed(explanation: Explanation, subjects: Sequence[Subject], open_bench: Opener, budget: Budget) -> Explanation:
    """A cause that needs earlier calls, with the fewest that were seen to be enough."""
    subject = next(subject for subject in subjects if explanation.members[0][0] in subject.cases)
    with contextlib.nullcontext() if budget.is_spent else open_bench() as bench:
        return replace(explanation, needs=needed_calls(explanation, subject, bench, budget)) if bench else explanation


def _investigate(subjects: Sequence[Subject], bench: Bench | None, budget: Budget) -> dict[Cause, Explanation]:
    """The causes of all the subjects. Chains come last, so that a chain can join the cause of one of its ops."""
    found: dict[Cause, Explanation] = {}
    for at, subject in enumerate(sorted(subjects, key=lambda subject: subject.results[0].op == CHAIN)):
        subject = replace(subject, layouts=bench.adapter.terms.layouts) if bench else subject
        share = budget.share(1 / (len(subjects) - at))
        for cause, explanation in find_causes(subject, bench, share):
            if bench and cause.example.case.steps and (root := blame_step(cause.example, list(found), bench, budget)):
                found[root] = replace(found[root], members=found[root].members + explanation.members)
            else:
                found[cause] = explanation
    return found


def _subjects(report: Report, backend: str, op: str) -> Iterator[Subject]:
    """An op's results with their cases. Each kind of chain, and each saved smallest case, is a subject of its own."""
    results = [result for result in report.results if (result.backend, result.op) == (backend, op)]
    devices = [backend.name for backend in report.backends if backend.name.startswith("@")]
    kinds: dict[object, dict[str, Case]] = defaultdict(dict)
    for file in sorted({result.file or "" for result in results}):
        path = Path(file) if file else BUILT_IN / f"{op}.yaml"
        own = file if failures_folder.is_ours(path) else None
        with contextlib.suppress(UsageError):  # the workers may have been on another machine
            for group in load_groups(path, devices):
                for case in group.cases if group.suite == "quick" or _has_run(group.id, results) else ():
                    signature = (case.spec is SPECS.get(op), case.spec.operands, tuple(case.spec.attributes))
                    kinds[own, signature, tuple(step.op for step in case.steps)][case.id] = case
    for cases in kinds.values():
        subject = Subject([result for result in results if result.case in cases], cases)
        if subject.failures:
            yield subject


def _has_run(entry: str, results: Sequence[Result]) -> bool:
    return any(result.case == entry or result.case.startswith(f"{entry}[") for result in results)


def _rerun(subject: Subject) -> Explanation | None:
    """The explanation for a rerun of a saved smallest case, which needs no more shrinking."""
    failure = subject.failures[0]
    result = failure.result
    if result.file is None or not failures_folder.is_ours(Path(result.file)):
        return None
    return Explanation(result.backend, result.op, failure.symptom, ((result.case, result.check),), file=result.file)


@contextlib.contextmanager
def _bench(backend: str, report: Report, options: Options) -> Iterator[Bench | None]:
    """Open the backend for experiments. None if the run was cut short, or if only remote workers have the backend."""
    bench = None
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(UsageError):
            if report.complete:
                known = load_known(options.known, {info.name: info.versions for info in report.backends})
                bench = Bench(
                    stack.enter_context(contextlib.closing(open_adapter(backend, options))), report.seed, known
                )
        yield bench
