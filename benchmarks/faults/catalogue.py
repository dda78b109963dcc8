"""The planted faults. Each is an edit to the source of a correct kernel, and becomes an adapter of its own."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from benchmarks.faults import slips
from conformance.adapters.userfile.adapter import FileAdapter
from conformance.adapters.userfile.loading import Module

HERE = Path(__file__).resolve().parent
SETS = ("tuning", "held_out", "reported", "low_precision")


@dataclass(frozen=True)
class Fault:
    function: str
    kind: str
    name: str
    edits: tuple[tuple[str, str], ...]  # old text and new, in the function or else in one of its file's private ones
    origin: str  # which of SETS

    @property
    def op(self) -> str:
        return self.function.removesuffix("_backward")

    @property
    def check(self) -> str:
        return "forward" if self.function == self.op else "backward"

    @property
    def file(self) -> Path:
        """Where its correct kernel is. A set that has a folder in kernels/ takes them from there."""
        own = HERE / "kernels" / self.origin
        paths = sorted((own if own.is_dir() else own.parent).glob("*.py"))
        return next(path for path in paths if {self.op, f"{self.op}_backward"} & set(_functions(path)))

    @property
    def id(self) -> str:
        return f"{self.function}/{self.name}"


def read_faults() -> list[Fault]:
    return [fault for origin in SETS for fault in _read(origin)]


def _read(origin: str) -> Iterator[Fault]:
    for function, faults in yaml.safe_load((HERE / f"{origin}.yaml").read_text()).items():
        for title, texts in faults.items():
            kind, name = title.split("/")
            yield Fault(function, kind, name, tuple(zip(texts[::2], texts[1::2], strict=True)), origin)


def by_kernel(faults: Iterable[Fault]) -> list[list[Fault]]:
    """The faults of each correct kernel. An op may have a kernel in more than one file."""
    groups = defaultdict(list)
    for fault in faults:
        groups[fault.op, fault.file].append(fault)
    return list(groups.values())


def correct(fault: Fault) -> FileAdapter:
    return _adapter(fault.op, fault.file, fault.file.read_text())


def planted(fault: Fault) -> FileAdapter:
    return _adapter(fault.id, fault.file, _edited(fault))


def planted_function(fault: Fault) -> Callable[..., Any]:
    """The faulty kernel itself, to call on arrays that no case has."""
    return _namespace(fault.id, fault.file, _edited(fault))[fault.function]


def _edited(fault: Fault) -> str:
    path = fault.file
    source, functions = path.read_text(), dict(_functions(path))
    for old, new in fault.edits:
        homes = [fault.function] if old in functions[fault.function] else [f for f in functions if f.startswith("_")]
        if (count := sum(functions[name].count(old) for name in homes)) != 1:
            raise ValueError(f"{fault.id}: {old!r} must stand once in its kernel, but stands {count} times")
        home = next(name for name in homes if old in functions[name])
        edited = functions[home].replace(old, new)
        source, functions[home] = source.replace(functions[home], edited), edited
    return source


def _adapter(name: str, path: Path, source: str) -> FileAdapter:
    return FileAdapter(name, Module(_namespace(name, path, source), str(path), path.name))


def _namespace(name: str, path: Path, source: str) -> dict[str, Any]:
    namespace = {**vars(slips), "memory": slips.Memory(), "__name__": name}
    exec(compile(source, str(path), "exec"), namespace)
    return namespace


@cache
def _functions(path: Path) -> dict[str, str]:
    source = path.read_text()
    nodes = (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef))
    return {node.name: "\n".join(source.splitlines()[node.lineno - 1 : node.end_lineno]) for node in nodes}
