"""How much memory a case may take, and stopping a worker before it takes more."""

import contextlib
import math
import os
import re
from collections.abc import Iterator
from pathlib import Path

from conformance.errors import UsageError

SETTING = "REFOPS_MEMORY"  # in GB: the most that one large case may take

_PROC, _CGROUPS = Path("/proc"), Path("/sys/fs/cgroup")
# By controller, for versions 2 and 1 of cgroups: the limit, the use, and the part of that which is only a cache.
_CGROUP_FILES = {
    "": ("memory.max", "memory.current", "inactive_file"),
    "memory": ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
}
_RESERVE = 1e9  # bytes that are left to the rest of the machine


class OutOfMemory(Exception):
    """A worker took all that it may."""


def gigabytes(size: float) -> str:
    return f"{size / 1e9:,.1f} GB"


def free_memory() -> float:
    """The bytes that this process may still take. xdist's workers each get an equal share."""
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
    return min(max(_unused() - _RESERVE, 0) / workers, _setting())


class Watch:
    """Looks at a worker while it runs a large case. Unlike `ulimit`, it counts only the pages that are touched."""

    def __init__(self, pid: int) -> None:
        self._pid, self._allowed = pid, free_memory()
        self._before = self._resident()

    def check(self) -> None:
        """The machine's own figure also covers the worker's children, and other programs."""
        if (taken := self._resident() - self._before) > self._allowed or _unused() < _RESERVE / 2:
            raise OutOfMemory(f"stopped at {gigabytes(taken)}, of {gigabytes(self._allowed)} that were free")

    def _resident(self) -> int:
        return 1024 * (_figure(_PROC / str(self._pid) / "status", "VmRSS") or 0)


def _setting() -> float:
    text = os.environ.get(SETTING) or "inf"
    with contextlib.suppress(ValueError):
        if float(text) > 0:
            return float(text) * 1e9
    raise UsageError(f"{SETTING} must be a number of GB above 0, such as 8, not {text!r}")


def _unused() -> float:
    """What Linux and each cgroup around this process have left. Elsewhere, half of the machine's memory."""
    if (kilobytes := _figure(_PROC / "meminfo", "MemAvailable")) is not None:
        return min([1024 * kilobytes, *_left_in_cgroups()])
    with contextlib.suppress(AttributeError, ValueError, OSError):
        return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2
    return math.inf


def _left_in_cgroups() -> Iterator[int]:
    for controller, path in re.findall(r"^\d+:(memory|):/(.*)$", _text(_PROC / "self" / "cgroup"), re.MULTILINE):
        limit, use, cache = _CGROUP_FILES[controller]
        for folder in (_CGROUPS / controller / part for part in (Path(path), *Path(path).parents)):
            with contextlib.suppress(ValueError):  # no such file, or `max`
                used = int(_text(folder / use)) - (_figure(folder / "memory.stat", cache) or 0)
                yield int(_text(folder / limit)) - used


def _figure(path: Path, name: str) -> int | None:
    found = re.search(rf"^{name}:?\s+(\d+)", _text(path), re.MULTILINE)
    return int(found[1]) if found else None


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
