"""The arrays of a failing call, saved in `failures/` for a rerun.

A file is NumPy's `.npz`. Its member `refops` is JSON, with the dtype of each array, since NumPy stores only the bits of
bfloat16 and its like, and with whatever else the rerun needs.
"""

import contextlib
import json
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from conformance.dtypes import numpy_dtype
from conformance.errors import UsageError
from conformance.inputs.data import bits
from conformance.triage import failures_folder

FORMAT = 1
_HEAD = "refops"


def save(out: Path, stem: str, arrays: Mapping[str, np.ndarray], facts: Mapping[str, Any]) -> Path:
    """Write a new file for the report in `out`. No array may be named `refops`."""
    path = failures_folder.free_path(failures_folder.within(out), stem, ".npz")
    head = {"format": FORMAT, "file": path.name, "dtypes": {name: x.dtype.name for name, x in arrays.items()}, **facts}
    members = {name: x if x.dtype.isbuiltin == 1 else bits(x) for name, x in arrays.items()}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(path, "x") as archive:
            for name, array in {_HEAD: np.array(json.dumps(head)), **members}.items():
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    np.save(member, array, allow_pickle=False)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
    return path


def load(path: Path) -> tuple[dict[str, np.ndarray], dict[str, Any]]:
    """The arrays and the facts that were saved."""
    head = _head(path)
    try:
        with np.load(path) as members:
            return {name: members[name].view(numpy_dtype(dtype)) for name, dtype in head["dtypes"].items()}, head
    except (KeyError, ValueError, zipfile.BadZipFile) as error:
        raise UsageError(f"{path} is damaged: {error}") from None


def clear(folder: Path, unless_in_use: Iterable[Path]) -> None:
    """Remove what earlier runs left, unless it was renamed. While one of the files is rerun, all of them stay."""
    if any(file.resolve().parent == folder.resolve() for file in unless_in_use):
        return
    for path in folder.glob("*.npz"):
        with contextlib.suppress(UsageError, OSError):
            if not path.is_symlink() and _head(path)["file"] == path.name:
                path.unlink()


def _head(path: Path) -> dict[str, Any]:
    try:
        with np.load(path) as members:
            head: dict[str, Any] = json.loads(members[_HEAD].item())
            is_newer = head["format"] > FORMAT
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except (KeyError, ValueError, TypeError, EOFError, zipfile.BadZipFile):
        raise UsageError(f"{path} is not a file of inputs that refops saved, or it is damaged") from None
    if is_newer:
        raise UsageError(f"{path} is from a newer version of refops")
    return head
