"""An explanation in words."""

from collections.abc import Iterator, Sequence

from conformance.results.model import Condition, Explanation

_MOST_SIZES, _MOST_WORDS = 12, 6


def explanation_lines(explanation: Explanation) -> Iterator[str]:
    for at, condition in enumerate(explanation.conditions):
        yield f"{'and' if at else 'fails'} when {_condition(condition)}"
    if remarks := list(_remarks(explanation)):
        yield "; ".join(remarks)
    is_file = explanation.backend.endswith(".py")
    if is_file and any(c.name == "layout" and "contiguous" in c.passes for c in explanation.conditions):
        yield 'if the kernel is meant to ignore strides, declare LAYOUTS = ["contiguous"]'
    if regimes := explanation.only_in:
        advice = "; a kernel that makes no promise there can say so in EXCLUDE" * is_file
        yield f"seen only with {_joined(regimes, 'or')} values{advice}"
    if explanation.smallest:
        yield f"smallest: {explanation.smallest}"
    if explanation.note:
        yield f"not shrunk: {explanation.note}"


def _condition(condition: Condition) -> str:
    name, verb = condition.name, "are" if condition.name in ("values", "devices") else "is"
    named = f"{name} ({condition.meaning})" if condition.meaning else name
    passes = f"; passes when {name} {verb} {_some(condition.passes, condition.is_size)}" if condition.passes else ""
    return f"{named} {verb} {_some(condition.fails, condition.is_size)}{passes}"


def _remarks(explanation: Explanation) -> Iterator[str]:
    # Shards or an older refops may have stored a setting both as telling and as indifferent.
    telling = {condition.name for condition in explanation.conditions} | ({"values"} if explanation.only_in else set())
    count, names = explanation.exceptions, tuple(name for name in explanation.indifferent if name not in telling)
    passing = "case passes" if count == 1 else "cases pass"
    if count and explanation.conditions:
        yield f"but {count:,} {passing} under these conditions"
    elif count:
        yield f"{count:,} other {passing}, but no one size or setting was found to tell them apart"
    elif count == 0 and not explanation.conditions and len({case for case, _ in explanation.members}) > 1:
        yield "no case passes, unless it is empty"
    if names:
        yield f"{_joined(names, 'and')} make{'s' * (len(names) == 1 and names != ('values',))} no difference"


def _some(values: Sequence[str], are_sizes: bool) -> str:
    """The first few values. `report.json` has them all."""
    if are_sizes and len(values) > _MOST_SIZES:
        values = [*values[: _MOST_SIZES - 4], "...", *values[-3:]]
    elif not are_sizes and len(values) > _MOST_WORDS + 1:
        values = sorted(values, key=lambda value: value not in ("normal", "contiguous"))
        values = [*values[: _MOST_WORDS - 1], f"{len(values) - _MOST_WORDS + 1} others"]
    return _joined(values, "or")


def _joined(words: Sequence[str], conjunction: str) -> str:
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)
