"""`from_torch`: a PyTorch function or Module as a formula."""

import copy
import inspect
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch

from conformance.adapters.arrays import TorchArrays
from conformance.adapters.kernel_api import Unsupported
from conformance.oracle.frontends.numpy.array import Traced
from conformance.oracle.frontends.numpy.recording import RECORDING
from conformance.pytorch.interpreter import interpret
from conformance.pytorch.modules import name_of, unchanged
from conformance.pytorch.ops import tensors_in
from conformance.pytorch.strides import may_overlap
from conformance.specs.notation import may_regroup


class TorchFormula:
    """Takes and returns arrays, like a formula in NumPy. On plain arrays it gives the float64 values.

    Only calling it is public.
    """

    def __init__(self, reference: Callable[..., Any]) -> None:
        self.reference, self.__name__ = reference, name_of(reference)
        self.__signature__ = _signature(reference)
        self._device = "cpu"
        self._strides: dict[tuple[int, tuple[int, ...]], tuple[int, ...]] = {}  # by an input's position and shape
        self._plain: dict[int, Any] = {}  # the inputs that are no arrays, by position
        if isinstance(reference, torch.nn.Module):
            self._device = _device_of([*reference.parameters(), *reference.buffers()], self._device)

    def beside(self, inputs: Sequence[Any]) -> tuple["TorchFormula", list[Any]]:
        """The formula for these inputs, and the inputs with None for each that is no array, which the formula keeps.

        torch runs on their device and with their strides: both decide which kernels it calls, and so where they round.
        """
        placed = copy.copy(self)
        placed._device = _device_of(tensors_in(list(inputs)), self._device)
        placed._strides = {(at, tuple(x.shape)): x.stride() for at, x in enumerate(inputs) if _has_own_elements(x)}
        placed._plain = {at: x for at, x in enumerate(inputs) if not (hasattr(x, "shape") or tensors_in(x))}
        return placed, [None if at in placed._plain else x for at, x in enumerate(inputs)]

    def __call__(self, *arrays: Any, **attributes: Any) -> Any:
        tensors = {at: self._tensor(at, x) for at, x in enumerate(arrays) if x is not None}
        arguments = [tensors.get(at, self._plain.get(at)) for at in range(len(arrays))]
        given = [arrays[at] for at in tensors]
        with unchanged(self.reference), np.errstate(all="ignore"):
            return as_results(interpret(lambda: self.reference(*arguments, **attributes), [*tensors.values()], given))

    def _tensor(self, position: int, array: Any) -> torch.Tensor:
        tensor = TorchArrays(self._device).upload(_values(array))
        strides = self._strides.get((position, tuple(tensor.shape)), tensor.stride())
        return tensor if strides == tensor.stride() else tensor.new_empty_strided(tensor.shape, strides).copy_(tensor)


def as_results(arrays: list[Any]) -> Any:
    """What `interpret` gave for a reference, as a formula returns it."""
    may_regroup()  # a kernel that fuses the reference's ops will also fold its constants
    if any(y is None for y in arrays):
        raise Unsupported("the reference returns a tensor that has no formula, such as a workspace")
    return arrays[0] if len(arrays) == 1 else tuple(arrays)


def _values(x: Any) -> np.ndarray:
    """A copy of an argument's values, in its own dtype."""
    if isinstance(x, Traced):
        recording = RECORDING.get()
        x = recording.inputs[x.step] if x.step in recording.inputs else recording.value(x.step).astype(x.dtype)
    return np.array(x, order="C")


def _has_own_elements(x: Any) -> bool:
    """Whether it is a tensor in which no two elements can share memory."""
    return isinstance(x, torch.Tensor) and x.layout == torch.strided and not may_overlap(x.shape, x.stride())


def _device_of(tensors: Sequence[torch.Tensor], usual: str) -> str:
    return next((str(x.device) for x in tensors if x.device.type != "cpu"), usual)


def _signature(reference: Callable[..., Any]) -> inspect.Signature:
    """It names the inputs. torch's own functions are written in C, and have none."""
    try:
        return inspect.signature(reference.forward if isinstance(reference, torch.nn.Module) else reference)
    except ValueError:
        return inspect.signature(lambda *inputs, **attributes: None)
