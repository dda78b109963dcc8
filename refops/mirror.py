"""One value with a copy on the host and a copy on a device."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from refops.device import HOST, Device, DeviceArray, array_device, backend_of, get_device
from refops.dtypes import supported_dtype
from refops.movement import count_write
from refops.protocol import Array
from refops.variable import to_numpy


class MirroredArray(DeviceArray, NDArrayOperatorsMixin):
    """A copy of `array` that lives on the host and on `device`, and is transferred only when the side in use is stale.

    Ops take a mirror and run on its device. Operators, indexing and NumPy's functions work on the host.
    What `map_*` and `unmap` return is valid until the other side is used.
    """

    def __init__(self, array: Array, device: Any) -> None:
        self.device = get_device(device)
        self._host = np.array(to_numpy(array), order="C")
        self.shape, self.dtype = self._host.shape, supported_dtype(self._host.dtype)
        self._buffer: Array | None = None
        self._host_is_stale, self._device_is_stale = False, True

    def map_read(self) -> np.ndarray:
        """The host array, read-only."""
        self._refresh_host()
        view = self._host.view()
        view.flags.writeable = False
        return view

    def map_write(self) -> np.ndarray:
        """The host array, to be changed."""
        self._refresh_host()
        return self.map_invalidate()

    def map_invalidate(self) -> np.ndarray:
        """The host array, to be overwritten: what it holds now may be out of date."""
        count_write(self)
        self._host_is_stale, self._device_is_stale = False, True
        return self._host

    def unmap(self, write: bool = True) -> Array:
        """The device array. With `write=False` the caller promises not to change it, and the host stays current."""
        if self._device_is_stale:
            backend = backend_of(self.device)
            uploaded = backend.upload(self._host)
            if self._buffer is None:
                self._buffer = uploaded
            else:
                backend.overwrite(self._buffer, uploaded)
            self._device_is_stale = False
        if write:
            count_write(self)
            self._host_is_stale = True
        return self._buffer

    def release(self) -> None:
        """Free the device memory. The value stays on the host."""
        self._refresh_host()
        self._buffer, self._device_is_stale = None, True

    def _operand(self) -> Array:
        return self.unmap(write=False)

    def _copy_source(self, target: Device) -> Array:
        """The side from which the value reaches `target` in the fewest transfers."""
        if target != HOST and target.kind == self.device.kind and not self._device_is_stale:
            return self._operand()
        return self.map_read()

    def _copy_destination(self, source: Device) -> Array:
        """The side that `source` reaches in the fewest transfers. The other side becomes stale."""
        if source == HOST or source.kind != self.device.kind:
            return self.map_invalidate()
        if self._buffer is not None:
            self._device_is_stale = False
        return self.unmap()

    def _refresh_host(self) -> None:
        if self._host_is_stale:
            self._host[...] = backend_of(self.device).download(self._buffer)
            self._host_is_stale = False

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.array(self.map_read(), dtype=dtype, copy=copy)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        arguments = [_read(x) for x in inputs]
        if method == "at":
            arguments[0] = _written(inputs[0])
        outputs = options.get("out", ())
        options = {name: _read(option) for name, option in options.items()}
        if outputs:
            options["out"] = tuple(map(_written, outputs))
        results = getattr(ufunc, method)(*arguments, **options)
        if not outputs:
            return results
        if len(outputs) == 1:
            return outputs[0]
        return tuple(result if out is None else out for result, out in zip(results, outputs, strict=True))

    def __getitem__(self, index: Any) -> Any:
        return self.map_read()[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        self.map_write()[index] = value if array_device(value) is None else to_numpy(value)

    def __len__(self) -> int:
        return len(self._host)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.map_read())

    def __contains__(self, value: Any) -> bool:
        return value in self.map_read()

    def __bool__(self) -> bool:
        return bool(self.map_read())

    def __int__(self) -> int:
        return int(self.map_read().item())

    def __float__(self) -> float:
        return float(self.map_read().item())

    def __format__(self, specification: str) -> str:
        return format(self.map_read(), specification)

    def __str__(self) -> str:
        return str(self.map_read())

    def __repr__(self) -> str:
        return f"MirroredArray({self.map_read()!r}, '{self.device}')"

    def __reduce__(self) -> tuple[Any, ...]:
        return MirroredArray, (self.map_read(), str(self.device))


def _read(x: Any) -> Any:
    return x.map_read() if isinstance(x, MirroredArray) else x


def _written(x: Any) -> Any:
    return x.map_write() if isinstance(x, MirroredArray) else x
