"""The folder `failures/`, in which refops touches only files that it wrote and that nobody has changed since."""

import contextlib
import hashlib
import itertools
import os
import re
from pathlib import Path

from conformance.suite.document import MAX_BYTES

_NOTICE = "# A later run into this folder removes this file, unless you edit, rename or move it. Checksum: "


def is_ours(path: Path) -> bool:
    try:
        if path.is_symlink() or not path.is_file() or path.stat().st_size > MAX_BYTES:
            return False
        _, _, text = (whole := path.read_bytes().decode()).partition("\n")
    except (OSError, UnicodeDecodeError):
        return False
    return whole == _signed(path.name, text)


def clear(folder: Path) -> None:
    """Remove what earlier runs left."""
    for path in filter(is_ours, folder.glob("*.yaml")):
        with contextlib.suppress(OSError):
            path.unlink()


def free_path(folder: Path, op: str) -> Path:
    stem = re.sub(r"[^A-Za-z0-9_]", "_", op)[:80]
    paths = (folder / f"{stem}-{number}.yaml" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def create(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("xb") as file:
        file.write(_signed(path.name, text).encode())


def _signed(name: str, text: str) -> str:
    checksum = hashlib.sha256(os.fsencode(name) + text.encode()).hexdigest()[:12]
    return f"{_NOTICE}{checksum}\n{text}"
