"""Which backends there are, and opening one by name."""

import difflib
import importlib
import importlib.metadata
import importlib.util
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import refops
from conformance.adapters.arrays import install_advice
from conformance.adapters.devices import DeviceAdapter
from conformance.adapters.protocol import Adapter
from conformance.adapters.userfile.adapter import FileAdapter
from conformance.adapters.userfile.loading import load_entry_point, load_file
from conformance.errors import UsageError, unknown
from refops.device import KINDS, NUMBERED_KINDS, backend_module, backend_of, parse_device, suggest_device

LIBRARIES = ("torch", "jax", "onnxruntime")

_SHIPPED = Path(__file__).with_name("builtin")
_GROUP = "refops.adapters"


@dataclass(frozen=True)
class Availability:
    name: str
    versions: dict[str, str] | None  # if it is available
    reason: str | None = None  # if not: why, and how to get it


def survey_devices() -> list[Availability]:
    """Each device that this machine has, and each kind that it lacks."""
    found = []
    for kind in KINDS:
        try:
            count = backend_module(kind).device_count()
        except refops.DeviceUnavailable as error:
            found.append(Availability(f"@{kind}", None, str(error)))
            continue
        for name in [f"@{kind}:{index}" for index in range(count)] if kind in NUMBERED_KINDS else [f"@{kind}"]:
            try:
                found.append(Availability(name, backend_of(refops.get_device(name)).versions()))
            except refops.DeviceUnavailable as error:
                found.append(Availability(name, None, str(error)))
    return found


def survey_adapters() -> list[Availability]:
    """The shipped adapters and the installed ones. None is imported, since that can take seconds."""
    found = [
        Availability(name, None, reason) if (reason := _why_missing(name)) else Availability(name, _version(name))
        for name in LIBRARIES
    ]
    for entry in importlib.metadata.entry_points(group=_GROUP):
        found.append(Availability(entry.name, {entry.dist.name: entry.dist.version} if entry.dist else {}))
    return found


def open_in_process(specifier: str, native: str) -> Adapter:
    library, _, variant = specifier.partition(":")
    if specifier.lower().endswith(".py"):
        return FileAdapter(specifier, load_file(Path(specifier), specifier))
    if library in LIBRARIES:
        if reason := _why_missing(library):
            raise UsageError(reason)
        return FileAdapter(specifier, load_file(_SHIPPED / f"{library}.py", specifier, variant))
    try:
        return DeviceAdapter(specifier, native)
    except refops.DeviceUnavailable as error:
        raise UsageError(str(error)) from None
    except (ValueError, TypeError) as error:
        entries = importlib.metadata.entry_points(group=_GROUP)
        if specifier in entries.names:
            return FileAdapter(specifier, load_entry_point(entries[specifier]))
        raise UsageError(_why_unknown(specifier, str(error), [*LIBRARIES, *entries.names])) from None


def _why_unknown(specifier: str, as_device: str, adapters: list[str]) -> str:
    if Path(f"{specifier}.py").is_file():
        adapters = [f"{specifier}.py"]
    if difflib.get_close_matches(specifier.lower(), adapters):
        return unknown("backend", specifier, adapters)
    return f"{as_device}\nA backend may also be the path of a Python file, or one of {', '.join(adapters)}"


def _why_missing(library: str) -> str | None:
    return None if importlib.util.find_spec(library) else f"{library} is not installed; {install_advice(library)}"


def _version(library: str) -> dict[str, str]:
    """A build for some hardware may be installed under another name."""
    try:
        return {library: importlib.metadata.version(library)}
    except importlib.metadata.PackageNotFoundError:
        names = importlib.metadata.packages_distributions().get(library, [])
        return {name: importlib.metadata.version(name) for name in names}


def backend_name(specifier: Any) -> str:
    """The name that reports give a backend, whether or not it is available."""
    try:
        return str(parse_device(specifier))
    except (ValueError, TypeError):
        name = str(specifier)
        return Path(name).as_posix() if name.lower().endswith(".py") else name  # ./mine.py is mine.py


def meant_backend(name: str, backends: Iterable[str]) -> str | None:
    """The one of `backends` that `name` is a typo for. A valid name is no typo, even if this machine lacks it."""
    try:
        parse_device(name)
        return None
    except ValueError:
        suggestion = None if name.lower().endswith(".py") else suggest_device(name)
    if name in LIBRARIES or name in importlib.metadata.entry_points(group=_GROUP).names or os.path.isfile(name):
        return None
    return next((backend for backend in backends if backend == suggestion or _is_slip(name, backend)), None)


def _is_slip(written: str, name: str) -> bool:
    """Whether it only omits folders or mistypes letters. Another number or word, as in `sm90`, means another build."""
    tail = "/".join(name.split("/")[-1 - written.count("/") :])
    ours, theirs = (re.findall(r"[^\W\d_]+|\d+", text.lower().removesuffix(".py")) for text in (written, tail))
    return len(ours) == len(theirs) and all(
        a == b or (a.isalpha() and difflib.get_close_matches(a, [b], cutoff=0.75))
        for a, b in zip(ours, theirs, strict=True)
    )


def provision(kind: str, announce: Callable[[str], None]) -> None:
    """Install what a kind of device needs."""
    module = {"intel64": "intel64.provision", "opencl": "opencl_runtime"}[kind]
    try:
        importlib.import_module(f"refops.backends.{module}").provision(announce)
    except refops.DeviceUnavailable as error:
        raise UsageError(str(error)) from None
