"""The parent of the modules that adapter files run as.

A process that a kernel spawns unpickles the kernel's functions by importing their module. It imports this one first,
which lets it find the file by the path that it inherits in its environment.
"""

import hashlib
import importlib.util
import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path

__path__: list[str] = []  # makes this a package


def name_for(path: Path, variant: str | None) -> str:
    """A module name for a file, which this process and its children can import."""
    name = f"{__name__}.file_{hashlib.sha256(os.fsencode(f'{path}:{variant}')).hexdigest()[:8]}"
    os.environ[_variable(name)] = str(path)
    return name


class _Finder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        path = os.environ.get(_variable(name)) if name.startswith(f"{__name__}.") else None
        return importlib.util.spec_from_loader(name, SourceFileLoader(name, path)) if path else None


def _variable(name: str) -> str:
    return f"REFOPS_ADAPTER_{name.rpartition('.')[2].upper()}"


sys.meta_path.append(_Finder())
