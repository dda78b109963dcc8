"""Device specifiers, and which device an array is on."""

from __future__ import annotations

import contextlib
import functools
import importlib
import math
import operator
import re
from contextvars import ContextVar
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import numpy as np

from refops.protocol import Array, Backend

KINDS = ("numpy", "intel64", "cupy", "opencl")
NUMBERED_KINDS = ("cupy", "opencl")
_OTHER_NAMES = {"cpu": "numpy", "host": "numpy", "np": "numpy", "ideep": "intel64", "cuda": "cupy", "gpu": "cupy"}

_devices: dict[tuple[str, int | None], Device] = {}
_entered: ContextVar[tuple[contextlib.ExitStack, ...]] = ContextVar("entered_devices", default=())


class DeviceUnavailable(RuntimeError):
    """A well-formed device is absent. The message says what is missing and how to get it."""


@dataclass(frozen=True, eq=False, init=False)
class Device:
    """A place where arrays live. `with device:` makes a GPU the current one, and restores the previous one."""

    kind: str
    index: int | None = None

    def __new__(cls, kind: str, index: int | None = None) -> Device:
        """Devices are interned, so that every op can compare and hash them by identity."""
        index = None if index is None else int(operator.index(index))
        if (kind, index) not in _devices:
            device = super().__new__(cls)
            vars(device).update(kind=kind, index=index)
            if kind not in KINDS or (index is not None) != (kind in NUMBERED_KINDS):
                raise ValueError(f"invalid device {device}; {_advice(str(device))}")
            _devices.setdefault((kind, index), device)
        return _devices[kind, index]

    def __reduce__(self) -> tuple[Any, ...]:
        return Device, (self.kind, self.index)

    def __str__(self) -> str:
        return f"@{self.kind}" if self.index is None else f"@{self.kind}:{self.index}"

    def __repr__(self) -> str:
        return f"<Device {self}>"

    def __enter__(self) -> Device:
        stack = contextlib.ExitStack()
        if self.index is not None:
            stack.enter_context(backend_of(self).activate())
        _entered.set((*_entered.get(), stack))
        return self

    def __exit__(self, *exception: object) -> None:
        *outer, stack = _entered.get()
        _entered.set(tuple(outer))
        stack.close()


HOST = Device("numpy")


class DeviceArray:
    """Base of the array classes that refops defines. Subclasses provide `shape`, `dtype` and `device`."""

    shape: tuple[int, ...]
    dtype: np.dtype
    device: Device

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def _operand(self) -> Array:
        """The array that a kernel on `device` reads."""
        return self

    def _copy_source(self, target: Device) -> Array:
        """The array to read when the value is copied to `target`."""
        return self

    def _copy_destination(self, source: Device) -> Array:
        """The array to write when the whole value is replaced from `source`."""
        return self

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        raise TypeError(f"this array is on {self.device}; fetch it with refops.to_numpy")

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles and copies hold the value, since a handle to device memory cannot be cloned."""
        return _restore, (backend_of(self.device).download(self), self.device)

    def __repr__(self) -> str:
        return f"<array {self.shape} {self.dtype} on {self.device}>"


def _restore(host: np.ndarray, device: Device) -> Array:
    return backend_of(device).upload(host)


def backend_module(kind: str) -> ModuleType:
    """The module with a kind's `device_count()` and `open_backend(device)`. Both may raise `DeviceUnavailable`."""
    return importlib.import_module(f"refops.backends.{kind}")


@functools.cache
def backend_of(device: Device) -> Backend:
    """The backend that serves `device`, opened on first use."""
    return backend_module(device.kind).open_backend(device)


def array_device(thing: Any) -> Device | None:
    """The device that holds `thing`, or None if it is no array."""
    if type(thing) is np.ndarray or isinstance(thing, (np.ndarray, np.generic)):
        return HOST
    if isinstance(thing, DeviceArray):
        return thing.device
    if _is_from_cupy(thing, "ndarray"):
        return Device("cupy", thing.device.id)
    return None


def device_of(array: Array) -> Device:
    """The device of something that is known to be an array."""
    device = array_device(array)
    assert device is not None
    return device


def get_device(specifier: Any) -> Device:
    """The available device that a specifier names, or that holds an array or a Variable."""
    if not isinstance(specifier, np.generic):  # a NumPy integer is a specifier, not an array
        device = array_device(getattr(specifier, "array", specifier))
        if device is not None:
            return device
    device = parse_device(specifier)
    backend_of(device)
    return device


def parse_device(specifier: Any) -> Device:
    """The device that a specifier names, whether or not this machine has it."""
    if isinstance(specifier, Device):
        return specifier
    if isinstance(specifier, str):
        return _parse_text(specifier)
    if isinstance(specifier, int | np.integer) and not isinstance(specifier, bool):
        return HOST if specifier < 0 else Device("cupy", int(specifier))
    if _is_from_cupy(specifier, "Device"):
        return Device("cupy", specifier.id)
    raise TypeError(f"a device is an int, a string such as '@numpy' or a Device, not {specifier!r}")


def _parse_text(text: str) -> Device:
    if re.fullmatch(r"-?[0-9]+", text):
        return parse_device(int(text))
    if match := re.fullmatch(r"@?(?:(numpy|intel64)|(cupy|opencl):([0-9]+))", text):
        return Device(match[1]) if match[1] else Device(match[2], int(match[3]))
    raise ValueError(f"invalid device {text!r}; {_advice(text)}")


def suggest_device(text: str) -> str | None:
    """The specifier that a malformed one probably means, such as "@cupy:1" for "cuda1"."""
    import difflib

    word = "".join(re.findall(r"[a-z]+", text.lower()))
    numbers = re.findall(r"[0-9]+", text)
    if numbers and not word:
        word = "numpy" if "-" in text else "cupy"
    near = difflib.get_close_matches(word or "numpy", [*KINDS, *_OTHER_NAMES], n=1, cutoff=0.7)
    if not near:
        return None
    kind = _OTHER_NAMES.get(near[0], near[0])
    return f"@{kind}:{int(numbers[0]) if numbers else 0}" if kind in NUMBERED_KINDS else f"@{kind}"


def _advice(text: str) -> str:
    if suggestion := suggest_device(text):
        return f"did you mean '{suggestion}'?"
    return "expected one of " + ", ".join(f"@{kind}" + ":N" * (kind in NUMBERED_KINDS) for kind in KINDS)


def _is_from_cupy(thing: Any, class_name: str) -> bool:
    """`isinstance`, without importing CuPy."""
    return any(cls.__name__ == class_name and cls.__module__.split(".")[0] == "cupy" for cls in type(thing).__mro__)
