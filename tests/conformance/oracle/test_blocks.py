"""Big tensors are interpreted in blocks. The answers must be those of one pass over whole arrays."""

import gc
import tracemalloc

import numpy as np
import pytest

import conformance
from conformance.checks.reference import Reference
from conformance.oracle import PROGRESS, Evaluation, evaluate, passes, record
from conformance.oracle.blocks import tiling
from conformance.specs import SPECS, spec
from conformance.suite.loading import BUILT_IN, load_groups

f32 = np.float32


@pytest.fixture
def in_tiny_blocks(monkeypatch):
    """A function after which every program is cut into blocks of a few elements."""

    def switch():
        monkeypatch.setattr(passes, "BIG", -1)
        monkeypatch.setattr(tiling, "BIG", 8)
        monkeypatch.setattr(tiling, "_STEP_COST", 1)
        monkeypatch.setattr(tiling, "_array_cost", lambda size: size * (1 + size / 40))

    return switch


@np.errstate(invalid="ignore")
def assert_alike(found, wanted, where=""):
    for a, b in zip(found.enclosure, wanted.enclosure, strict=True):
        assert (a is None) == (b is None), where
        if a:
            np.testing.assert_array_equal(a.free, b.free, where)
            checked = ~b.free & np.isfinite(b.allowance)
            seen, value, allowance = (np.asarray(x, float)[checked] for x in (a.value, b.value, b.allowance))
            assert (np.isclose(seen, value, 1e-12, 0, equal_nan=True) | (abs(seen - value) <= allowance)).all(), where
            np.testing.assert_allclose(a.allowance[checked], allowance, 1e-3, 1e-12 * b.scale, err_msg=where)


def all_passes(case):
    reference = Reference(case, 0)
    return [reference.expected(check, ("worst_case",)) for check in reference.checks]


ONE_OF_EACH_KIND = [
    "attention",
    "convolution_2d",
    "cumsum",
    "layer_normalization",
    "max_pooling_2d",
    "softmax_cross_entropy",
    "top_k",
]


@pytest.mark.parametrize(
    "op", [pytest.param(op, marks=[pytest.mark.slow] * (op not in ONE_OF_EACH_KIND)) for op in SPECS]
)
def test_each_op_gives_the_same_values_and_bounds_in_blocks(op, in_tiny_blocks):
    groups = [group for group in load_groups(BUILT_IN / f"{op}.yaml") if group.suite == "quick"]
    cases = [case for group in groups for case in group.cases if not case.raises and "integers" not in case.id]
    cases = [case for case in cases if 0 < max(np.prod(x.shape) for x in case.inputs if x) <= 150]
    cases = cases[:: max(len(cases) // 2, 1)]
    assert cases
    wanted = list(map(all_passes, cases))
    for expected in (each for checks in wanted for each in checks):
        _ = expected.enclosure
    in_tiny_blocks()
    for case, checks in zip(cases, wanted, strict=True):
        for found, expected in zip(all_passes(case), checks, strict=True):
            assert_alike(found, expected, case.id)


MOVES = {
    "merged axes": lambda x: np.exp(x).reshape(12, 10) * 3,
    "axes that neither merge nor split": lambda x: np.exp(x).reshape(5, 1, 24) * 3,
    "steps and new axes": lambda x: np.exp(x)[::-1, None, 1, 8:1:-3] * 3,
    "ellipsis": lambda x: np.exp(x)[..., -1] * 3,
    "padding": lambda x: np.pad(np.exp(x), [(0, 0), (1, 2), (0, 0)], constant_values=2) * 3,
    "gathered rows": lambda x: np.take(np.exp(x), np.array([[3, -1], [0, 2]]), 1) * 3,
    "flat gather": lambda x: np.roll(np.exp(x), 7) * 3,
    "joined": lambda x: np.concatenate([np.exp(x), x.sum(1, keepdims=True)], 1) * 3,
    "a tied maximum": lambda x: np.where(x > 0.5, 0.5, x).max(1) * 3,
    "one value used twice": lambda x: (y := np.exp(x[0, :, :4])) @ y.T + y,
}


@pytest.mark.parametrize("formula", MOVES.values(), ids=MOVES)
def test_moves_are_cut_rightly(formula, in_tiny_blocks):
    rng = np.random.default_rng(0)
    x = rng.standard_normal((3, 4, 10), f32)
    gy = rng.standard_normal(formula(x).shape, f32)

    def both():
        evaluation = evaluate(spec(formula), [x], {})
        found = evaluation.forward(), evaluation.backward([gy]), evaluation.double_backward([gy], [x])
        return [each for each in found if each.enclosure]

    wanted = both()
    in_tiny_blocks()
    for found, expected in zip(both(), wanted, strict=True):
        assert_alike(found, expected)


def attention_inputs(length):
    return list(np.random.default_rng(0).standard_normal((3, 1, 1, length, 16), f32))


def peak_bytes(length):
    inputs = attention_inputs(length)
    tracemalloc.start()
    try:
        evaluate(SPECS["attention"], inputs, {"causal": True}).backward([inputs[0]])
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_attention_never_holds_its_weights_whole():
    assert peak_bytes(2048) < 16 * 2048**2  # the weights and their bounds would take that much


@pytest.mark.parametrize("place", [(0, 0), (700, 333), (1499, 1023)])
def test_one_wrong_element_is_found_in_any_block(place):
    x = np.random.default_rng(0).standard_normal((1500, 1024), f32)
    y = np.tanh(x)
    conformance.assert_conforms("tanh", y, x)
    y[place] *= 1.001
    with pytest.raises(AssertionError, match=rf"y\[{place[0]},{place[1]}\]"):
        conformance.assert_conforms("tanh", y, x)


def test_a_sample_says_what_share_it_judged_and_takes_in_both_ends():
    x = np.random.default_rng(0).standard_normal((4096, 512), f32)
    y, program = np.tanh(x), record(SPECS["tanh"], [x], {})
    assert Evaluation(program, [x]).forward().judge([y]).judged == 1
    evaluation = Evaluation(program, [x], sample=0.25)
    for expected, answer in ((evaluation.forward(), y), (evaluation.backward([x]), x / np.cosh(x) ** 2)):
        judgement = expected.judge([answer])
        assert judgement.verdict == "pass"
        assert judgement.judged == pytest.approx(0.25, abs=0.05)
        for row in (0, -1):
            assert expected.judge([np.where(np.arange(4096)[:, None] == row % 4096, 9, answer)]).verdict == "fail"


def test_a_sweep_reports_its_progress():
    seen = []
    token = PROGRESS.set(lambda done, total: seen.append((done, total)))
    try:
        evaluate(SPECS["attention"], attention_inputs(1024), {}).forward()
    finally:
        PROGRESS.reset(token)
    most = max(total for _, total in seen)
    assert most > 1
    assert [done for done, total in seen if total == most] == list(range(1, most + 1))


@pytest.mark.parametrize(("op", "right"), [("sum", 2.0**25 + 2**20), ("mean", 1.0)])
def test_a_sum_that_is_too_long_to_hold_is_taken_in_parts(op, right):
    x = np.broadcast_to(f32(1), 2**25 + 2**20)
    expected = evaluate(SPECS[op], [x], {}).forward()
    assert expected.judge([f32(right)]).verdict == "pass"
    assert expected.judge([f32(right * 2**24 / x.size)]).verdict == "fail"  # where one float32 accumulator stalls


def test_a_long_sum_of_few_integers_stays_exact():
    x = np.zeros(2**24 + 5, f32)
    x[::100] = 1
    expected = evaluate(SPECS["sum"], [x], {}).forward()
    assert [expected.judge([x.sum() + f32(extra)]).verdict for extra in (0, 1)] == ["pass", "fail"]


@pytest.mark.parametrize("shapes", [((801, 0), (0, 811)), ((801, 811), (811, 0))])
def test_an_empty_axis_may_stand_beside_a_big_tensor(shapes):
    a, b = (np.ones(shape, f32) for shape in shapes)
    conformance.assert_conforms("matmul", a @ b, a, b)
    gy = np.ones((len(a), b.shape[1]), f32)
    conformance.assert_conforms("matmul", (gy @ b.T, a.T @ gy), a, b, grad_outputs=gy)


def test_a_check_frees_its_arrays_without_the_garbage_collector():
    x = np.random.default_rng(0).standard_normal((1024, 1024), f32)
    W, y = x[:, :64], x[:, :64] @ x[:, :64].T
    gc.disable()
    tracemalloc.start()
    try:
        conformance.assert_conforms("linear", y, W, W)
        conformance.assert_conforms("linear", (x @ W, x.T @ W), W, W, grad_outputs=x)
        assert tracemalloc.get_traced_memory()[0] < y.nbytes / 4
    finally:
        tracemalloc.stop()
        gc.enable()
