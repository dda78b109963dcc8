import numpy as np
import pytest

import refops
from tests.refops.backends.kernels.on_device.comparing import assert_rounded, assert_same_bits, random_bits

CELLS = [
    ("lstm", [(3, 5), (3, 20)]),
    ("lstm", [(4, 70), (2, 280)]),
    ("lstm", [(3, 2, 2, 3), (2, 8, 2, 3)]),
    ("lstm", [(2, 3), (0, 12)]),
    ("lstm", [(2, 3, 0), (2, 12, 0)]),
    ("slstm", [(3, 90), (3, 90), (3, 360), (3, 360)]),
    ("slstm", [(2, 2, 3), (2, 2, 3), (2, 8, 3), (2, 8, 3)]),
    ("slstm", [(0, 2), (0, 2), (0, 8), (0, 8)]),
]
ULPS = 16  # a gradient is a product of up to five functions


def run_cell(op, inputs, upstream, upload):
    """The outputs and the gradients, on the host."""
    inputs = [refops.Variable(upload(x)) for x in inputs]
    outputs = getattr(refops, op)(*inputs)
    gradients = refops.grad(list(outputs), inputs, [g if g is None else upload(g) for g in upstream])
    return [refops.to_numpy(y) for y in (*outputs, *gradients)]


def check(backend, op, inputs, upstream, scale):
    __tracebackhide__ = True
    with refops.using(native="never"):
        exact = run_cell(op, inputs, upstream, lambda x: x.astype(np.float64))
    for found, expected in zip(run_cell(op, inputs, upstream, backend.upload_strided), exact, strict=True):
        assert_rounded(found, expected, inputs[0].dtype, ULPS, scale)


@pytest.mark.parametrize("present", [(True, True), (True, False), (False, True)], ids=["both", "gc", "gh"])
def test_cells_match_the_generic_body(backend, rng, dtype, laid_out, present):
    for op, shapes in CELLS:
        output_shapes = shapes[0], (shapes[-1][0], *shapes[0][1:])
        *inputs, gc, gh = (laid_out(rng.uniform(-1, 1, shape).astype(dtype)) for shape in (*shapes, *output_shapes))
        check(backend, op, inputs, [g if given else None for g, given in zip((gc, gh), present, strict=True)], scale=1)


def test_saturated_gates_keep_their_relative_accuracy(backend, dtype):
    gates = np.array([[1, far, far, 0] for far in (-np.inf, -1000, -80, -30, -8, 8, 30, 80, 1000, np.inf)], dtype)
    ones = np.ones((len(gates), 1), dtype)
    check(backend, "lstm", [ones, gates], [ones, None], scale=0)


def test_nan_spoils_only_its_own_unit(backend, dtype):
    gates, ones = np.where(np.eye(5, 4), np.nan, 0.5).astype(dtype), np.ones((5, 1), dtype)
    check(backend, "lstm", [ones, gates], [ones, ones], scale=1)
    check(backend, "lstm", [ones, gates], [ones, None], scale=1)


def test_rows_without_gates_pass_through_bit_for_bit(backend, rng, dtype):
    c_prev, gc = (random_bits(rng, (3, 9), dtype)[::-1] for _ in range(2))
    c, _, gc_prev, _ = run_cell("lstm", [c_prev, np.ones((1, 36), dtype)], [gc, None], backend.upload_strided)
    assert_same_bits(c[1:], c_prev[1:])
    assert_same_bits(gc_prev[1:], gc[1:])


@pytest.mark.parametrize(("op", "shapes"), [CELLS[1], CELLS[5]])
def test_a_cell_is_one_kernel_each_way(backend, device, op, shapes):
    with refops.trace() as calls:
        getattr(refops, op)(*(refops.Variable(backend.upload(np.ones(shape))) for shape in shapes))[1].backward()
    assert [call.kernel for call in calls] == [f"{device.kind}.fused_{op}{end}" for end in ("", "_backward")]
