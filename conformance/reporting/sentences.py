"""An explanation in words."""

from collections.abc import Iterator, Sequence

from conformance.reporting.model import Explanation

_MOST_LISTED = 8


def explanation_lines(explanation: Explanation) -> Iterator[str]:
    conditions, exceptions = explanation.conditions, explanation.exceptions
    for at, condition in enumerate(conditions):
        name, opening = condition.name, "and when" if at else "fails when"
        named = f"{name} ({condition.meaning})" if condition.meaning else name
        verb = "are" if name in ("values", "devices") else "is"
        fails, passes = _listed(condition.fails, "or"), _listed(condition.passes, "or")
        yield f"{opening} {named} {verb} {fails}; passes when {name} {verb} {passes}"
    remarks = []
    if exceptions:
        passing = "1 case passes" if exceptions == 1 else f"{exceptions:,} cases pass"
        remarks.append(f"yet {passing} there" if conditions else f"{passing}, but no one size or setting is the reason")
    elif exceptions == 0 and not conditions and len(explanation.members) > 1:
        remarks.append("no case that has elements passes")
    if names := explanation.indifferent:
        remarks.append(f"{_listed(names, 'and')} make{'s' * (len(names) == 1 and names != ('values',))} no difference")
    if remarks:
        yield "; ".join(remarks)
    if regimes := explanation.only_in:
        advice = "; a kernel that makes no promise there can say so in EXCLUDE" * explanation.backend.endswith(".py")
        yield f"seen only with {_listed(regimes, 'or')} values{advice}"
    if explanation.smallest:
        yield f"smallest: {explanation.smallest}"
    if explanation.note:
        yield f"not shrunk: {explanation.note}"


def _listed(words: Sequence[str], conjunction: str) -> str:
    if len(words) > _MOST_LISTED + 1:
        words = [*words[: _MOST_LISTED - 1], f"{len(words) - _MOST_LISTED + 1} others"]
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)
