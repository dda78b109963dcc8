"""The folder `failures/`, in which refops touches only files that it wrote and that nobody has changed since."""

import contextlib
import hashlib
import itertools
import os
import re
from collections.abc import Iterable
from pathlib import Path

from conformance.suite.document import MAX_BYTES

NAME = "failures"
_NOTICE = "# A later run into this folder removes this file, unless you edit, rename or move it. Checksum: "


def within(out: Path) -> Path:
    """The folder for a report in `out`, by a relative path where that is plain."""
    return (out.relative_to(Path.cwd()) if out.is_relative_to(Path.cwd()) else out) / NAME


def is_ours(path: Path) -> bool:
    return read(path) is not None


def read(path: Path) -> str | None:
    """The text that refops wrote, or None if the file is absent or anyone else's."""
    try:
        if path.is_symlink() or not path.is_file() or path.stat().st_size > MAX_BYTES:
            return None
        _, _, text = (whole := path.read_bytes().decode()).partition("\n")
    except (OSError, UnicodeDecodeError):
        return None
    return text if whole == _signed(path.name, text) else None


def clear(folder: Path, unless_in_use: Iterable[Path]) -> None:
    """Remove what earlier runs left. Whoever reruns one of the files will want the others next, so then all stay."""
    if any(file.resolve().parent == folder.resolve() for file in unless_in_use):
        return
    for path in filter(is_ours, folder.glob("*.yaml")):
        with contextlib.suppress(OSError):
            path.unlink()


def free_path(folder: Path, op: str, suffix: str = ".yaml") -> Path:
    stem = re.sub(r"[^A-Za-z0-9_]", "_", op)[:80]
    paths = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def case_name(path: Path) -> str:
    return f"smallest-{path.stem.rpartition('-')[2]}"


def create(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("xb") as file:
        file.write(_signed(path.name, text).encode())


def _signed(name: str, text: str) -> str:
    checksum = hashlib.sha256(os.fsencode(name) + text.encode()).hexdigest()[:12]
    return f"{_NOTICE}{checksum}\n{text}"
