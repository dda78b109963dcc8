"""Whether this machine's memory can hold a large case, judging by its shapes alone."""

import math
from collections.abc import Collection, Mapping

import numpy as np

from conformance.case import Case, Input
from conformance.checks.periodic import one_period
from conformance.dtypes import HALVES, SMALL_FLOATS, numpy_dtype
from conformance.inputs.data import is_uniform
from conformance.inputs.layouts import bytes_touched
from conformance.isolation.memory import free_memory, gigabytes
from conformance.oracle import record

_HOST = "@numpy"
_WORKSPACE = 300e6  # bytes, for the oracle's blocks
_JUDGING = 40  # bytes for each element of a result: its expected value, its bounds, and the comparison


def shortages(case: Case, checks: Mapping[str, Collection[str]]) -> dict[str, str]:
    """Given the checks that each backend takes: the backends for which memory is short, and by how much."""
    takers = [name for name in checks if checks[name]]
    if not takers:
        return {}
    shared, free = bytes_needed(case, {check for name in takers for check in checks[name]}, len(takers)), free_memory()
    needs = {name: shared + (_widened(case) if name == _HOST else 0) for name in takers}
    return {
        name: f"it needs about {gigabytes(needed)} of memory, and {gigabytes(free)} are free"
        for name, needed in needs.items()
        if needed > free
    }


def bytes_needed(case: Case, checks: Collection[str], backends: int) -> float:
    """What the harness and one worker hold at once. A kernel's own temporaries cannot be known beforehand."""
    inputs = [x for x in case.inputs if x]
    outputs = _outputs(case)
    drawn = sum(_bytes(x) for x in one_period(case).inputs if x and (case.maker or not is_uniform(x.source)))
    laid_out = sum(bytes_touched(x.shape, numpy_dtype(x.dtype), x.source.layout) for x in inputs)
    needed = _WORKSPACE + 2 * drawn + laid_out
    if case.maker:  # it gets copies of the inputs that it names
        needed += sum(_bytes(x) for x in one_period(case).inputs if x and x.name in case.maker.names)
    if any(x.period for x in inputs):
        return needed + sum(size * width for size, width in outputs)
    varied = [(math.prod(x.shape), numpy_dtype(x.dtype).itemsize) for x in inputs if x.has_gradient]
    order = 2 if "double_backward" in checks else int("backward" in checks)
    upstream = [[], outputs, outputs + varied][order]
    results = outputs + varied * ("backward" in checks) + (varied + outputs) * (order == 2)
    copies = 2 + 2 * backends  # the kernel's, the worker's, and each backend's two answers
    needed += 3 * sum(size * width for size, width in upstream)
    return needed + sum(size * (_JUDGING + copies * width) for size, width in results)


def _widened(case: Case) -> int:
    """The host computes half precision in float32, on whole copies of an input and of its result."""
    halves = [math.prod(x.shape) for x in case.inputs if x and x.dtype in HALVES + SMALL_FLOATS]
    return 0 if case.spec.moves_data else 2 * 4 * max(halves, default=0)


def _bytes(x: Input) -> int:
    return math.prod(x.shape) * numpy_dtype(x.dtype).itemsize


def _outputs(case: Case) -> list[tuple[int, int]]:
    """The elements and the item size of each output. Recording a formula on stand-ins computes nothing."""
    block = one_period(case)
    stand_ins = [x and np.broadcast_to(np.zeros((), numpy_dtype(x.dtype)), x.shape) for x in block.inputs]
    periods = next((math.ceil(x.shape[0] / x.period) for x in case.inputs if x and x.period), 1)
    try:
        ports = record(case.spec, stand_ins, case.attrs).outputs
    except Exception:  # it means to raise, needs real values, or gets a message of its own later
        return [(math.prod(x.shape), numpy_dtype(x.dtype).itemsize) for x in case.inputs[:1] if x]
    return [(periods * port.step.size, port.dtype.itemsize) for port in ports]
