"""What a kernel may tell the harness while it runs."""

import contextlib
from collections.abc import Iterator

_logs: list[dict[str, bool]] = []  # not a context variable, since a kernel may report from a thread of its own


class Unsupported(Exception):
    """Raised by a kernel to decline a case. The message is the reason in the report."""


def ran(name: str, fallback: bool = False) -> None:
    """Put a kernel's name into the result. With `fallback`, a right answer counts as `fallback`, not as `pass`."""
    if _logs:
        _logs[-1][str(name)] = bool(fallback) or _logs[-1].get(str(name), False)


@contextlib.contextmanager
def listening() -> Iterator[dict[str, bool]]:
    """The kernels that say they ran, each with whether it was a fallback."""
    _logs.append({})
    try:
        yield _logs[-1]
    finally:
        _logs.pop()
