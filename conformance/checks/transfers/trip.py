"""One sample on one route, and what must be true of the arrays at its two ends."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.adapters.transfers import device_name, place, read, write
from conformance.checks.transfers.samples import Sample, bits, inverted
from conformance.inputs.layouts import lay_out


class Mismatch(Exception):
    """A transfer did not do what it promises."""


@dataclass(frozen=True)
class Trip:
    source: str
    target: str
    spelling: Any  # of the target
    sample: Sample

    @property
    def values(self) -> np.ndarray:
        return self.sample.values

    def placed(self, device: str) -> Any:
        """The sample, in its layout on `device`."""
        return place(lay_out(self.values, self.sample.layout), device)

    def destination(self) -> Any:
        """A writable array on the target that differs from the sample in every element."""
        return place(lay_out(inverted(self.values), self.sample.dst_layout), self.target)

    def expect_arrival(self, what: str, array: Any, device: str, origin: Any) -> None:
        """`array` holds the sample on `device`, and `origin` still does after `array` is overwritten."""
        expect_array(what, array, device, self.values)
        if isinstance(array, np.ndarray):
            expect(array.flags.writeable, f"{what} is read-only")
        write(array, inverted(self.values))
        after = read(origin)
        is_alias = after.size > 0 and after.tobytes() == inverted(self.values).tobytes()
        expect(not is_alias, f"{what} shares memory with its source")
        expect_bits(f"after a write to {what}, the source", after, self.values)


def expect(condition: bool, complaint: str) -> None:
    if not condition:
        raise Mismatch(complaint)


def expect_array(what: str, array: Any, device: str, values: np.ndarray) -> None:
    """`array` is on `device`, and has the shape, the dtype and the bits of `values`."""
    found = device_name(array)
    expect(found is not None and not isinstance(array, np.generic), f"{what} is a {type(array).__name__}, not an array")
    expect(found == device, f"{what} is on {found}, not on {device}")
    expect_bits(what, read(array), values)


def expect_bits(what: str, got: np.ndarray, values: np.ndarray) -> None:
    if (got.dtype, got.shape) != (values.dtype, values.shape):
        raise Mismatch(f"{what} is {got.dtype} {got.shape}, not {values.dtype} {values.shape}")
    if got.tobytes() != values.tobytes():
        wrong = np.argwhere(bits(got) != bits(values))
        index = tuple(wrong[0].tolist())
        raise Mismatch(
            f"{what} differs in {len(wrong)} of {values.size} elements; "
            f"at {index} it has {_shown(got, index)}, not {_shown(values, index)}"
        )


def _shown(values: np.ndarray, index: tuple[int, ...]) -> str:
    return f"{values[index]!s} ({int(bits(values)[index]):#0{2 + 2 * values.itemsize}x})"
