"""What is true of a backend as a whole: what it lacks, and the mistakes in its file."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from conformance.adapters.protocol import Adapter
from conformance.errors import UsageError
from conformance.results.model import BackendInfo, Result
from conformance.specs import SPECS


def describe(adapter: Adapter, *, requested: bool) -> BackendInfo:
    terms = adapter.terms
    missing = tuple(op for op in sorted(SPECS) if not terms.has(op))
    return BackendInfo(adapter.name, terms.versions, requested, missing, terms.unnamed_attributes(), terms.hints)


def why_idle(backends: Sequence[BackendInfo]) -> str | None:
    """The message for a run in which no backend has any built-in op."""
    if any(len(backend.missing_ops) < len(SPECS) for backend in backends):
        return None
    advice = "name a function after one, as in `def softmax(x)`, or give the case file of an op of your own"
    lines = [f"{backend.name} defines no op: {advice}" for backend in backends]
    return "\n".join([*lines, *(f"hint: {hint}" for backend in backends for hint in backend.hints.values())])


def raise_mistakes(results: Iterable[Result]) -> None:
    """Raise a `UsageError` for a function whose every call hit a mistake in the file, such as a misspelt name."""
    mistakes: dict[tuple[str, str, str], list[str | None]] = defaultdict(list)
    for result in results:
        if result.verdict != "unsupported" and result.check != "raises":
            failure = result.failure if result.verdict == "fail" else None
            line = f"{failure.place}: {failure.detail}" if failure and failure.kind == "mistake" else None
            mistakes[result.backend, result.op, result.check].append(line)
    if lines := sorted({str(found[0]) for found in mistakes.values() if all(found)}):
        raise UsageError("\n".join(lines))
