"""Settings that hold for one thread or task."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from typing import Literal, NamedTuple, get_args

Policy = Literal["never", "auto", "always"]
_POLICIES = get_args(Policy)


class Settings(NamedTuple):
    native: Policy = "auto"
    graph: bool = True


_DEFAULTS = Settings()
_settings: ContextVar[Settings] = ContextVar("settings", default=_DEFAULTS)
current_settings = _settings.get


@contextlib.contextmanager
def using(*, native: Policy | None = None, graph: bool | None = None) -> Iterator[None]:
    """Change settings within a block.

    `native` picks among a device's kernels: "never" runs the generic body, "auto" prefers a native kernel, and
    "always" also makes it an error to hand the op to another backend. With `graph=False` nothing is recorded for
    backward.
    """
    if native is not None and native not in _POLICIES:
        raise ValueError(f"native must be 'never', 'auto' or 'always', not {native!r}")
    outer = _settings.get()
    token = _settings.set(Settings(native or outer.native, outer.graph if graph is None else bool(graph)))
    try:
        yield
    finally:
        _settings.reset(token)
