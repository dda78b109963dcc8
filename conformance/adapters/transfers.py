"""Putting arrays on a device and reading them back, without the transfer functions that are under test."""

from typing import Any

import numpy as np

import refops
from refops.device import array_device, backend_of


def spellings(device: str) -> list[Any]:
    """Every specifier that names `device`."""
    parsed = refops.get_device(device)
    number = {"numpy": -1, "cupy": parsed.index}.get(parsed.kind)
    numbers = [] if number is None else [number, np.int64(number), str(number)]
    return [str(parsed), str(parsed).removeprefix("@"), parsed, *numbers]


def place(host: np.ndarray, device: str) -> Any:
    """A new array on `device` with the values of `host` and, if the device can, its layout."""
    return backend_of(refops.get_device(device)).upload_strided(host)


def read(array: Any) -> np.ndarray:
    """The values that `array` holds now."""
    return backend_of(refops.get_device(array)).download(array)


def write(array: Any, host: np.ndarray) -> None:
    """Change `array` in place, as a kernel would."""
    backend = backend_of(refops.get_device(array))
    backend.overwrite(array, backend.upload(host))


def device_name(thing: Any) -> str | None:
    """The device that holds `thing` in its `@` form, or None if it is no array."""
    device = array_device(thing)
    return None if device is None else str(device)
