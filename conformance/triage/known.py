"""Known issues: failures that are listed, each with its reason."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator, BeforeValidator

from conformance.adapters.catalog import LIBRARIES, backend_name, meant_backend
from conformance.case_ids import PatternIndex, matches
from conformance.errors import UsageError, one_of, unknown
from conformance.oracle import LEVELS
from conformance.results.model import CHECKS, Claim, Result
from conformance.sharding import fingerprint
from conformance.suite.commas import check_commas
from conformance.suite.document import Keys, Place, read_document
from conformance.suite.loading import Group
from conformance.suite.schema import Dtype, Filled, Listed
from conformance.triage.versions import admits_version, check_requirement

SHIPPED = Path(__file__).resolve().parent.parent / "known"
DEVICES = SHIPPED / "devices.yaml"

Groups = Callable[[Callable[[str], bool]], Iterable[Group]]  # those of the ops that a predicate still wants

_SPECIAL: dict[str, Any] = {"nan": np.isnan, "inf": np.isposinf, "-inf": np.isneginf}
_GIVEN: dict[str, Any] = _SPECIAL | {"0": np.logical_not}


def _reason(text: Any) -> Any:
    if text is None or (isinstance(text, str) and not text.strip()):
        raise ValueError("the reason is empty; say why this is known to fail")
    return text.strip() if isinstance(text, str) else text


_Requirements = Annotated[list[Annotated[str, AfterValidator(check_requirement)]], Listed, Filled]


class Issue(Keys):
    """Each key that is given narrows what it matches. An empty one is refused, since it would widen it unseen."""

    reason: Annotated[str, BeforeValidator(_reason)]
    backend: Annotated[list[Annotated[str, AfterValidator(backend_name)]], Listed, Filled] = []
    op: Annotated[list[str], Listed, Filled] = []
    dtype: Annotated[list[Dtype], Listed, Filled] = []
    check: Annotated[list[Annotated[str, BeforeValidator(one_of("check", CHECKS))]], Listed, Filled] = []
    case: Annotated[list[str], Listed, Filled] = []
    holds: Annotated[list[Annotated[str, BeforeValidator(one_of("value", _SPECIAL))]], Listed, Filled] = []
    versions: dict[str, _Requirements] = {}
    tensor: Annotated[list[str], Listed, Filled] = []
    gives: Annotated[list[Annotated[str, BeforeValidator(one_of("value", _GIVEN))]], Listed, Filled] = []
    level: Annotated[list[Annotated[str, BeforeValidator(one_of("level", LEVELS))]], Listed, Filled] = []
    raises: Annotated[list[str], Listed, Filled] = []

    def covers_failure(self, failure: Any) -> bool:
        kind = failure.kind if failure else None
        if self.raises and not (kind == "exception" and failure.subject in self.raises):
            return False
        return not (self.tensor or self.gives or self.level) or (
            kind == "value"
            and _admits(self.tensor, failure.subject)
            and (not self.gives or any(_GIVEN[value](float(failure.seen)) for value in self.gives))
            and (not self.level or not set(self.level).isdisjoint(failure.possible_levels))
        )

    def covers_data(self, inputs: Sequence[np.ndarray]) -> bool:
        return not self.holds or any(_SPECIAL[value](x.astype(float)).any() for value in self.holds for x in inputs)

    def may_cover_op(self, op: str) -> bool:
        heads = (pattern.partition("/")[0] for pattern in self.case)
        return _admits(self.op, op) and (not self.case or any("*" in head or matches(head, op) for head in heads))

    def covers_kind(self, op: str, dtype: str, checks: Iterable[str]) -> bool:
        return _admits(self.op, op) and _admits(self.dtype, dtype) and any(_admits(self.check, c) for c in checks)

    def covers_backend(self, name: str, versions: Mapping[str, str]) -> bool:
        installed = {library.lower(): version for library, version in versions.items()}
        return _admits(self.backend, name) and all(
            library.lower() in installed and any(admits_version(one, installed[library.lower()]) for one in wanted)
            for library, wanted in self.versions.items()
        )


_File: Any = Annotated[list[Issue], Listed, BeforeValidator(lambda data: [] if data is None else data)]


@dataclass(frozen=True)
class Listing:
    issue: Issue
    where: str
    op_where: str
    backends: tuple[str, ...]  # of the run, to which it applies
    shipped: bool

    def claim(self, cases: Iterable[str]) -> Claim:
        written = repr(self.issue).replace(
            ", tensor=[], gives=[], level=[], raises=[])", ")"
        )  # as older shards have it
        return Claim(
            entry=fingerprint([written]),
            where=self.where,
            reason=self.issue.reason,
            named=tuple(self.issue.backend),
            backends=self.backends,
            checks=tuple(check for check in CHECKS if _admits(self.issue.check, check)),
            cases=tuple(sorted(cases)),
        )


@dataclass(frozen=True)
class KnownIssues:
    listings: tuple[Listing, ...] = ()

    @cached_property
    def _by_case(self) -> PatternIndex[int]:
        """The place of each listing, under its `case` patterns."""
        issues = (listing.issue for listing in self.listings)
        return PatternIndex((pattern, place) for place, issue in enumerate(issues) for pattern in issue.case or ["*"])

    def applied(self, result: Result, inputs: Sequence[np.ndarray] = ()) -> Result:
        """The result, as `known` if it is a listed failure or crash."""
        if result.verdict in ("fail", "crash"):
            for place in sorted(self._by_case.find(result.case)):
                issue, backends = self.listings[place].issue, self.listings[place].backends
                is_listed = result.backend in backends and issue.covers_kind(result.op, result.dtype, [result.check])
                if is_listed and issue.covers_failure(result.failure) and issue.covers_data(inputs):
                    return replace(result, verdict="known", reason=issue.reason)
        return result

    def check_ops(self, ops: Collection[str]) -> None:
        """An entry for a misspelt op would neither apply nor ever go stale."""
        for listing in self.listings:
            for op in listing.issue.op:
                if op not in ops:
                    raise UsageError(f"{listing.op_where}: {unknown('op', op, sorted(ops))}")

    def claims(self, groups: Groups, *, runs_full: bool, runs_large: bool = False) -> tuple[Claim, ...]:
        """One for each entry that can go stale, with the ids of the cases that it covers.

        Outside the suite `large`, its cases count only for an entry with `case`. Otherwise an entry for a whole op
        could never go stale in `full`.
        """
        covered: dict[int, list[str]] = {
            place: [] for place, listing in enumerate(self.listings) if listing.backends and not listing.shipped
        }
        searching = set(covered)
        places_for = cache(lambda op: {place for place in covered if self.listings[place].issue.may_cover_op(op)})
        for group in groups(lambda op: not searching.isdisjoint(places_for(op))):
            for case in group.cases:
                for place in self._by_case.find(case.id) & searching:
                    issue = self.listings[place].issue
                    counts = runs_large or issue.case or not case.large
                    if counts and issue.covers_kind(case.op, case.dtype, case.checks):
                        covered[place].append(case.id)
                        if group.suite == "full" and not runs_full:
                            searching.remove(place)  # one case that cannot run keeps it from going stale
        return tuple(self.listings[place].claim(cases) for place, cases in covered.items() if cases)


def load_known(files: Iterable[str], versions: Mapping[str, Mapping[str, str]]) -> KnownIssues:
    """The devices' own issues, and those in `files`. The name `shipped` stands for all that ship with refops."""
    paths = [DEVICES]
    for file in files:
        paths += sorted(SHIPPED.glob("*.yaml")) if file == "shipped" else [Path(file)]
    listings = []
    for path in dict.fromkeys(paths):
        document = read_document(path, as_text=True)  # version 2.10 is not the number 2.1
        check_commas(document, _may_hold_spaces)
        is_shipped = path.resolve().parent == SHIPPED
        for index, issue in enumerate(document.validated(_File)):
            where, op_where = (f"{path}:{document.line(place)}" for place in ((index,), (index, "op")))
            if not is_shipped:
                _check_backends(issue, versions, f"{path}:{document.line((index, 'backend'))}")
            backends = tuple(name for name in versions if issue.covers_backend(name, versions[name]))
            listings.append(Listing(issue, where, op_where, backends, is_shipped))
    return KnownIssues(tuple(listings))


def _may_hold_spaces(place: Place, text: str) -> bool:
    """A reason may, and so may the name of an entry within an id, and the path of an adapter file."""
    key, (*earlier, last) = next((step for step in place if isinstance(step, str)), None), text.split()
    if key == "case":
        return "/" not in last or text.count("/") == 1
    if key == "backend":
        is_whole = (word.endswith(".py") or word in LIBRARIES or backend_name(word) != word for word in earlier)
        return last.endswith(".py") and not any(is_whole)
    return key not in Issue.model_fields or key == "reason"


def _check_backends(issue: Issue, present: Collection[str], where: str) -> None:
    """An entry for a misspelt backend would neither apply nor ever go stale."""
    unnamed = [name for name in present if name not in issue.backend]
    for name in issue.backend:
        if name not in present and (meant := meant_backend(name, unnamed)):
            raise UsageError(f"{where}: unknown backend {name!r}; did you mean {meant.removeprefix('@')!r}?")


def _admits(choices: list[str], value: str) -> bool:
    return not choices or value in choices
