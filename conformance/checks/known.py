"""Known issues: failures that are listed, each with its reason."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from conformance.adapters.catalog import backend_name
from conformance.patterns import matches
from conformance.reporting.model import CHECKS, Result
from conformance.suite.case import Case
from conformance.suite.document import Keys, read_document
from conformance.suite.schema import Dtype, Filled, Listed, one_of

SHIPPED = Path(__file__).resolve().parent.parent / "known"
DEVICES = SHIPPED / "devices.yaml"


class Issue(Keys):
    """Each key that is given narrows what it matches."""

    reason: Annotated[str, Filled]
    backend: Annotated[list[Annotated[str, BeforeValidator(backend_name)]], Listed] | None = None
    op: Annotated[list[str], Listed] | None = None
    dtype: Annotated[list[Dtype], Listed] | None = None
    check: Annotated[list[Annotated[str, BeforeValidator(one_of("check", CHECKS))]], Listed] | None = None
    case: Annotated[list[str], Listed] | None = None
    versions: dict[str, str] = {}

    def covers_case(self, case_id: str, op: str, dtype: str) -> bool:
        named = self.case is None or any(matches(pattern, case_id) for pattern in self.case)
        return named and _admits(self.op, op) and _admits(self.dtype, dtype)

    def covers(self, result: Result, versions: Mapping[str, str]) -> bool:
        return (
            _admits(self.backend, result.backend)
            and _admits(self.check, result.check)
            and self.covers_case(result.case, result.op, result.dtype)
            and all(matches(pattern, versions.get(name, "")) for name, pattern in self.versions.items())
        )


_File: Any = Annotated[list[Issue], BeforeValidator(lambda data: [] if data is None else data), Listed]


@dataclass(frozen=True)
class Listing:
    issue: Issue
    where: str
    shipped: bool


@dataclass(frozen=True)
class KnownIssues:
    listings: tuple[Listing, ...] = ()
    versions: Mapping[str, Mapping[str, str]] | None = None  # of each backend in the run

    def applied(self, result: Result) -> Result:
        """The result, as `known` if it is a listed failure or crash."""
        if result.verdict in ("fail", "crash"):
            for listing in self.listings:
                if self._covers(listing, result):
                    return replace(result, verdict="known", reason=listing.issue.reason)
        return result

    def stale(self, results: Sequence[Result], every_case: Callable[[], Iterable[Case]]) -> tuple[str, ...]:
        """The entries for which the run covered all that they match, and all of it passed."""
        stale = []
        for listing in self.listings:
            issue = listing.issue
            matched = [] if listing.shipped else [result for result in results if self._covers(listing, result)]
            if not matched or any(result.verdict != "pass" for result in matched):
                continue
            ran = {result.case for result in matched}
            meant = (
                case
                for case in every_case()
                if issue.covers_case(case.id, case.op, case.dtype) and set(issue.check or CHECKS) & set(case.checks)
            )
            if set(issue.backend or ()) <= {result.backend for result in matched} and all(c.id in ran for c in meant):
                stale.append(f"{listing.where}: all {len(matched)} checks pass, so remove it: {issue.reason}")
        return tuple(stale)

    def _covers(self, listing: Listing, result: Result) -> bool:
        return listing.issue.covers(result, (self.versions or {}).get(result.backend, {}))


def load_known(files: Iterable[str], versions: Mapping[str, Mapping[str, str]]) -> KnownIssues:
    """The devices' own issues, and those in `files`. The name `shipped` stands for all that ship with refops."""
    paths = [DEVICES]
    for file in files:
        paths += sorted(SHIPPED.glob("*.yaml")) if file == "shipped" else [Path(file)]
    listings = []
    for path in dict.fromkeys(paths):
        document = read_document(path)
        for index, issue in enumerate(document.validated(_File)):
            listings.append(Listing(issue, f"{path}:{document.line((index,))}", path.resolve().parent == SHIPPED))
    return KnownIssues(tuple(listings), versions)


def _admits(choices: list[str] | None, value: str) -> bool:
    return choices is None or value in choices
