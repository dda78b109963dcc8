"""What each tensor holds in the formula, kept by its place in memory, so that a write reaches every view."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.utils.weak import WeakIdKeyDictionary

from conformance.specs.notation import may_round


@dataclass(frozen=True, eq=False)
class Value:
    """The formula's array for a tensor.

    `unrounded` is what an op computed. If the op stores that in a narrow dtype, that dtype is `rounds_to`. The rounding
    is left to whoever reads the value, since for a result of the whole formula it is the final one, which is free.
    """

    unrounded: Any
    rounds_to: np.dtype[Any] | None = None
    is_data: bool = False  # whether it depends on a float input

    @cached_property
    def array(self) -> Any:
        return self.unrounded if self.rounds_to is None else may_round(self.unrounded, self.rounds_to)


class _Place(NamedTuple):
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    start: int
    dtype: Any

    @classmethod
    def of(cls, tensor: torch.Tensor) -> "_Place":
        return cls(tuple(tensor.shape), tensor.stride(), tensor.storage_offset(), tensor.dtype)

    def offsets(self) -> np.ndarray:
        steps = (np.arange(size) * stride for size, stride in zip(self.shape, self.strides, strict=True))
        return np.asarray(self.start + sum(np.ix_(*steps)))

    def positions_in(self, whole: "_Place") -> np.ndarray | None:
        """The flat position of each element in `whole`, if that has them all."""
        mine, its = self.offsets(), whole.offsets()
        table = np.full(max(mine.max(), its.max()) + 1, -1)
        table[its.ravel()] = np.arange(its.size)
        return table[mine] if self.dtype == whole.dtype and table[mine].min() >= 0 else None

    def overlaps(self, other: "_Place") -> bool:
        origin = np.empty(1, np.uint8)  # only addresses are compared, and none is read
        spread = np.lib.stride_tricks.as_strided
        a, b = (spread(spread(origin, (2,), (p.start,))[1:], p.shape, p.strides) for p in (self, other))
        return self.dtype != other.dtype or bool(np.shares_memory(a, b))


@dataclass
class _Storage:
    wholes: dict[_Place, Value] = field(default_factory=dict)  # the tensors that were made in it, or given
    views: dict[_Place, Value] = field(default_factory=dict)  # of those, as long as no write has touched them

    def whole_around(self, place: _Place) -> tuple[_Place, np.ndarray] | None:
        found = ((whole, place.positions_in(whole)) for whole in self.wholes if all(whole.shape))
        return next(((whole, positions) for whole, positions in found if positions is not None), None)


class Memory:
    def __init__(self) -> None:
        self._storages: Any = WeakIdKeyDictionary()

    def add(self, tensor: torch.Tensor, value: Value, *, is_view: bool = False) -> None:
        storage = self._storage(tensor)
        (storage.views if is_view else storage.wholes).setdefault(_Place.of(tensor), value)

    def holds_data(self, tensor: torch.Tensor) -> bool:
        """Whether anything that shares the tensor's storage depends on a float input."""
        return any(value.is_data for value in self._storage(tensor).wholes.values())

    def read(self, tensor: torch.Tensor) -> Value | None:
        """None for a tensor that nothing has added."""
        storage, place = self._storage(tensor), _Place.of(tensor)
        if value := storage.wholes.get(place) or storage.views.get(place):
            return value
        if not (tensor.numel() and (found := storage.whole_around(place))):
            return None
        whole = storage.wholes[found[0]]
        storage.views[place] = Value(whole.array.reshape(-1)[found[1]], is_data=whole.is_data)
        return storage.views[place]

    def write(self, tensor: torch.Tensor, value: Value) -> None:
        """The tensor must have been read, so that it lies in a known one."""
        storage, place = self._storage(tensor), _Place.of(tensor)
        storage.views = {other: seen for other, seen in storage.views.items() if not other.overlaps(place)}
        if place in storage.wholes or not (found := storage.whole_around(place)):
            storage.wholes[place] = value
            return
        whole, positions = found
        old, sources = storage.wholes[whole], np.arange(size := int(np.prod(whole.shape)))
        sources[positions.ravel()] = size + np.arange(positions.size)
        merged = np.concatenate([old.array.reshape(-1), value.array.reshape(-1)])[sources].reshape(whole.shape)
        storage.wholes[whole] = Value(merged, is_data=old.is_data or value.is_data)
        storage.views[place] = value

    def _storage(self, tensor: torch.Tensor) -> _Storage:
        if (key := tensor.untyped_storage()) not in self._storages:
            self._storages[key] = _Storage()
        return self._storages[key]
