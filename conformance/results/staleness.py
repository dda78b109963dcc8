"""Which known issues a report shows to be gone."""

from collections import defaultdict

from conformance.results.model import Claim, Report, Result

WHY_STALE = " (the kernel was mended, or refops has mended a false alarm)"


def stale_issues(report: Report) -> tuple[str, ...]:
    """The entries for which the report holds all that they match, and all of that passed."""
    if not report.complete or not report.claims:
        return ()
    results: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in report.results:
        results[result.backend, result.case].append(result)
    present = {backend.name for backend in report.backends}
    return tuple(
        f"{claim.where}: all that it matches passes, so remove it: {claim.reason}{WHY_STALE}"
        for claim in report.claims
        if present.issuperset(claim.named) and _is_refuted(claim, results)
    )


def _is_refuted(claim: Claim, results: dict[tuple[str, str], list[Result]]) -> bool:
    keys = [(backend, case) for backend in claim.backends for case in claim.cases]
    if not all(key in results for key in keys):
        return False
    attempted = (result for key in keys for result in results[key] if result.attempted)
    return {result.verdict for result in attempted if result.check in claim.checks} == {"pass"}
