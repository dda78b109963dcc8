import re
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.faults.__main__ import main
from benchmarks.faults.catalogue import Fault, by_kernel, correct, planted, planted_function, read_faults
from benchmarks.faults.hunting import hunt, suite_cases
from benchmarks.faults.practice import caught_in_practice
from conformance import assert_conforms
from conformance.case_ids import matches

FAULTS = read_faults()

# What `quick` leaves to `full`, with the cases there that show it.
LEFT_TO_FULL = {
    "matmul/skips-zero-terms": "matmul/zero-times-nan",
    "attention/causal-mask-is-finite": "*causal=true*values=large*",
    "attention/scores-stored-before-scaling": "*dtype=float16*values=large*",
    "multiply/broadcast-column-in-sixteen-bits": "multiply/with-row-full[N=65999*",
    "cast/float16-subnormals-flushed": "*to=float16*values=small*",
    "linear/bare-product-has-the-range-of-float16": "*dtype=bfloat16*values=far_offset*",
    "max_pooling_2d_backward/plane-offsets-in-sixteen-bits": "*H=65600*",
    "average_pooling_2d_backward/channels-last-path-forgets-the-padding": "*layout.x=channels_last*pad=1*",
}


def normal(*shape):
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


# What neither suite catches, with inputs and attributes that show it. docs/inputs.md says why each is missed.
MISSED = {
    "power/logarithm-of-zero-is-minus-127": ([np.float32([0, 2]), np.float32([0.1, 0.5])], {}),
    "cast/nan-with-a-low-payload-becomes-infinite": ([np.uint32([0x7F800001]).view(np.float32)], {"to": "bfloat16"}),
    "sum/long-columns-have-no-negative-strides": ([normal(2, 1024, 16)[::-1]], {"axis": 1, "keepdims": False}),
    "softmax/odd-rows-of-one-kernel-lose-their-head": ([np.zeros((2, 781), np.float32)], {"axis": -1}),
    "convolution_2d/winograd-path-assumes-a-pad-of-one": (
        [normal(1, 2, 5, 5), normal(2, 2, 3, 3), normal(2)],
        {"stride": (1, 1), "pad": (2, 2), "dilate": (1, 1), "groups": 1},
    ),
    "attention/batch-of-the-mask-meets-the-shared-heads": (
        [normal(2, 4, 3, 8), normal(2, 2, 5, 8), normal(2, 2, 5, 4), normal(2, 1, 3, 5)],
        {"scale": None, "causal": False, "align_end": False},
    ),
}

# It takes the poison in front of a view for an id, and NumPy raises where a device would write out of bounds.
RAISES = {"embedding_backward/ids-read-from-the-buffer-start"}


def kernel_param(group):
    first = group[0]
    is_slow = first.origin == "low_precision" and first.op in ("attention", "quantized_linear", "quantize")
    return pytest.param(group, id=f"{first.file.stem}.{first.op}", marks=[pytest.mark.slow] * is_slow)


def test_the_catalogue_is_large_and_a_third_of_it_was_written_with_the_cases_frozen():
    assert len({fault.id for fault in FAULTS}) == len(FAULTS) >= 150
    assert 3 * sum(fault.origin != "tuning" for fault in FAULTS) >= len(FAULTS)
    assert len(LEFT_TO_FULL) <= 0.05 * len(FAULTS)


@pytest.mark.parametrize(
    "to_the_end", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["until-caught", "whole"]
)
@pytest.mark.parametrize("group", [kernel_param(group) for group in by_kernel(FAULTS)])
def test_each_fault_gives_wrong_results_where_its_correct_kernel_passes(group, to_the_end):
    op, faults = group[0].op, [fault for fault in group if fault.id not in MISSED]
    found = hunt([f for f in faults if f.id not in LEFT_TO_FULL], suite_cases(op, "quick"), 0, to_the_end=to_the_end)
    assert found.alarms == []
    caught = dict(found.caught)
    for fault in (fault for fault in faults if fault.id in LEFT_TO_FULL):
        cases = (case for case in suite_cases(op, "full") if matches(LEFT_TO_FULL[fault.id], case.id))
        caught |= hunt([fault], cases, 0).caught
    assert [fault.id for fault in faults if fault not in caught] == []
    # An edit that only makes the kernel raise is a slip in the catalogue, and no fault.
    raised = {fault.id for fault, result in caught.items() if re.search(r"\w+Error: ", result.reason)}
    assert raised <= RAISES
    assert {fault.check for fault, result in caught.items() if result.check != fault.check} == set()


@pytest.mark.parametrize("name", MISSED)
def test_a_missed_fault_is_a_real_one(name):
    (fault,), (inputs, attrs) = (fault for fault in FAULTS if fault.id == name), MISSED[name]
    with np.errstate(invalid="ignore"):
        right, wrong = (planted_function(f)(*inputs, **attrs) for f in (replace(fault, edits=()), fault))
        assert_conforms(fault.op, right, *inputs, attrs=attrs)
        with pytest.raises(AssertionError, match="does not conform"):
            assert_conforms(fault.op, wrong, *inputs, attrs=attrs)


@pytest.mark.slow
@pytest.mark.parametrize("suite", ["quick", "full"])
@pytest.mark.parametrize("name", MISSED)
def test_a_fault_that_is_listed_as_missed_is_still_missed(name, suite):
    (fault,) = (fault for fault in FAULTS if fault.id == name)
    found = hunt([fault], suite_cases(fault.op, suite), 0)
    assert (found.caught, found.alarms) == ({}, [])


@pytest.mark.parametrize(("op", "status", "missed"), [("silu", 0, "none"), ("cast", 1, "cast/nan-with-a-low-payload")])
def test_the_exit_status_says_whether_full_missed_a_fault(monkeypatch, capsys, op, status, missed):
    monkeypatch.setattr("sys.argv", ["faults", "--set", "reported", "--op", op])
    assert main() == status
    assert f"missed by full: {missed}" in capsys.readouterr().out


def test_an_edit_that_changes_nothing_is_never_caught():
    same = Fault("relu", "formula", "same", (("np.maximum(load(x), 0)", "np.maximum(0, load(x))"),), "tuning")
    assert hunt([same], suite_cases("relu", "quick"), 0).caught == {}
    assert caught_in_practice([same], 0) == set()


def test_the_usual_practice_catches_a_wrong_formula_but_no_lost_nan():
    faults = [f for f in FAULTS if f.id in ("gelu/always-the-tanh-form", "relu/nan-becomes-zero")]
    assert {f.name for fault in faults for f in caught_in_practice([fault], 0)} == {"always-the-tanh-form"}


def test_the_usual_practice_makes_valid_offsets():
    faults = [f for f in FAULTS if f.id == "varlen_attention/aligned-at-the-start"]
    assert caught_in_practice(faults, 0) == set(faults)


def test_an_edit_must_find_its_place():
    stale = Fault("relu", "formula", "stale", (("np.minimum", "np.fmin"),), "tuning")
    assert correct(stale).terms.has("relu")
    with pytest.raises(ValueError, match="must stand once"):
        planted(stale)
