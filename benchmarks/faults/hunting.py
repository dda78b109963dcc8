"""Running a suite against the faults of one op."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from benchmarks.faults.catalogue import Fault, correct, planted
from conformance.adapters.userfile.adapter import FileAdapter
from conformance.case import Case
from conformance.checks.pipeline import check_case
from conformance.results.model import Result
from conformance.suite.loading import BUILT_IN, load_groups


@dataclass(frozen=True)
class Hunt:
    caught: dict[Fault, Result]  # by the first check that each fails
    alarms: list[Result]  # the checks that the correct kernel fails


def suite_cases(op: str, suite: str) -> Iterable[Case]:
    """The cases of `quick`, or those that `full` adds."""
    return (case for group in load_groups(BUILT_IN / f"{op}.yaml") if group.suite == suite for case in group.cases)


def hunt(faults: Sequence[Fault], cases: Iterable[Case], seed: int, *, to_the_end: bool = False) -> Hunt:
    """A fault is caught where it fails and its correct kernel does not. All share each case's run of the oracle."""
    control, at_large = correct(faults[0]), {fault: planted(fault) for fault in faults}
    found = Hunt({}, [])
    for case in cases:
        if not (at_large or to_the_end):
            break
        failures = _failures(case, [control, *at_large.values()], seed)
        if alarm := failures.get(control.name):
            found.alarms.append(alarm)
            continue
        for fault in [fault for fault in at_large if fault.id in failures]:
            found.caught[fault] = failures[fault.id]
            del at_large[fault]
    return found


def _failures(case: Case, adapters: list[FileAdapter], seed: int) -> dict[str, Result]:
    results = check_case(case, adapters, seed).results
    return {result.backend: result for result in reversed(results) if result.verdict in ("fail", "crash")}
