"""Cutting a box out of a step's result, and putting a result together from boxes."""

import numpy as np

from conformance.oracle.blocks.needs import need
from conformance.oracle.boxes import Box, index_of, shape_of, whole
from conformance.oracle.program import Array, Shape, Step
from conformance.oracle.rules.bounds import Bounded, Validity, some, stretched


def cropped(step: Step, result: Bounded, held: Box, wanted: Box) -> Bounded:
    """The box `wanted` of a result that covers the box `held`."""
    if held == wanted:
        return result

    def cut(x: Array, held: Box, wanted: Box) -> Array:
        return x if x is None or x is False else stretched(x, shape_of(held))[index_of(wanted, held)]

    tied = cut(result.tied, _ties_box(step, held), _ties_box(step, wanted))
    value, error = cut(result.value, held, wanted), cut(result.error, held, wanted)
    return Bounded(value, error, result.terms, tied, offset=result.offset)


class Assembly:
    """A whole result that is filled in box by box."""

    def __init__(self, step: Step) -> None:
        self._step, self._terms, self._offset = step, 0.0, 0.0
        self._arrays: dict[str, Array] = {}
        self._filled = np.zeros(step.shape, bool)
        self._whole: Bounded | None = None

    def put(self, box: Box, part: Bounded) -> None:
        step = self._step
        self._filled[index_of(box)] = True
        if box == whole(step.shape):
            self._whole = part
            return
        self._terms, self._offset = max(self._terms, part.terms), max(self._offset, part.offset)
        self._put("value", step.shape, box, part.value)
        if part.error is not None:
            self._put("error", step.shape, box, part.error)
        if some(part.validity.nan):
            self._put("nan", step.shape, box, part.validity.nan)
        if some(part.tied):
            self._put("tied", shape_of(_ties_box(step, whole(step.shape))), _ties_box(step, box), part.tied)

    def _put(self, name: str, shape: Shape, box: Box, part: Array) -> None:
        if name not in self._arrays:
            self._arrays[name] = np.zeros(shape, np.asarray(part).dtype)
        self._arrays[name][index_of(box)] = part

    @property
    def is_complete(self) -> bool:
        return bool(self._filled.all())

    def result(self) -> Bounded:
        """What was never filled in is marked as skipped."""
        if self._whole is not None:
            return self._whole
        arrays, step = self._arrays, self._step
        untied = np.zeros(step.operands[0].shape, bool) if step.primitive == "extreme" else False
        validity = Validity(nan=arrays.get("nan", False), skipped=not self.is_complete and ~self._filled)
        tied = arrays.get("tied", untied)
        return Bounded(arrays["value"], arrays.get("error"), self._terms, tied, validity, self._offset)


def _ties_box(step: Step, box: Box) -> Box:
    """A maximum marks the ties among its operand's elements, and every other step among its own."""
    return need(step, box).operands[0] if step.primitive == "extreme" else box
